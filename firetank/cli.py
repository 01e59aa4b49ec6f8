"""The `firetank` command: its arguments and its exit status."""

import argparse
import logging
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from firetank import __version__
from firetank.rules.settings import Mode
from firetank.storage.log import LogFileError, logging_to

CRASHED, BAD_INPUT = 1, 2

log = logging.getLogger(__name__)


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        with logging_to(options.log_file) as log_path:
            return _run(options, log_path)
    except LogFileError as error:
        return _refuse(error)


def _run(options: argparse.Namespace, log_path: Path | None) -> int:
    log.info("start version=%s", __version__)
    import_pygame_lightly()
    from firetank.commands.play import play
    from firetank.devices.display import NoDisplayError

    try:
        return play(options)
    except NoDisplayError as error:
        log.error("no display: %s", error)
        return _refuse(error)
    except KeyboardInterrupt:
        return 0
    except Exception:
        log.exception("crash")
        print(f"firetank: crashed; the details are in {log_path}", file=sys.stderr)
        return CRASHED


def import_pygame_lightly() -> None:
    """Keep pygame from loading numpy and pkg_resources, which cost 20 MB and most of start-up."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    hidden = [name for name in ("numpy", "pkg_resources") if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]  # None fails an import
    try:
        import pygame  # noqa: F401
    finally:
        for name in hidden:
            del sys.modules[name]


def _refuse(error: Exception) -> int:
    print(f"firetank: {error}", file=sys.stderr)
    return BAD_INPUT


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="firetank",
        description="A turn-based artillery game for a desktop, or a Raspberry Pi with a PiTFT.",
    )
    add = parser.add_argument
    add("--mode", choices=[mode.value for mode in Mode], default="normal", help="default: normal")
    add("--seed", type=_number(0, 2**63 - 1), metavar="N", help="the same N gives the same field")
    add("--start", action="store_true", help="skip the menu")
    add("--display", choices=("auto", "window", "pitft"), default="auto", help="default: auto")
    add("--scale", type=_number(1, 16), metavar="N", help="make the window N times 320x240")
    add("--fullscreen", action="store_true", help="fill the desktop")
    add("--mute", action="store_true", help="start with the sound off")
    add("--log-file", type=Path, metavar="FILE", help="log here instead")
    add("--version", action="version", version=f"firetank {__version__}")
    return parser


def _number(lowest: int, highest: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if text.isdecimal() and len(text) < 20 and lowest <= int(text) <= highest:
            return int(text)
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a whole number from {lowest} to {highest}"
        )

    return convert
