"""A progress bar on stderr, which appears only once a run has proved to be long."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import TypeVar

Item = TypeVar("Item")

_QUIET_SECONDS = 1.0
_REDRAW_SECONDS = 0.1
_LOG_LINE_SECONDS = 5.0  # when stderr is a file or a pipe, where a line cannot be redrawn
_BAR_WIDTH = 30


def with_progress(
    items: Iterable[Item], total: int, clock: Callable[[], float] = time.monotonic
) -> Iterator[Item]:
    is_terminal = sys.stderr is not None and sys.stderr.isatty()
    started = clock()
    due = started + _QUIET_SECONDS
    width = 0
    try:
        for done, item in enumerate(items, start=1):
            if (now := clock()) >= due:
                due = now + (_REDRAW_SECONDS if is_terminal else _LOG_LINE_SECONDS)
                line = _bar(done, total, now - started)
                width = max(width, len(line))
                _write(f"\r{line:<{width}}" if is_terminal else f"{line}\n")
            yield item
    finally:
        if is_terminal and width:
            _write(f"\r{'':<{width}}\r")


def _bar(done: int, total: int, seconds: float) -> str:
    filled = "#" * (_BAR_WIDTH * done // total)
    minutes_left, seconds_left = divmod(round(seconds * (total - done) / done), 60)
    return f"[{filled:.<{_BAR_WIDTH}}] {done:,}/{total:,}  {minutes_left}:{seconds_left:02} left"


def _write(text: str) -> None:
    if sys.stderr is not None:
        with suppress(OSError):  # the results matter more than the bar
            print(text, end="", file=sys.stderr, flush=True)
