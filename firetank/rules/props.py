"""Things that lie on the field from turn to turn."""

from dataclasses import dataclass
from enum import StrEnum, auto

from firetank.rules.geometry import Point

REACH = 6
"""A prop is about this many pixels from its middle to its edge."""


class Kind(StrEnum):
    CRATE = auto()
    MINE = auto()


@dataclass(slots=True)
class Prop:
    kind: Kind
    x: int
    y: int
    """The row that it stands on."""
    holds: str = ""
    """The ware in a crate."""
    owner: int | None = None
    """The seat that laid a mine."""

    @property
    def middle(self) -> Point:
        return Point(self.x, self.y - REACH)
