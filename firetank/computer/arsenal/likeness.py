"""Weapons that share a behaviour are handled alike, so each behaviour is known by one weapon."""

from firetank.rules.catalogue import WEAPONS
from firetank.rules.wares import Behaviour


def like(name: str) -> Behaviour:
    return WEAPONS[name].behaviour
