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


class Commander(StrEnum):
    """Who plays a tank: a person, or one of the computer's opponents, from weakest to strongest."""

    HUMAN = auto()
    ROOKIE = auto()
    GUNNER = auto()
    VETERAN = auto()
    ACE = auto()
    LEGEND = auto()


BEST_OF = (1, 3, 5)


@dataclass(frozen=True, slots=True)
class Settings:
    mode: Mode = Mode.NORMAL
    seed: int = 0
    flat: bool = False
    players: tuple[Commander, ...] = (Commander.HUMAN, Commander.HUMAN)
    best_of: int = 1

    def __post_init__(self) -> None:
        if len(self.players) != 2:
            raise ValueError("Classic is for two players")
        if self.best_of not in BEST_OF:
            raise ValueError("a match is the best of 1, 3 or 5 battles")
