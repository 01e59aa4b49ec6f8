"""`firetank replay`: watch a record, check it against the rules, or film it."""

from argparse import Namespace

from firetank.commands import FAILED, FINE, film
from firetank.commands.session import run_on_screen
from firetank.commands.terminal import say
from firetank.rules.playback import first_difference
from firetank.rules.record import Record
from firetank.scenes.names import match_name, verdict
from firetank.scenes.replay import ReplayScene
from firetank.storage.records import read_record


def run(options: Namespace) -> int:
    record = read_record(options.file)
    if options.verify:
        if difference := first_difference(record):
            say(f"error {options.file}: turn {difference.turn} differs in its {difference.what}")
            return FAILED
        say(f"ok {options.file}: {summary(record)}")
    if options.gif:
        return film.export(record, options)
    if options.verify:
        return FINE
    return run_on_screen(options, lambda game: game.push(ReplayScene(game, record)))


def summary(record: Record) -> str:
    settings, turns = record.settings, len(record.turns)
    outcome = verdict(settings, record.match_at(turns).winner) if record.ending else "Unfinished"
    return f"{match_name(settings)}, {settings.mode} mode, {turns} turns. {outcome}."
