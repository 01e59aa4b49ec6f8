"""What the screen shows, which is all that an opponent may know."""

from copy import copy
from dataclasses import dataclass, replace

from firetank.rules.battle import Battle
from firetank.rules.ground import Ground
from firetank.rules.tank import LEFT, RIGHT, Tank


@dataclass(frozen=True, slots=True)
class Sight:
    """Made of copies, so that nothing tried out on it can reach the match."""

    seat: int
    tanks: tuple[Tank, ...]
    ground: Ground
    wind: int
    round: int

    @classmethod
    def of(cls, battle: Battle, seat: int) -> "Sight":
        ground = _copy_of(battle.ground)
        return cls(seat, tuple(map(replace, battle.tanks)), ground, battle.wind, battle.round)

    @property
    def me(self) -> Tank:
        return self.tanks[self.seat]

    @property
    def enemies(self) -> list[Tank]:
        return [tank for tank in self.tanks if tank.alive and self.is_enemy(tank)]

    def is_enemy(self, tank: Tank) -> bool:
        return tank.seat != self.seat

    def distance_to(self, tank: Tank) -> int:
        return abs(tank.x - self.me.x)

    def way_to(self, tank: Tank) -> int:
        return RIGHT if tank.x > self.me.x else LEFT

    def imagining(self, tank: Tank) -> "Sight":
        """Return how things would look with this tank in place of the one in its seat."""
        tanks = tuple(tank if each.seat == tank.seat else each for each in self.tanks)
        return Sight(self.seat, tanks, self.ground, self.wind, self.round)


def _copy_of(ground: Ground) -> Ground:
    """Copy its lists as they are: building a Ground anew would take a whole tick's work."""
    twin = copy(ground)
    vars(twin).update({name: copy(value) for name, value in vars(ground).items()})
    return twin
