"""`firetank check`: reads hand-written files as the game would, and says what is wrong."""

from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from firetank.commands.terminal import say
from firetank.storage.config import default_config_path, find_config, read_config
from firetank.storage.textfile import BadFileError, Problem

Checker = Callable[[Path], Sequence[Problem]]
"""Returns a file's warnings, or raises BadFileError."""


def check_config(path: Path) -> Sequence[Problem]:
    return read_config(path).warnings


CHECKERS: Mapping[str, Checker] = {".ini": check_config}
"""The kinds of file, by suffix. A file with any other suffix is taken for a config."""


def run(options: Namespace) -> int:
    files = [(path, CHECKERS.get(path.suffix.lower(), check_config)) for path in options.files]
    if options.config or not options.files:
        if config := find_config(options.config):
            files.insert(0, (config, check_config))
        else:
            say(f"ok {default_config_path()} (there is no such file, so the defaults apply)")
    passes = [_report(path, checker) for path, checker in dict(files).items()]
    return 0 if all(passes) else 1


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
