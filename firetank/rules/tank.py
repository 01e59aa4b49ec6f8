"""A tank: its state, its shape, and how it sits on and drives over the ground."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from firetank.rules import tuning
from firetank.rules.geometry import Box, Point, clamp
from firetank.rules.ground import WIDTH, Ground

LEFT, RIGHT = -1, 1

HALF_WIDTH = 10
HEIGHT = 13
PIVOT_HEIGHT = 10
BARREL_LENGTH = 12
HALF_WHEELBASE = 7
MAX_TILT = 9  # pixels of rise from one end wheel to the other: about 33 degrees
_HALF_BELLY = 4  # the middle columns, which carry the tank's weight


@dataclass(slots=True)
class Tank:
    seat: int
    x: int
    y: int
    """The row that it stands on."""
    facing: int
    tilt: int = 0
    """How many pixels higher its right end wheel is than its left."""
    angle: int = tuning.START_ANGLE
    """Degrees above the horizon, whatever the tilt."""
    hp: int = tuning.START_HP
    fuel: int = tuning.START_FUEL
    last_power: int | None = None
    # Only for Arsenal
    weapon: str = "shell"
    stock: dict[str, int] = field(default_factory=dict)
    """How many it carries of each ware, leaving out those of which it has none."""
    money: int = 0
    shield: int = 0
    has_parachute: bool = False
    has_guide: bool = False

    def copy(self) -> "Tank":
        return replace(self, stock=dict(self.stock))

    def gain(self, ware: str, count: int) -> None:
        self.stock[ware] = self.stock.get(ware, 0) + count
        if self.stock[ware] <= 0:
            del self.stock[ware]

    @property
    def alive(self) -> bool:
        return self.hp > 0

    @property
    def can_shoot(self) -> bool:
        return self.fuel > tuning.SHOT_FUEL

    @property
    def hull(self) -> Box:
        """Where a shell counts as a direct hit."""
        return Box(self.x - HALF_WIDTH, self.y - HEIGHT, self.x + HALF_WIDTH, self.y - 1)

    @property
    def pivot(self) -> Point:
        """Where the barrel meets the turret, which leans with the tank."""
        lean = abs(self.tilt) // 2
        downhill = LEFT if self.tilt > 0 else RIGHT
        return Point(self.x + downhill * lean, self.y - PIVOT_HEIGHT + lean // 3)

    def is_touching(self, left: int, top: int, right: int, bottom: int) -> bool:
        """Return whether the hull overlaps the box with those edges."""
        return left - HALF_WIDTH <= self.x <= right + HALF_WIDTH and top < self.y <= bottom + HEIGHT

    def drive(self, direction: int, ground: Ground, tanks: Iterable["Tank"]) -> bool:
        """Take one step, or as much of it as there is room for. Return whether it moved."""
        others = [tank.hull for tank in tanks if tank is not self]
        start = self.x
        self.facing = direction
        for _ in range(tuning.STEP_PIXELS):
            if self._is_blocked(direction, ground, others):
                break
            self.x += direction
            self.y = self._footing(ground, self.y - tuning.CLIMB_PIXELS)
        self.settle(ground)
        return self.x != start

    def skid(self, direction: int, pixels: int, ground: Ground, tanks: Iterable["Tank"]) -> bool:
        """Be thrown sideways: up any slope, out over any drop. Return whether there was room."""
        others = [tank.hull for tank in tanks if tank is not self]
        for _ in range(pixels):
            if self._is_blocked(direction, ground, others):
                return False
            self.x += direction
            self.y = min(self.y, self._footing(ground, self.y - tuning.CLIMB_PIXELS))
        return True

    def settle(self, ground: Ground) -> None:
        """Drop to where the ground bears the tank, and tilt to the slope there."""
        self.y = self._footing(ground, self.y)
        # Any splinter too thin to carry the tank would otherwise stick through it.
        ground.crush(Box(self.x - _HALF_BELLY, self.y - HEIGHT, self.x + _HALF_BELLY, self.y - 6))
        left, right = (
            min(ground.floor(x, self.y - HALF_WHEELBASE), self.y + HALF_WHEELBASE)
            for x in (self.x - HALF_WHEELBASE, self.x + HALF_WHEELBASE)
        )
        self.tilt = clamp(left - right, -MAX_TILT, MAX_TILT)

    def _footing(self, ground: Ground, from_row: int) -> int:
        """Return the first row at which most of the belly is held up."""
        belly = range(self.x - _HALF_BELLY, self.x + _HALF_BELLY + 1)
        return sorted(ground.floor(x, from_row) for x in belly)[_HALF_BELLY]

    def _is_blocked(self, direction: int, ground: Ground, others: Iterable[Box]) -> bool:
        nose = self.x + direction * (HALF_WIDTH + 1)
        too_high = Box(nose, self.y - HEIGHT, nose, self.y - tuning.CLIMB_PIXELS - 1)
        front = Box(nose, self.y - HEIGHT, nose, self.y - 1)
        return (
            not 0 <= nose < WIDTH
            or not ground.is_clear(*too_high)
            or any(front.overlaps(barrier) for barrier in ground.barriers)
            # At any height, so that a tank can neither pass another nor drop on top of it.
            or any(hull.left <= nose <= hull.right for hull in others)
        )
