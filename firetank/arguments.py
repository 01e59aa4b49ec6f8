"""The command line's grammar."""

import argparse
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from firetank import __version__
from firetank.rules.settings import Mode

_DEFAULTS = {
    **dict.fromkeys(("mode", "seed", "display", "scale", "config", "log_file")),
    **dict.fromkeys(("start", "fullscreen", "mute", "json"), False),
}
"""Kept apart from the flags, so that a flag counts before a command's name as well as after it."""


def parse(arguments: Sequence[str] | None) -> Namespace:
    parser = ArgumentParser(
        prog="firetank",
        description="A turn-based artillery game for a desktop, or a Raspberry Pi with a PiTFT.",
        argument_default=argparse.SUPPRESS,
    )
    _match_flags(parser)
    parser.add_argument("--start", action="store_true", help="skip the menu")
    _screen_flags(parser)
    _file_flags(parser)
    parser.add_argument("--version", action="version", version=f"firetank {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="other commands")

    def command(name: str, about: str, *flags: Callable[[ArgumentParser], None]) -> ArgumentParser:
        subparser = commands.add_parser(
            name, help=about, description=about, argument_default=argparse.SUPPRESS
        )
        for add_flags in (*flags, _file_flags):
            add_flags(subparser)
        return subparser

    command("doctor", "say what was found, what is wrong and how to mend it")
    command("buttons", "test the wiring, on screen", _screen_flags)
    check = command("check", "check config files")
    check.add_argument("files", nargs="*", type=Path, default=[], metavar="FILE")
    command("bench", "measure speed and memory", _json_flag)

    options = Namespace(**_DEFAULTS | vars(parser.parse_args(arguments)))
    options.command = options.command or "play"
    options.mode = options.mode and Mode(options.mode)
    return options


def _match_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--mode", choices=[mode.value for mode in Mode])
    add("--seed", type=_number(0, 2**63 - 1), metavar="N", help="the same N gives the same field")


def _screen_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--display", choices=("auto", "window", "pitft"))
    add("--scale", type=_number(1, 16), metavar="N", help="make the window N times 320x240")
    add("--fullscreen", action="store_true", help="fill the desktop")
    add("--mute", action="store_true", help="start with the sound off")


def _file_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help="read this config.ini instead")
    parser.add_argument("--log-file", type=Path, metavar="FILE", help="log here instead")


def _json_flag(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the results as JSON")


def _number(lowest: int, highest: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if text.isdecimal() and len(text) < 20 and lowest <= int(text) <= highest:
            return int(text)
        raise ArgumentTypeError(f"{text!r} is not a whole number from {lowest} to {highest}")

    return convert
