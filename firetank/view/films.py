"""Explosions, rings and puffs: pictures painted by scripts/art, each loaded when first needed."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from firetank.rules.geometry import Point
from firetank.view import effects
from firetank.view.pictures import from_png
from firetank.view.stage import Animation, Stage

_FIREBALL_TICKS = (3, 3, 4, 4, 4, 4, 5, 5, 5)


class Film(NamedTuple):
    name: str
    """Of a file in assets/sprites/bursts."""
    ticks: tuple[int, ...] = _FIREBALL_TICKS
    """For each frame."""
    rise: int = 0
    """Pixels from where it happens up to the middle of its frames."""
    is_long: bool = False
    """It has a file for each frame, and none is kept, so that it costs no memory."""

    def play(self, stage: Stage, at: Point) -> Animation:
        middle = Point(at.x, at.y - self.rise)
        steps = ((self.frame(n), middle, ticks) for n, ticks in enumerate(self.ticks))
        return effects.flip_book(stage, steps)

    def frame(self, number: int) -> Surface:
        if self.is_long:
            return from_png("sprites", "bursts", f"{self.name}-{number + 1}.png", see_through=True)
        return frames(self.name)[number]


@lru_cache(maxsize=10)
def frames(name: str) -> list[Surface]:
    if name == FIREBALL.name:  # the title has loaded it already
        return effects.fireball_frames()
    return effects.cut_into_frames("sprites", "bursts", f"{name}.png")


_BRISK, _SLOW = (2, 2, 3, 3, 3, 3), (3, 4, 5, 6, 7, 7)

FIREBALL = Film("fireball")
MUSHROOM = Film("nuke", (4,) * 12 + (6,) * 8, rise=40, is_long=True)
SHOCK = Film("shock", _BRISK)
TREMOR = Film("tremor", _SLOW)
POP = Film("pop", _BRISK)
PING = Film("ping", _SLOW)
ALARM = Film("alarm", _SLOW)
DUST = Film("dust", _SLOW)
LARGE_DUST = Film("dust-large", _SLOW)
SPLASH = Film("splash", _BRISK)
GEYSER = Film("geyser", _SLOW, rise=30)
SPOUT = Film("spout", _SLOW, rise=26)
FLARE = Film("flare", (4, 6, 12, 20, 12, 8), rise=19)
WARP = Film("warp", _SLOW)
