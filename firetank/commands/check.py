"""`firetank check`: reads hand-written files as the game would, and says what is wrong."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from firetank.commands import FAILED, FINE
from firetank.commands.terminal import say
from firetank.storage.config import MAX_BYTES, default_config_path, find_config, read_config
from firetank.storage.levels import campaign_paths, own_level_paths, read_level
from firetank.storage.textfile import BadFileError, Problem, read_lines

Checker = Callable[[Path], Sequence[Problem]]
"""Returns a file's warnings, or raises BadFileError."""


def check_config(path: Path) -> Sequence[Problem]:
    return read_config(path).warnings


def check_level(path: Path) -> Sequence[Problem]:
    read_level(path)
    return ()


def run(options: Namespace) -> int:
    files = {path: _checker_for(path) for path in options.files}
    if options.config or not options.files:
        if config := find_config(options.config):
            files = {config: check_config} | files
        else:
            say(f"ok {default_config_path()} (there is no such file, so the defaults apply)")
    if not options.files:
        files |= dict.fromkeys([*campaign_paths(), *own_level_paths()], check_level)
    passes = [_report(path, checker) for path, checker in files.items()]
    return FINE if all(passes) else FAILED


def _checker_for(path: Path) -> Checker:
    """Go by the name, or failing that by whether it has a config's headings."""
    if ".ini" in path.name.lower():
        return check_config
    with suppress(BadFileError):
        lines = (line.strip().lower() for line in read_lines(path, max_bytes=MAX_BYTES))
        if any(line.startswith(("[pins", "[keys", "[display", "[sound")) for line in lines):
            return check_config
    return check_level


def _report(path: Path, checker: Checker) -> bool:
    """Print a file's verdict with the details beneath it, and return whether it passed."""
    try:
        warnings = checker(path)
    except BadFileError as error:
        say(f"error {path}")
        for problem in error.problems:
            say(f"  {problem}")
        return False
    say(f"ok {path}")
    for warning in warnings:
        say(f"  warning: {warning}")
    return True
