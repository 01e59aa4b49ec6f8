"""The `firetank` command: runs what the arguments ask for, and turns failure into a status."""

import logging
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from firetank import __version__, lean
from firetank.arguments import parse
from firetank.commands import BAD_INPUT, FAILED, FINE, UsageError
from firetank.signals import interrupt, on_being_asked_to_end
from firetank.storage.log import LogFileError, logging_to

log = logging.getLogger(__name__)


def main(arguments: Sequence[str] | None = None) -> int:
    options = parse(arguments)
    try:
        with on_being_asked_to_end(interrupt), logging_to(options.log_file) as options.log_path:
            return _run(options)
    except KeyboardInterrupt:
        return FINE
    except LogFileError as error:
        return _refuse(error)


def _run(options: Namespace) -> int:
    log.info("start version=%s command=%s", __version__, options.command)
    lean.import_pygame()
    from firetank.devices.display import NoDisplayError
    from firetank.storage.textfile import BadFileError

    try:
        status: int = import_module(f"firetank.commands.{options.command}").run(options)
    except (NoDisplayError, BadFileError, UsageError) as error:
        log.error("refused: %s", error)
        return _refuse(error)
    except Exception:
        log.exception("crash")
        print(f"firetank: crashed. The details are in {options.log_path}", file=sys.stderr)
        return FAILED
    return status


def _refuse(error: Exception) -> int:
    print(f"firetank: {error}", file=sys.stderr)
    return BAD_INPUT
