"""What the screen shows, which is all that an opponent may know."""

from dataclasses import dataclass, replace

from firetank.rules.battle import Battle
from firetank.rules.ground import Ground
from firetank.rules.props import Prop
from firetank.rules.settings import Settings
from firetank.rules.tank import LEFT, RIGHT, Tank

_CLASSIC = Settings()


@dataclass(frozen=True, slots=True)
class Sight:
    """Made of copies, so that nothing tried out on it can reach the match."""

    seat: int
    tanks: tuple[Tank, ...]
    ground: Ground
    wind: int
    round: int
    settings: Settings = _CLASSIC
    props: tuple[Prop, ...] = ()

    @classmethod
    def of(cls, battle: Battle, seat: int) -> "Sight":
        tanks, props = tuple(map(Tank.copy, battle.tanks)), tuple(map(replace, battle.props))
        ground = battle.ground.copy()
        return cls(seat, tanks, ground, battle.wind, battle.round, battle.settings, props)

    @property
    def me(self) -> Tank:
        return self.tanks[self.seat]

    @property
    def enemies(self) -> list[Tank]:
        return [tank for tank in self.tanks if tank.alive and self.is_enemy(tank)]

    def is_enemy(self, tank: Tank) -> bool:
        return self.settings.side_of(tank.seat) != self.settings.side_of(self.seat)

    def distance_to(self, tank: Tank) -> int:
        return abs(tank.x - self.me.x)

    def way_to(self, tank: Tank) -> int:
        return RIGHT if tank.x > self.me.x else LEFT

    def imagining(self, tank: Tank) -> "Sight":
        """Return how things would look with this tank in place of the one in its seat."""
        tanks = tuple(tank if each.seat == tank.seat else each for each in self.tanks)
        return replace(self, tanks=tanks)
