"""What can happen in a tick of a brawl."""

from dataclasses import dataclass

from firetank.arcade.planet_brawl.kinds import Item
from firetank.arcade.planet_brawl.planet import Planet


@dataclass(frozen=True)
class Noticed:
    planet: Planet


@dataclass(frozen=True)
class WoundUp:
    planet: Planet


@dataclass(frozen=True)
class Swung:
    planet: Planet


@dataclass(frozen=True)
class Hit:
    planet: Planet
    way: int
    damage: int
    is_hard: bool


@dataclass(frozen=True)
class Burst:
    planet: Planet
    way: int


@dataclass(frozen=True)
class Collected:
    item: Item


@dataclass(frozen=True)
class Opened:
    gate: int


@dataclass(frozen=True)
class Refused:
    """A spin that has not been earned."""


Event = Noticed | WoundUp | Swung | Hit | Burst | Collected | Opened | Refused
