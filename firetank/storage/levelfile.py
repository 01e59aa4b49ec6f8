"""The shape of every level file: some `key: value` lines, then a drawing in letters."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple, TypeVar

from firetank.storage.textfile import BadFileError, Problem, did_you_mean, quoted, read_lines

Value = TypeVar("Value")

MAX_BYTES = 64 * 1024
MAX_PROBLEMS = 100
VERSION = 1

_A_SETTING = re.compile(r"\s*([^\W\d_][\w\- ]{1,30}?)\s*[:\uff1a]\s*(.*?)\s*")
_COMMENT = "//"


class Place(NamedTuple):
    """In the drawing, counted from 0."""

    column: int
    row: int


class _Setting(NamedTuple):
    line: int
    column: int
    value: str


class LevelFile:
    """Collects problems as it is read, so that `finish` can report them all at once."""

    def __init__(self, path: Path, keys: Collection[str]) -> None:
        """Raises BadFileError if the file is not text, or is of a newer version."""
        self.path = path
        self._problems: list[Problem] = []
        self._settings: dict[str, _Setting] = {}
        lines = read_lines(path, max_bytes=MAX_BYTES)
        is_setting = [bool(_A_SETTING.fullmatch(line[:400])) for line in lines]
        start = max((number for number, is_so in enumerate(is_setting, 1) if is_so), default=0)
        for number, line in enumerate(lines[:start], start=1):
            self._take_setting(number, line, [*keys, "version"])
        self._check_version()
        while start < len(lines) and _is_empty(lines[start]):
            start += 1
        self._first_line = start + 1
        self.drawing = [line.rstrip() for line in lines[start:]]
        """Trailing spaces mean nothing, since editors trim them."""
        while self.drawing and _is_empty(self.drawing[-1]):
            self.drawing.pop()

    def get(self, key: str, read: Callable[[str], Value], default: Value) -> Value:
        """`read` raises ValueError with a sentence that says what is wrong."""
        if key not in self._settings or not self._settings[key].value:
            return default
        try:
            return read(self._settings[key].value)
        except ValueError as error:
            for cause in error.args:
                self.complain_of(key, cause)
            return default

    def has_problem_with(self, key: str) -> bool:
        return key in self._settings and any(
            p.line == self._settings[key].line for p in self._problems
        )

    def check_drawing(self, letters: str, *, columns: int, rows: int) -> None:
        """Report what is too large or unknown, and then carry on as if it were not there."""
        if not self.drawing:
            self.complain("there is no drawing. Put one after the settings and a blank line.")
        if len(self.drawing) > rows:
            self.complain(
                f"the drawing has {len(self.drawing)} rows, and the most is {rows}.", Place(0, rows)
            )
        for row, line in enumerate(self.drawing[:rows]):
            if len(line) > columns:
                cause = f"this row has {len(line)} letters, and the most is {columns}."
                self.complain(cause, Place(columns, row))
            for run in re.finditer(f"([^{re.escape(letters)}])\\1*", line[:columns]):
                self.complain(_why_unknown(run[1], letters), Place(run.start(), row))
        self.drawing = [line[:columns] for line in self.drawing[:rows]]

    def find(self, letters: str) -> list[Place]:
        return list(self._find(letters))

    def complain(self, cause: str, place: Place | None = None) -> None:
        """With no place, it is about the whole drawing."""
        column, row = place or Place(0, 0)
        self._add(self._first_line + row, column + 1, cause)

    def complain_of(self, key: str, cause: str) -> None:
        line, column, _ = self._settings.get(key, _Setting(1, 1, ""))
        self._add(line, column, cause)

    def finish(self) -> None:
        """Raise BadFileError if anything was wrong."""
        if self._problems:
            raise BadFileError(sorted(self._problems, key=lambda p: (p.line or 0, p.column or 0)))

    def _find(self, letters: str) -> Iterator[Place]:
        for row, line in enumerate(self.drawing):
            yield from (Place(column, row) for column, each in enumerate(line) if each in letters)

    def _take_setting(self, number: int, line: str, keys: list[str]) -> None:
        if _is_empty(line):
            return
        found = _A_SETTING.fullmatch(line) if len(line) <= 400 else None
        if not found:
            self._add(
                number, 1, f"{quoted(line.strip())} is not 'key: value' in 400 letters or less."
            )
            return
        key, column = " ".join(re.split(r"[\s_-]+", found[1].lower())), found.start(1) + 1
        if key not in keys:
            hint = did_you_mean(key, keys) or f" Use {', '.join(keys)}."
            self._add(number, column, f"there is no key {quoted(key)}.{hint}")
        elif key in self._settings:
            self._add(number, column, f"{key} is already set on line {self._settings[key].line}.")
        else:
            self._settings[key] = _Setting(number, found.start(2) + 1, found[2])

    def _check_version(self) -> None:
        version = self.get("version", whole_number(1, 999), VERSION)
        if version > VERSION:  # whatever else looks wrong may be right in that version
            self._problems.clear()
            cause = f"this level is version {version}, and this Fire Tank reads up to {VERSION}."
            self.complain_of("version", cause)
            self.finish()

    def _add(self, line: int, column: int, cause: str) -> None:
        self._problems.append(Problem(self.path, line, column, cause))
        if len(self._problems) == MAX_PROBLEMS:
            self._problems.append(Problem(self.path, line, column, "reading stopped here."))
            self.finish()


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.replace("\u2212", "-")
        if re.fullmatch(r"[+-]?\d{1,9}", digits) and lowest <= int(digits) <= highest:
            return int(digits)
        raise ValueError(f"{quoted(text)} is not a whole number from {lowest} to {highest}.")

    return read


def one_of(options: Mapping[str, Value], what: str) -> Callable[[str], Value]:
    def read(text: str) -> Value:
        name = "-".join(re.split(r"[\s_-]+", text.strip("\"' ").lower()))
        if name in options:
            return options[name]
        hint = did_you_mean(name, options) or f" Use {', '.join(options)}."
        raise ValueError(f"there is no {what} {quoted(text)}.{hint}")

    return read


def text_of(longest: int) -> Callable[[str], str]:
    def read(text: str) -> str:
        if len(text) > longest:
            raise ValueError(f"this has {len(text)} letters, and the most is {longest}.")
        return " ".join(text.split())

    return read


def _is_empty(line: str) -> bool:
    return not line.strip() or line.lstrip().startswith(_COMMENT)


def _why_unknown(letter: str, letters: str) -> str:
    if letter == "\t":
        return "this is a tab, which every editor shows differently. Use spaces."
    if letter.swapcase() in letters:
        return f"{letter!r} means nothing in a drawing. Did you mean {letter.swapcase()!r}?"
    return (
        f"{letter!r} means nothing in a drawing. Use a space or one of {letters.replace(' ', '')}"
    )
