"""The curves, outlines and mottling that the campaign's map is made from."""

from collections.abc import Sequence
from itertools import pairwise
from math import floor

from scripts.art.canvas import Pixel, Shape, oval
from scripts.art.noise import wave


def curve(corners: Sequence[Pixel]) -> Shape:
    """Return a smooth line through every corner (a Catmull-Rom spline)."""
    padded = [corners[0], *corners, corners[-1]]
    line: Shape = set()
    for index, (start, end) in enumerate(pairwise(corners)):
        xs, ys = zip(*padded[index : index + 4], strict=True)
        steps = 2 * (abs(end[0] - start[0]) + abs(end[1] - start[1]))
        line |= {
            (_spline(xs, step / steps), _spline(ys, step / steps)) for step in range(steps + 1)
        }
    return line


def grown(shape: Shape, across: int, down: int) -> Shape:
    """Return a shape with a rounded border added."""
    brush = oval(0, 0, across, down)
    return shape | {(x + right, y + low) for x, y in edge(shape) for right, low in brush}


def edge(shape: Shape) -> Shape:
    """Return the outermost pixels of a shape."""
    return {(x, y) for x, y in shape if not shape >= _beside(x, y)}


def outline(shape: Shape) -> Shape:
    """Return the pixels just outside a shape."""
    return {pixel for x, y in shape for pixel in _beside(x, y)} - shape


def mottle(x: float, y: float, seed: int) -> float:
    """Return a smooth field between -1 and 1: `wave` in two directions."""
    row = floor(y)
    part = y - row
    upper, lower = wave(x, seed * 997 + row), wave(x, seed * 997 + row + 1)
    return upper + (lower - upper) * part * part * (3 - 2 * part)


def _beside(x: int, y: int) -> Shape:
    return {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}


def _spline(values: Sequence[int], part: float) -> int:
    before, start, end, after = values
    bend = 2 * before - 5 * start + 4 * end - after + part * (3 * (start - end) + after - before)
    return round(start + part * (end - before + part * bend) / 2)
