"""What a tick can report. Sprites, sound and the log learn of the match from these."""

from dataclasses import dataclass
from enum import Enum, auto

from firetank.rules.geometry import Point


class Reason(Enum):
    """Why a tank did not do as it was asked."""

    NO_FUEL_TO_SHOOT = auto()
    SAVING_FUEL = auto()
    BLOCKED = auto()


class Event:
    """Seats are counted from 0."""


@dataclass
class TurnStarted(Event):
    seat: int
    hp: int
    fuel: int
    wind: int
    round: int


@dataclass
class Aimed(Event):
    seat: int


@dataclass
class Drove(Event):
    seat: int


@dataclass
class Refused(Event):
    seat: int
    reason: Reason


@dataclass
class ChargeStarted(Event):
    seat: int


@dataclass
class ChargeFull(Event):
    seat: int


@dataclass
class ChargeDropped(Event):
    seat: int


@dataclass
class Fired(Event):
    seat: int
    angle: int
    power: int


@dataclass
class Skipped(Event):
    seat: int


@dataclass
class RanDry(Event):
    seat: int


@dataclass
class Exploded(Event):
    at: Point


@dataclass
class ShellLost(Event):
    at: Point


@dataclass
class Hit(Event):
    seat: int
    damage: int
    hp: int


@dataclass
class Destroyed(Event):
    seat: int


@dataclass
class Fell(Event):
    seat: int
    pixels: int


@dataclass
class SuddenDeath(Event):
    round: int


@dataclass
class BattleOver(Event):
    winner: int | None
    """None is a draw."""


@dataclass
class MatchOver(Event):
    winner: int | None
    """None is a draw."""
