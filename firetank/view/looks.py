"""How each weapon looks. A new one needs a line in the table, and until then is a plain shell."""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Surface

from firetank.view import films
from firetank.view.effects import DIRT, SCRAP
from firetank.view.films import Film
from firetank.view.pictures import mirrored, outlined, sheet, sprite

Pieces = tuple[str, ...]
"""Pictures in assets/sprites/battle.txt, one for each piece that is thrown."""


class Motion(Enum):
    STILL = auto()
    POINTING = auto()
    TUMBLING = auto()
    FLICKERING = auto()
    BURNING = auto()


class Look(NamedTuple):
    motion: Motion = Motion.STILL
    """Of its picture, which has its name in assets/sprites/shots.txt."""
    burst: tuple[Film, ...] = (films.FIREBALL,)
    debris: Pieces = DIRT * 2
    shake: int = 2
    wake: str = ""
    """What it leaves in the air, from assets/sprites/arsenal.txt."""
    touch: Film = films.DUST
    """For when it splits, bounces, or lands without bursting."""
    splash: Pieces = ()
    """What it throws up when it lands without bursting."""
    spoil: Pieces = ()
    """What it throws up as it rolls or bores on."""
    flashes: bool = False
    """It lights the whole sky."""
    traces: bool = False
    """Its trail stays bright, and ends in a mark."""
    is_straight: bool = False
    """It is a beam, so its guide is no arc."""


_, _POINTS, _TUMBLES, _FLICKERS, _BURNS = Motion
_SPARKS = ("spark1", "dirt2", "spark2")
_EMBERS = ("spark1", "spark2")
_CLODS = ("clod", "dirt1", "dirt2")
_ROCKS = ("rock", "clod", "dirt1")

# fmt: off
LOOKS = {
    "shell":       Look(),
    "heavy-shell": Look(_POINTS, (Film("red-large"),), (*DIRT, *_CLODS) * 2, 4, "smoke"),
    "nuke":        Look(_TUMBLES, (films.MUSHROOM,), _ROCKS * 2, 8, "glow", flashes=True),
    "fan":         Look(_POINTS, (Film("gold"),), _SPARKS, 1),
    "broadside":   Look(burst=(Film("powder"),), debris=_SPARKS[:2], shake=1),
    "splitter":    Look(_POINTS, (Film("violet"),), _SPARKS, 1, touch=films.POP),
    "cluster":     Look(_TUMBLES, (Film("red-small"),), _SPARKS, 1, touch=films.POP),
    "roller":      Look(_TUMBLES, (Film("blue"),), (*DIRT, "shard", "shard"), spoil=("dirt2",)),
    "boulder":     Look(_TUMBLES, (Film("stone"),), _ROCKS * 4, 4, spoil=_CLODS),
    "bouncer":     Look(_TUMBLES, (Film("pink"),), DIRT),
    "leapfrog":    Look(burst=(Film("green"),), debris=("slime", "dirt1") * 3, shake=1),
    "napalm":      Look(_FLICKERS, wake="fire", touch=films.SPLASH, splash=_EMBERS * 4),
    "tunneller":   Look(_POINTS, (Film("earth"),), _CLODS * 3, spoil=_CLODS),
    "drill":       Look(_POINTS, (Film("earth"), films.GEYSER), _ROCKS * 4, 4, spoil=_SPARKS),
    "dirt-ball":   Look(_TUMBLES, wake="dust", touch=films.LARGE_DUST, splash=_CLODS * 4),
    "wall":        Look(_TUMBLES, touch=films.GEYSER, splash=_CLODS * 2),
    "laser":       Look(_FLICKERS, touch=films.POP, splash=_EMBERS * 2, is_straight=True),
    "homing":      Look(_POINTS, (Film("teal"), films.ALARM), DIRT, wake="smoke"),
    "air-strike":  Look(_FLICKERS, (Film("soot"),), _SPARKS, wake="flare", touch=films.FLARE),
    "shove":       Look(_POINTS, (films.SHOCK,), ("shard",) * 4, 3),
    "quake":       Look(_TUMBLES, debris=_ROCKS, shake=9, wake="dust"),
    "mine":        Look(_TUMBLES, (Film("red-large"), films.SPOUT), SCRAP * 4, touch=films.ALARM),
    "dive-bomb":   Look(_POINTS, (Film("blue-small"),), _SPARKS, 1, "glint", films.POP),
    "tracer":      Look(touch=films.PING, traces=True),
    # What weapons become
    "bomblet":     Look(),
    "bomb":        Look(_POINTS),
    "flame":       Look(_BURNS),
}
# fmt: on


def look_of(name: str) -> Look:
    return LOOKS.get(name) or LOOKS["shell"]


@cache
def pictures_of(name: str) -> list[Surface]:
    """Return a shot's pictures. Those of one that points go anticlockwise from heading right."""
    motion = look_of(name).motion
    if motion is Motion.BURNING:
        return [sprite("arsenal", f"{name}{n}") for n in (1, 2, 3)]
    if name == "shell" or name not in sheet("shots"):
        return [sprite("battle", "shell")]
    first = outlined(sprite("shots", name))
    if motion is Motion.TUMBLING:
        return [pygame.transform.rotate(first, -90 * quarter) for quarter in range(4)]
    if motion is Motion.FLICKERING:
        return [first, outlined(sprite("shots", f"{name}-again"))]
    if motion is Motion.POINTING:
        rising = outlined(sprite("shots", f"{name}-slant"))
        up, diving, down = map(pygame.transform.rotate, (first, rising, first), (90, -90, -90))
        return [first, rising, up, *map(mirrored, (rising, first, diving)), down, diving]
    return [first]
