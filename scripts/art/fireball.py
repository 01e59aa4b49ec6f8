"""Paints an explosion, as square frames side by side: a flash, billows of fire, then smoke."""

from typing import NamedTuple

from firetank.view import palette as p
from scripts.art.canvas import Canvas, Shape, box, checkered, disc, moved
from scripts.art.noise import Dice

SIZE = 51
_MIDDLE = SIZE // 2

_RAMP = (p.TEXT, p.FLASH, p.SPARK, p.FLAME, p.EMBER, p.WOUND, p.SHADE, p.PANEL)
_SMOKE = (p.SILVER, p.STEEL, p.IRON)

# fmt: off
_BILLOWS = (  # across, down and radius when the fireball is widest, from back to front
    (-5, -14, 4), (10, -11, 3), (-14, -6, 4), (15, 0, 4), (-13, 7, 3), (12, 8, 3), (3, -11, 6),
    (-8, -7, 6), (9, -3, 7), (-10, 2, 5), (6, 7, 5), (-4, 7, 6), (-1, -1, 8),
)
_RAYS = ((-7, -19), (13, -17), (22, -5), (-21, -9), (18, 12), (-18, 10), (3, -23))
# fmt: on


class Frame(NamedTuple):
    spread: int
    """Like `size`, in tenths."""
    size: int
    rise: int
    cooled: int
    """How far along the ramp of colours the middle is."""


_FIRE = (Frame(6, 9, 0, -1), Frame(9, 11, 0, 0), Frame(10, 11, 1, 1), Frame(11, 10, 2, 2))
_EMBERS = (Frame(11, 9, 3, 3),)
_CLOUDS = (Frame(11, 9, 3, 0), Frame(12, 7, 4, 0), Frame(13, 4, 4, 0))


def fireball() -> Canvas:
    frames = _FIRE + _EMBERS + _CLOUDS
    strip = Canvas(SIZE * (len(frames) + 1), SIZE)
    _flash(strip)
    for number, frame in enumerate(frames, start=1):
        x, y = number * SIZE + _MIDDLE, _MIDDLE - frame.rise
        if frame in _CLOUDS:
            _cloud(strip, x, y, frame)
        else:
            _fire(strip, x, y, frame, has_rays=number <= 3)
    return strip


def _flash(strip: Canvas) -> None:
    star = disc(_MIDDLE, _MIDDLE, 6)
    for across, down in _RAYS:
        star |= _ray(_MIDDLE, _MIDDLE, across * 3 // 4, down * 3 // 4)
    strip.fill(_grown(star), p.SPARK)
    strip.fill(star, p.TEXT)


def _fire(strip: Canvas, x: int, y: int, frame: Frame, *, has_rays: bool) -> None:
    billows = _billows(x, y, frame)
    strip.fill(_grown(set().union(*billows)), p.WOUND if has_rays else p.INK)
    for across, down in _RAYS if has_rays else ():
        ray = _ray(x, y, across * frame.spread // 10, down * frame.spread // 10)
        strip.fill(ray, _RAMP[frame.cooled + 2])
    for (across, down, _), billow in zip(_BILLOWS, billows, strict=True):
        heat = max(frame.cooled + (abs(across) + abs(down)) // 8, 0)
        strip.fill(billow, _RAMP[heat + 2])
        strip.fill(billow & moved(billow, -1, -2), _RAMP[heat + 1])
        strip.fill(billow & moved(billow, -2, -4) & moved(billow, 1, 1), _RAMP[heat])


def _cloud(strip: Canvas, x: int, y: int, frame: Frame) -> None:
    light, body, shade = _SMOKE
    for billow in _billows(x, y, frame):
        thin = checkered(billow) if frame.size < 8 else billow
        strip.fill(thin, shade)
        strip.fill((thin if frame.size < 6 else billow) & moved(billow, -1, -2), body)
        strip.fill(billow & moved(billow, -2, -4) & moved(billow, 1, 1), light)


def _billows(x: int, y: int, frame: Frame) -> list[Shape]:
    dice = Dice(frame.spread + frame.size)
    return [
        disc(
            x + across * frame.spread // 10 + dice.roll(-1, 1),
            y + down * frame.spread // 10 + dice.roll(-1, 1),
            radius * frame.size // 10,
        )
        for across, down, radius in _BILLOWS
    ]


def _ray(x: int, y: int, across: int, down: int) -> Shape:
    """Return a spike that narrows to its tip."""
    ray: Shape = set()
    for step in range(25):
        width = 3 - step // 9
        ray |= box(x + across * step // 24, y + down * step // 24, width, width)
    return ray


def _grown(shape: Shape) -> Shape:
    return shape.union(*(moved(shape, *step) for step in ((1, 0), (-1, 0), (0, 1), (0, -1))))
