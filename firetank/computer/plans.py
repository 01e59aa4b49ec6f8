"""What a mind can ask of the hands."""

from typing import NamedTuple

Route = tuple[int, ...]
"""The direction of each step to take."""

STAY: Route = ()


class Shot(NamedTuple):
    angle: int
    power: int
