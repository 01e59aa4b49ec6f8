"""Sets up small matches and plays them in the game's own words."""

from firetank.rules import tuning
from firetank.rules.ballistics import Shell, blast_damage
from firetank.rules.battle import Battle, Phase
from firetank.rules.buttons import Button
from firetank.rules.dice import Dice
from firetank.rules.ground import WIDTH, Ground
from firetank.rules.settings import Mode, Settings
from firetank.rules.tank import LEFT, RIGHT, Tank
from firetank.rules.turn import power_after

LEVEL = 180
LONGEST_TURN = 6 * tuning.TICKS_PER_SECOND


def ticks_for(power):
    return next(t for t in range(1, tuning.CHARGE_TICKS + 1) if power_after(t) == power)


def landing(battle, tank, power, wind=None):
    """Return where a shot would burst, or None if it would be lost."""
    shell = Shell.fired_by(tank, power)
    while not shell.is_lost:
        if struck := shell.fly(battle.ground, battle.tanks, battle.wind if wind is None else wind):
            return struck
    return None


def best_power(battle):
    """Return the power that hurts the other tank most at the present angle."""
    tank = battle.turn.tank
    target = battle.tanks[1 - tank.seat]

    def damage(power):
        struck = landing(battle, tank, power)
        return blast_damage(struck, target) if struck else 0

    return max(range(1, tuning.MAX_POWER + 1), key=damage)


class Scenario:
    def __init__(self, *, at=(60, 260), surface=lambda x: LEVEL, barriers=(), mode=Mode.NORMAL):
        self.ground = Ground.from_surface([surface(x) for x in range(WIDTH)], barriers)
        self.one = Tank(0, at[0], surface(at[0]), RIGHT)
        self.two = Tank(1, at[1], surface(at[1]), LEFT)
        self.one.settle(self.ground)
        self.two.settle(self.ground)
        self.battle = Battle(Settings(mode), self.ground, [self.one, self.two], Dice(1))
        self.events = []

    @property
    def in_turn(self):
        return self.battle.turn.tank

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def hold(self, *buttons, ticks=1):
        for _ in range(ticks):
            self.events += self.battle.tick(frozenset(buttons))

    def wait(self, ticks=1):
        self.hold(ticks=ticks)

    def tap(self, button, times=1):
        for _ in range(times):
            self.hold(button)
            self.wait()

    def fire(self, power, angle=None):
        if angle is not None:
            self.in_turn.angle = angle
        self.hold(Button.FIRE, ticks=ticks_for(power))
        self.wait()

    def finish_turn(self, *holding):
        for _ in range(LONGEST_TURN):
            if self.battle.phase in (Phase.AIMING, Phase.OVER):
                return
            self.hold(*holding)
        raise AssertionError("the turn never ended")

    def shoot(self, power, angle=None):
        self.fire(power, angle)
        self.finish_turn()

    def shoot_to_hit(self):
        self.shoot(best_power(self.battle))

    def skip(self, times=1):
        for _ in range(times):
            self.tap(Button.SKIP)
            self.finish_turn()
