"""The syntax of an INI file: sections, `name = value` lines and comments.

configparser stops at the first mistake, forgets line numbers, and takes an indented line for the
rest of the one above.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

_COMMENT = r"[#;]|(?:^|\s)//"
_HEADING = r"\[([^\[\]]*)\]"
_SETTING = r"([^=:\[]+)[=:](.*)"
_QUOTES = "\"'\u2018\u2019\u201c\u201d"


@dataclass(frozen=True)
class Heading:
    line: int
    name: str


@dataclass(frozen=True)
class Setting:
    line: int
    name: str
    value: str


@dataclass(frozen=True)
class Unreadable:
    line: int
    text: str


def parse(lines: Iterable[str]) -> Iterator[Heading | Setting | Unreadable]:
    """Yield what each line is, with names in lower case. Comments and blank lines give nothing."""
    for number, line in enumerate(lines, start=1):
        text = re.split(_COMMENT, _plain(line), maxsplit=1)[0].strip()
        if heading := re.fullmatch(_HEADING, text):
            yield Heading(number, unquoted(heading[1]).lower())
        elif setting := re.fullmatch(_SETTING, text):
            yield Setting(number, unquoted(setting[1]).lower(), unquoted(setting[2]))
        elif text:
            yield Unreadable(number, text)


def unquoted(text: str) -> str:
    """Strip spaces, and one pair of quotes if they enclose all the rest."""
    text = text.strip()
    enclosed = re.fullmatch(f"[{_QUOTES}]([^{_QUOTES}]*)[{_QUOTES}]", text)
    return enclosed[1].strip() if enclosed else text


def _plain(line: str) -> str:
    """Undo the full-width letters of an East Asian keyboard, and accents stored apart."""
    if line.isascii():
        return line
    import unicodedata  # seldom needed

    return unicodedata.normalize("NFKC", line)
