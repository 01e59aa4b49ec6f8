"""What an opponent remembers of a battle: where its own shells fell, and where the others' did."""

from dataclasses import dataclass, field

from firetank.computer.plans import Shot
from firetank.computer.sight import Sight
from firetank.rules import events
from firetank.rules.events import Event
from firetank.rules.geometry import Point
from firetank.rules.tank import HEIGHT, Tank

_LOST_PIXELS = 16  # a target that has moved this far has to be ranged afresh


@dataclass(frozen=True, slots=True)
class Attempt:
    shot: Shot
    end: Point

    def short_by(self, sight: Sight, target: Tank) -> int:
        """In pixels. Negative if it went long."""
        return (target.x - self.end.x) * sight.way_to(target)

    def was_blocked(self, sight: Sight, target: Tank) -> bool:
        """Return whether it met a barrier or a hill, which only a higher arc can mend."""
        if any(barrier.contains(self.end) for barrier in sight.ground.barriers):
            return True
        is_on_high_ground = self.end.y < max(sight.me.y, target.y) - HEIGHT
        return is_on_high_ground and self.short_by(sight, target) > sight.distance_to(target) // 3


@dataclass(slots=True)
class _Range:
    x: int
    shots: int


@dataclass(slots=True)
class Memory:
    seat: int
    last: Attempt | None = None
    """Its own last shot."""
    incoming: Point | None = None
    """Where another's shell has burst since then."""
    _in_the_air: events.Fired | None = None
    _ranges: dict[int, _Range] = field(default_factory=dict)

    def watch(self, event: Event) -> None:
        if isinstance(event, events.Fired):
            self._in_the_air = event
            if event.seat == self.seat:
                self.incoming = None
        elif isinstance(event, events.Exploded | events.ShellLost) and self._in_the_air:
            if self._in_the_air.seat == self.seat:
                self.last = Attempt(Shot(self._in_the_air.angle, self._in_the_air.power), event.at)
            elif isinstance(event, events.Exploded):
                self.incoming = event.at

    def count_shot_at(self, sight: Sight, target: Tank) -> int:
        """Note a shot, and return how many went before it with the target where it is now."""
        # Resuming a match must not wipe out its practice, so a blank memory trusts the round.
        before = 0 if self._ranges else sight.round - 1
        known = self._ranges.setdefault(target.seat, _Range(target.x, before))
        if abs(target.x - known.x) >= _LOST_PIXELS:
            known.x, known.shots = target.x, 0
        known.shots += 1
        return known.shots - 1
