"""A battle on one field: whose turn it is, what a shell does, and who wins."""

from dataclasses import dataclass
from enum import Enum, auto

from firetank.rules import events, landscape, tuning
from firetank.rules.ballistics import Shell, blast_damage
from firetank.rules.buttons import Buttons
from firetank.rules.dice import Dice
from firetank.rules.events import Event
from firetank.rules.geometry import Point
from firetank.rules.ground import Ground
from firetank.rules.settings import Settings
from firetank.rules.tank import Tank
from firetank.rules.turn import Turn


class Phase(Enum):
    AIMING = auto()
    FLYING = auto()
    BETWEEN_TURNS = auto()
    OVER = auto()


@dataclass(slots=True)
class Tally:
    """How well one player has shot."""

    shots: int = 0
    hits: int = 0
    damage: int = 0


class Battle:
    def __init__(
        self, settings: Settings, ground: Ground, tanks: list[Tank], dice: Dice, opener: int = 0
    ) -> None:
        self.settings = settings
        self.ground = ground
        self.tanks = tanks
        self.dice = dice
        self.opener = opener
        """The seat that goes first in each round."""
        self.tallies = [Tally() for _ in tanks]
        self.round = 1
        self.wind = self._draw_wind()
        self.turn = Turn(tanks[opener], ground, tanks)
        self.phase = Phase.AIMING
        self.shell: Shell | None = None
        self._ticks_to_wait = 0

    @classmethod
    def generate(cls, settings: Settings, dice: Dice | None = None, opener: int = 0) -> "Battle":
        dice = dice or Dice(settings.seed)
        return cls(settings, *landscape.generate(settings, dice), dice, opener)

    @property
    def winner(self) -> int | None:
        """The seat of the only tank left."""
        alive = [tank.seat for tank in self.tanks if tank.alive]
        return alive[0] if len(alive) == 1 else None

    def announce_turn(self) -> events.TurnStarted:
        tank = self.turn.tank
        return events.TurnStarted(tank.seat, tank.hp, tank.fuel, self.wind, self.round)

    def tick(self, held: Buttons) -> list[Event]:
        if self.shell:
            return self._fly(self.shell)
        if self.phase is Phase.AIMING:
            return self._aim(held)
        if self.phase is Phase.BETWEEN_TURNS:
            self._ticks_to_wait -= 1
            if self._ticks_to_wait == 0:
                return self._hand_over(held)
        return []

    def _aim(self, held: Buttons) -> list[Event]:
        happened = self.turn.tick(held)
        if self.turn.is_over:
            if isinstance(shot := happened[-1], events.Fired):
                self.tallies[shot.seat].shots += 1
                self.shell = Shell.fired_by(self.turn.tank, shot.power)
                self.phase = Phase.FLYING
            else:
                self._wait(tuning.HANDOVER_TICKS)
        return happened

    def _fly(self, shell: Shell) -> list[Event]:
        if struck := shell.fly(self.ground, self.tanks, self.wind):
            self._wait(tuning.BLAST_TICKS)
            return self._explode(struck)
        if shell.is_lost:
            self._wait(tuning.HANDOVER_TICKS)
            return [events.ShellLost(shell.position)]
        return []

    def _wait(self, ticks: int) -> None:
        self.shell = None
        self.phase = Phase.BETWEEN_TURNS
        self._ticks_to_wait = ticks

    def _explode(self, centre: Point) -> list[Event]:
        happened: list[Event] = [events.Exploded(centre)]
        self.ground.blast(centre, tuning.CRATER_HALF_WIDTH, tuning.CRATER_HALF_HEIGHT)
        shooter = self.turn.tank
        for tank in self.tanks:
            damage = min(blast_damage(centre, tank), tank.hp)
            if damage and tank is not shooter:
                self.tallies[shooter.seat].hits += 1
                self.tallies[shooter.seat].damage += damage
            happened += _hurt(tank, damage)
            stood_on = tank.y
            tank.settle(self.ground)
            if tank.y > stood_on:
                happened.append(events.Fell(tank.seat, tank.y - stood_on))
        return happened

    def _hand_over(self, held: Buttons) -> list[Event]:
        """End the turn. This is the only place that does, so none can end twice."""
        happened: list[Event] = []
        finished = self.turn.tank
        following = self.tanks[(finished.seat + 1) % len(self.tanks)]
        if not self._is_decided():
            finished.fuel = min(finished.fuel + tuning.TURN_FUEL, tuning.MAX_FUEL)
            if following.seat == self.opener:
                happened += self._start_round()
        if self._is_decided():
            self.phase = Phase.OVER
            return [*happened, events.BattleOver(self.winner)]
        self.turn = Turn(following, self.ground, self.tanks, held_over=held)
        self.phase = Phase.AIMING
        return [*happened, self.announce_turn()]

    def _start_round(self) -> list[Event]:
        self.round += 1
        self.wind = self._draw_wind()
        if self.round < tuning.SUDDEN_DEATH_ROUND:
            return []
        happened: list[Event] = [events.SuddenDeath(self.round)]
        for tank in self.tanks:
            happened += _hurt(tank, min(tuning.SUDDEN_DEATH_DAMAGE, tank.hp))
        return happened

    def _draw_wind(self) -> int:
        if not self.settings.mode.has_wind:
            return 0
        return self.dice.roll(-tuning.MAX_WIND, tuning.MAX_WIND)

    def _is_decided(self) -> bool:
        return sum(tank.alive for tank in self.tanks) < 2


def _hurt(tank: Tank, damage: int) -> list[Event]:
    if not damage:
        return []
    tank.hp -= damage
    hit = events.Hit(tank.seat, damage, tank.hp)
    return [hit] if tank.alive else [hit, events.Destroyed(tank.seat)]
