"""`firetank simulate`: computer against computer with no display, and how it came out."""

import json
import sys
from argparse import Namespace
from contextlib import closing, suppress
from dataclasses import replace

from firetank.commands import FINE, UsageError
from firetank.commands.flags import flagged
from firetank.commands.simulate_matches import play_all
from firetank.commands.simulate_progress import with_progress
from firetank.commands.simulate_tally import Totals
from firetank.commands.terminal import say
from firetank.rules.settings import Commander, Settings


def run(options: Namespace) -> int:
    first = settings_from(options)
    if Commander.HUMAN in first.players:
        opponents = ", ".join(each for each in Commander if each is not Commander.HUMAN)
        raise UsageError(f"a human cannot play in a simulation. Choose from: {opponents}.")

    totals = Totals(first)
    matches = (replace(first, seed=first.seed + index) for index in range(options.matches))
    outcomes = play_all(matches, options.matches, options.record)
    try:
        with suppress(KeyboardInterrupt), closing(outcomes):  # keeping what has been played
            for outcome in with_progress(outcomes, options.matches):
                totals.add(outcome)
    except OSError as error:
        if options.record is None:
            raise
        cause = f"records cannot be written in {options.record} ({error.strerror})."
        raise UsageError(cause) from None

    if totals.matches < options.matches:
        print(f"firetank: stopped after {totals.matches:,} of the matches.", file=sys.stderr)
    if totals.matches:
        say(json.dumps(totals.as_json(), indent=2) if options.json else totals.as_table())
    return FINE


def settings_from(options: Namespace) -> Settings:
    """Return the settings of the first match. Raises UsageError if the flags do not agree."""
    return flagged(Settings(players=(Commander.VETERAN, Commander.VETERAN)), options)
