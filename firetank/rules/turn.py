"""One player's turn: what the buttons make their tank do, until it shoots, skips or runs dry."""

from collections.abc import Sequence

from firetank.rules import events, tuning
from firetank.rules.buttons import NO_BUTTONS, Button, Buttons
from firetank.rules.events import Event, Reason
from firetank.rules.geometry import clamp
from firetank.rules.ground import Ground
from firetank.rules.tank import LEFT, RIGHT, Tank

_AIMS = {Button.UP: 1, Button.DOWN: -1}
_DRIVES = {Button.LEFT: LEFT, Button.RIGHT: RIGHT}


def power_after(ticks: int) -> int:
    """Return the power of a shot for which FIRE was held that long."""
    return clamp(ticks * tuning.MAX_POWER // tuning.CHARGE_TICKS, 1, tuning.MAX_POWER)


class Turn:
    def __init__(
        self, tank: Tank, ground: Ground, tanks: Sequence[Tank], held_over: Buttons = NO_BUTTONS
    ) -> None:
        self.tank = tank
        self.is_over = False
        self._ground = ground
        self._tanks = tanks
        self.held_before = held_over
        self._holding: dict[Button, int] = {}
        """The presses that still count, each with the ticks that it has lasted."""

    @property
    def power(self) -> int | None:
        """The charge so far, or None when there is none."""
        ticks = self._holding.get(Button.FIRE)
        return None if ticks is None else power_after(ticks)

    def tick(self, held: Buttons) -> list[Event]:
        pressed = held - self.held_before
        self.held_before = held
        if not pressed and not self._holding:
            return []
        power = self.power
        released = self._holding.keys() - held
        self._holding = {
            button: self._holding.get(button, 0) + 1
            for button in Button
            if button in pressed or (button in self._holding and button in held)
        }

        skipping = Button.SKIP in self._holding or Button.SKIP in released
        if Button.PAUSE in held or (skipping and power is not None):
            self._holding.clear()
            return [] if power is None else [events.ChargeDropped(self.tank.seat)]
        if Button.FIRE in released and power is not None:
            return self._shoot(power)
        if Button.SKIP in released:  # not on the press, because a long hold pauses instead
            self.is_over = True
            return [events.Skipped(self.tank.seat)]
        return self._aim() + (self._charge() if Button.FIRE in self._holding else self._drive())

    def _newest(self, buttons: dict[Button, int]) -> Button | None:
        """Of two opposite buttons, the one pressed last wins."""
        holding = [button for button in buttons if button in self._holding]
        return min(holding, key=self._holding.__getitem__, default=None)

    def _aim(self) -> list[Event]:
        button = self._newest(_AIMS)
        if button is None or not _is_time_to_aim(self._holding[button]):
            return []
        angle = self.tank.angle + _AIMS[button]
        if not tuning.MIN_ANGLE <= angle <= tuning.MAX_ANGLE:
            return []
        self.tank.angle = angle
        return [events.Aimed(self.tank.seat)]

    def _drive(self) -> list[Event]:
        button = self._newest(_DRIVES)
        if button is None or not _is_time_to_step(self._holding[button]):
            return []
        tank = self.tank
        is_fresh_press = self._holding[button] == 1
        spends_the_shot = tank.can_shoot and tank.fuel - tuning.STEP_FUEL <= tuning.SHOT_FUEL
        if spends_the_shot and not is_fresh_press:
            return self._refuse(button, Reason.SAVING_FUEL)
        if not tank.drive(_DRIVES[button], self._ground, self._tanks):
            return self._refuse(button, Reason.BLOCKED)
        tank.fuel = max(tank.fuel - tuning.STEP_FUEL, 0)
        if tank.fuel == 0:
            self.is_over = True
            return [events.Drove(tank.seat), events.RanDry(tank.seat)]
        return [events.Drove(tank.seat)]

    def _charge(self) -> list[Event]:
        if not self.tank.can_shoot:
            return self._refuse(Button.FIRE, Reason.NO_FUEL_TO_SHOOT)
        if self._holding[Button.FIRE] == 1:
            return [events.ChargeStarted(self.tank.seat)]
        if self._holding[Button.FIRE] == tuning.CHARGE_TICKS:
            return [events.ChargeFull(self.tank.seat)]
        return []

    def _shoot(self, power: int) -> list[Event]:
        self.tank.fuel -= tuning.SHOT_FUEL
        self.tank.last_power = power
        self.is_over = True
        return [events.Fired(self.tank.seat, self.tank.angle, power)]

    def _refuse(self, button: Button, reason: Reason) -> list[Event]:
        """Say no once, and wait for a fresh press."""
        del self._holding[button]
        return [events.Refused(self.tank.seat, reason)]


def _is_time_to_aim(ticks_held: int) -> bool:
    for after, interval in tuning.AIM_PACE:
        if ticks_held >= after:
            return ticks_held % interval == 0
    return ticks_held == 1


def _is_time_to_step(ticks_held: int) -> bool:
    beyond_first = ticks_held - 1 - tuning.FIRST_STEP_TICKS
    return ticks_held == 1 or (beyond_first >= 0 and beyond_first % tuning.STEP_TICKS == 0)
