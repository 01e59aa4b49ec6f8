"""A shell's flight, and what it strikes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from firetank.rules import tuning
from firetank.rules.geometry import Point, heading
from firetank.rules.ground import BEDROCK, STRIP_PIXELS, WIDTH, Ground
from firetank.rules.tank import BARREL_LENGTH, HEIGHT, Tank
from firetank.rules.tuning import SUBPIXELS

_MARGIN = 24  # pixels beside the field, from which the wind may still blow a shell back
_HEADROOM = HEIGHT + 12  # this far above the skyline, not even a tank is within a tick's flight


@dataclass(slots=True)
class Shell:
    """Position and speed are in subpixels."""

    x: int
    y: int
    speed_x: int
    speed_y: int
    barrel: Point | None
    """The way from the pivot to the muzzle, until the shell has gone it."""
    leaving: int | None
    """The seat of the tank that fired it, until it is out of that hull."""

    @classmethod
    def fired_by(cls, tank: Tank, power: int) -> "Shell":
        """Start at the pivot: at the muzzle it could be past a point-blank target already."""
        extra = (tuning.FASTEST_SHELL - tuning.SLOWEST_SHELL) * power // tuning.MAX_POWER
        speed = heading(tank.angle, tank.facing, tuning.SLOWEST_SHELL + extra)
        barrel = heading(tank.angle, tank.facing, BARREL_LENGTH * SUBPIXELS)
        x, y = (pixel * SUBPIXELS + SUBPIXELS // 2 for pixel in tank.pivot)
        return cls(x, y, speed.x, speed.y, barrel, tank.seat)

    @property
    def position(self) -> Point:
        return Point(self.x // SUBPIXELS, self.y // SUBPIXELS)

    @property
    def is_lost(self) -> bool:
        return not (
            -_MARGIN * SUBPIXELS <= self.x < (WIDTH + _MARGIN) * SUBPIXELS
            and self.y < (BEDROCK + _MARGIN) * SUBPIXELS
        )

    def fly(self, ground: Ground, tanks: Sequence[Tank], wind: int) -> Point | None:
        """Move for one tick. Return where the shell struck something, if it did."""
        x, y = self.x // SUBPIXELS, self.y // SUBPIXELS
        if self.barrel:
            self.x += self.barrel.x
            self.y += self.barrel.y
            self.barrel = None
        else:
            self.speed_x += wind * tuning.WIND_PUSH
            self.speed_y += tuning.GRAVITY
            self.x += self.speed_x
            self.y += self.speed_y
        end_x, end_y = self.x // SUBPIXELS, self.y // SUBPIXELS

        if 0 <= x < WIDTH and y < ground.skyline[x // STRIP_PIXELS] - _HEADROOM:
            self.leaving = None
            return None
        left, right = (x, end_x) if x < end_x else (end_x, x)
        top, bottom = (y, end_y) if y < end_y else (end_y, y)
        near = [tank for tank in tanks if tank.is_touching(left, top, right, bottom)]
        if not near and ground.is_clear(left, top, right, bottom):
            self.leaving = None
            return None
        path = _pixels_between(Point(x, y), Point(end_x, end_y))
        return next((point for point in path if self._strikes(point, ground, near)), None)

    def _strikes(self, point: Point, ground: Ground, tanks: Sequence[Tank]) -> bool:
        touched = {tank.seat for tank in tanks if tank.hull.contains(point)}
        if self.leaving not in touched:
            self.leaving = None
        return bool(touched - {self.leaving}) or ground.is_solid(point)


def _pixels_between(start: Point, end: Point) -> Iterator[Point]:
    """Yield every pixel on the way, never cutting a corner: a slanting wall has no gaps."""
    across, down = abs(end.x - start.x), abs(end.y - start.y)
    step_x, step_y = (1 if end.x > start.x else -1), (1 if end.y > start.y else -1)
    gone_across = gone_down = 0
    yield start
    for _ in range(across + down):
        if (2 * gone_across + 1) * down < (2 * gone_down + 1) * across:
            gone_across += 1
        else:
            gone_down += 1
        yield Point(start.x + gone_across * step_x, start.y + gone_down * step_y)


def blast_damage(centre: Point, tank: Tank) -> int:
    """Return the damage that a shell bursting at `centre` does to the tank."""
    closeness = max(tuning.BLAST_PIXELS - tank.hull.distance_to(centre), 0)
    return tuning.DIRECT_DAMAGE * closeness // tuning.BLAST_PIXELS
