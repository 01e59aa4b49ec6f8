"""Paints an explosion, as square frames side by side: a flash, billows of fire, then smoke."""

from firetank.view import palette as p
from scripts.art.canvas import Canvas, Shape, box, checkered, disc, moved, rim

SIZE = 47
_MIDDLE = SIZE // 2

# Where each billow lies when the fireball is at its widest, and its radius, from back to front
_BILLOWS = ((-1, -10, 7), (8, -7, 7), (-9, -6, 7), (11, 2, 6), (-11, 3, 6), (5, 7, 6), (-4, 8, 6))

# Each frame: spread and billow size in tenths, rise, core radius, then shade, body and light
_FRAMES = (
    (6, 9, 0, 9, (p.FLAME, p.SPARK, p.TEXT)),
    (9, 11, 0, 10, (p.EMBER, p.FLAME, p.FLASH)),
    (10, 11, 1, 8, (p.HP, p.FLAME, p.SPARK)),
    (11, 10, 2, 6, (p.WOUND, p.EMBER, p.FLAME)),
    (12, 9, 3, 3, (p.PANEL, p.SHADE, p.EMBER)),
    (12, 7, 4, 0, (p.SHADE, p.IRON, p.STEEL)),
    (13, 5, 5, 0, (p.IRON, p.STEEL, p.SILVER)),
    (14, 3, 6, 0, (p.IRON, p.STEEL, p.STEEL)),
)


def fireball() -> Canvas:
    strip = Canvas(SIZE * (len(_FRAMES) + 1), SIZE)
    strip.fill(box(0, 0, strip.width, SIZE), p.CLEAR)
    _flash(strip)
    for number, (spread, size, rise, core, (shade, body, light)) in enumerate(_FRAMES, start=1):
        x, y = number * SIZE + _MIDDLE, _MIDDLE - rise
        for across, down, radius in _BILLOWS:
            billow = disc(x + across * spread // 10, y + down * spread // 10, radius * size // 10)
            strip.fill(_grown(billow), p.INK if size > 5 else shade)
        for across, down, radius in _BILLOWS:
            billow = disc(x + across * spread // 10, y + down * spread // 10, radius * size // 10)
            strip.fill(billow, shade)
            strip.fill(billow & moved(billow, -1, -2), body)
            strip.fill(billow & moved(billow, -2, -4) & moved(billow, 1, 1), light)
        if core:
            _core(strip, x, y, core)
    return strip


def _flash(strip: Canvas) -> None:
    star = disc(_MIDDLE, _MIDDLE, 7) | box(_MIDDLE - 17, _MIDDLE, 35, 1)
    star |= box(_MIDDLE, _MIDDLE - 17, 1, 35)
    for step in range(-10, 11):
        star |= {(_MIDDLE + step, _MIDDLE + step), (_MIDDLE + step, _MIDDLE - step)}
    strip.fill(_grown(star), p.SPARK)
    strip.fill(star, p.TEXT)


def _core(strip: Canvas, x: int, y: int, radius: int) -> None:
    outer, inner = (p.FLASH, p.TEXT) if radius > 6 else (p.FLAME, p.SPARK)
    strip.fill(checkered(disc(x, y, radius + 1)), outer)
    strip.fill(disc(x, y, radius - 1), outer)
    heart = disc(x, y, radius * 2 // 3)
    strip.fill(heart - rim(heart, 1, 1), inner)


def _grown(shape: Shape) -> Shape:
    return (
        shape | moved(shape, 1, 0) | moved(shape, -1, 0) | moved(shape, 0, 1) | moved(shape, 0, -1)
    )
