"""Every kind of planet, blow and item, as numbers. Lengths are in pixels and times in ticks."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

CELL = 16
"""The side of one letter of a level, on the floor."""
LANES = 5
FLOOR_DEPTH = CELL * LANES


class Shape(Enum):
    PUNCH = auto()
    AROUND = auto()
    CHARGE = auto()
    THROW = auto()


@dataclass(frozen=True, eq=False)
class Blow:
    shape: Shape
    wind_up: int
    strike: int
    recovery: int
    reach: int
    """Beyond the planet's own surface."""
    depth: int
    """To either side of its lane."""
    damage: int
    push: int
    """The speed that it knocks back at, in quarters of a pixel a tick."""
    launches: bool = False
    lanes: tuple[int, ...] = (0,)
    """Where it falls, in front of the planet's lane or behind it."""


@dataclass(frozen=True, eq=False)
class Kind:
    name: str
    radius: int
    life: int
    speed: int
    """In sixteenths of a pixel a tick."""
    blows: tuple[Blow, ...] = ()
    """Used in turn."""
    rest: int = 0
    """Between one blow and the next."""
    is_heavy: bool = False
    """Nothing stops a heavy planet's blow, and it is never launched."""


class Item(StrEnum):
    HEART = auto()
    GOLD = auto()
    STAR = auto()


# fmt: off
#                 shape         wind strike rec reach depth damage push
JAB        = Blow(Shape.PUNCH,    3,   4,   6,   22,   11,    4,    7)
CROSS      = Blow(Shape.PUNCH,    3,   4,   6,   24,   11,    5,    8)
UPPERCUT   = Blow(Shape.PUNCH,    6,   6,  12,   26,   12,    9,   25, launches=True)
SPIN       = Blow(Shape.AROUND,   4,  24,   6,   34,   26,   16,   26, launches=True)
TUMBLE     = Blow(Shape.AROUND,   0,   0,   0,    0,   20,    5,   16, launches=True)

POKE       = Blow(Shape.PUNCH,   36,   6,  30,   20,    9,    6,   12)
HOOK       = Blow(Shape.PUNCH,   28,   6,  24,   28,    9,   10,   16)
COMET      = Blow(Shape.THROW,   40,   6,  36,  190,    8,    8,   12)
RUSH       = Blow(Shape.CHARGE,  42,  30,  50,  150,   10,   13,   22, launches=True)
STOMP      = Blow(Shape.AROUND,  52,   8,  56,   26,   22,   17,   24, launches=True)
SWIPE      = Blow(Shape.PUNCH,   36,   8,  40,   40,   14,   15,   24, launches=True)
FLARES     = Blow(Shape.THROW,   44,   8,  44,  230,    7,   12,   14, lanes=(-32, 0, 32))
BLAZE      = Blow(Shape.CHARGE,  48,  36,  70,  180,   16,   18,   24, launches=True)
NOVA       = Blow(Shape.AROUND,  58,  10,  70,   36,   28,   22,   26, launches=True)

#             name    radius life speed
HERO   = Kind("earth",   15, 100,  28)
ROCK   = Kind("rock",    12,  18,  13, (POKE,), rest=50)
RED    = Kind("red",     14,  36,  19, (HOOK,), rest=30)
ICE    = Kind("ice",     13,  22,  14, (COMET,), rest=80)
RINGED = Kind("ringed",  14,  40,  16, (RUSH,), rest=70)
GIANT  = Kind("giant",   22,  80,  10, (STOMP,), rest=40, is_heavy=True)
SUN    = Kind("sun",     29, 340,  14, (SWIPE, FLARES, NOVA, BLAZE), rest=44, is_heavy=True)
PORT   = Kind("port",    13,   9,   0, is_heavy=True)
# fmt: on

COMBO = (JAB, CROSS, UPPERCUT)
COMBO_TICKS = 45
"""After a hit, for which the next punch carries the combo on."""
FULL_SPIN = 12
"""The hits that earn a spin."""
HEART_LIFE = 40
GOLD_TICKS = 600
"""For which golden moons do double damage."""
CHARGE_SPEED, SHOT_SPEED = 5, 3
"""Pixels a tick."""
