"""One planet: where it is, what it is in the middle of, and how it moves."""

from dataclasses import dataclass, field
from enum import Enum, auto

from firetank.arcade.planet_brawl.kinds import FLOOR_DEPTH, JAB, SUN, Blow, Item, Kind, Shape
from firetank.rules.geometry import Box, clamp

ALERT_TICKS, REEL_TICKS, FLIGHT_TICKS, DAZE_TICKS = 26, 16, 26, 24

_FLOOR_MARGIN = 4


class Stance(Enum):
    ASLEEP = auto()
    ALERT = auto()
    READY = auto()
    WINDING = auto()
    STRIKING = auto()
    RECOVERING = auto()
    REELING = auto()
    FLYING = auto()
    DAZED = auto()


ATTACKING = (Stance.WINDING, Stance.STRIKING)


@dataclass(eq=False, slots=True)
class Planet:
    """`x` is along the road and `y` across it, growing toward the viewer."""

    kind: Kind
    x: int
    y: int
    life: int
    facing: int = -1
    stance: Stance = Stance.ASLEEP
    ticks: int = 0
    """Spent in this stance."""
    blow: Blow = JAB
    blows_begun: int = 0
    struck: list["Planet"] = field(default_factory=list)
    """By this blow or flight, which hits each only once."""
    push: int = 0
    rest: int = 0
    """Ticks until it may begin a blow."""
    side: int = 1
    """Of the hero, that it makes for."""
    holds: Item | None = None

    @property
    def is_furious(self) -> bool:
        return self.kind is SUN and 2 * self.life <= SUN.life

    def take(self, stance: Stance) -> None:
        self.stance, self.ticks = stance, 0

    def begin(self, blow: Blow) -> None:
        self.blow, self.struck = blow, []
        self.blows_begun += 1
        self.take(Stance.WINDING)

    def carry_on(self) -> None:
        """Slide, and go on to the next stance if this one is over."""
        self.ticks += 1
        if self.push:
            way = 1 if self.push > 0 else -1
            self.x += way * (abs(self.push) // 4)
            self.push -= way
        if self.stance is not Stance.READY and self.stance is not Stance.ASLEEP:
            ticks, following = self._plan()
            if self.ticks >= ticks:
                self.take(following)

    def walk(self, across: int, down: int, now: int) -> None:
        """Go a tick's worth of the way. Crossing the road is slower, as it is foreshortened."""
        speed = self.kind.speed * (3 if self.is_furious else 2) // 2
        along, over = _stride(speed, now), _stride(speed * 3 // 4, now)
        self.x += clamp(across, -along, along)
        self.y += clamp(down, -over, over)

    def keep_within(self, gate: int) -> None:
        radius = self.kind.radius
        if not radius <= self.x <= gate - radius:
            self.x = clamp(self.x, radius, gate - radius)
        if not _FLOOR_MARGIN <= self.y <= FLOOR_DEPTH - _FLOOR_MARGIN:
            self.y = clamp(self.y, _FLOOR_MARGIN, FLOOR_DEPTH - _FLOOR_MARGIN)

    def zones(self) -> list[Box]:
        """Return the floor that its blow threatens."""
        blow, length = self.blow, self.kind.radius + self.blow.reach
        behind = {Shape.AROUND: length, Shape.CHARGE: self.kind.radius}.get(blow.shape, 0)
        left, right = sorted((self.x - self.facing * behind, self.x + self.facing * length))
        lanes = [self.y + lane for lane in blow.lanes if 0 <= self.y + lane <= FLOOR_DEPTH]
        return [Box(left, y - blow.depth, right, y + blow.depth) for y in lanes]

    def footprint(self, depth: int) -> Box:
        radius = self.kind.radius
        return Box(self.x - radius, self.y - depth, self.x + radius, self.y + depth)

    def is_in(self, zone: Box) -> bool:
        """Its shadow is what counts: half as wide as it is, and of no depth."""
        half = self.kind.radius // 2
        return zone.top <= self.y <= zone.bottom and zone.left - half <= self.x <= zone.right + half

    def _plan(self) -> tuple[int, Stance]:
        match self.stance:
            case Stance.WINDING:
                return self.blow.wind_up, Stance.STRIKING
            case Stance.STRIKING:
                return self.blow.strike, Stance.RECOVERING
            case Stance.RECOVERING:
                return self.blow.recovery, Stance.READY
            case Stance.REELING:
                return REEL_TICKS, Stance.READY
            case Stance.FLYING:
                return FLIGHT_TICKS, Stance.DAZED
            case Stance.DAZED:
                return DAZE_TICKS, Stance.READY
            case _:
                return ALERT_TICKS, Stance.READY


def _stride(sixteenths: int, now: int) -> int:
    return (now + 1) * sixteenths // 16 - now * sixteenths // 16
