"""What is chosen before a match. The same settings and buttons always give the same match."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Mode(StrEnum):
    NORMAL = auto()
    WIND = auto()
    BARRIER = auto()
    HARD = auto()

    @property
    def has_wind(self) -> bool:
        return self in (Mode.WIND, Mode.HARD)

    @property
    def has_barriers(self) -> bool:
        return self in (Mode.BARRIER, Mode.HARD)


@dataclass(frozen=True, slots=True)
class Settings:
    mode: Mode = Mode.NORMAL
    seed: int = 0
    flat: bool = False
