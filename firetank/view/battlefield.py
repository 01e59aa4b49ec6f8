"""Shows a battle: puts its sprites on a stage, and turns each event into something to see."""

from firetank.rules import events
from firetank.rules.ballistics import Shell
from firetank.rules.battle import Battle, Phase
from firetank.rules.dice import Dice
from firetank.rules.events import Event
from firetank.rules.geometry import Point
from firetank.rules.ground import Ground
from firetank.view import effects
from firetank.view.bullet import Bullet, Trail
from firetank.view.field import THEMES, Field
from firetank.view.hud import Hud
from firetank.view.player import Player
from firetank.view.stage import Animation, Stage
from firetank.view.tank import Tank

_COLUMNS_A_TICK = 8


class Battlefield:
    def __init__(self, battle: Battle, unspoilt: Ground, number: int) -> None:
        """`unspoilt` is the ground as the battle began, and `number` its place in the match."""
        self._battle = battle
        self._dice = Dice(~battle.settings.seed)  # its own, so that no effect can change the battle
        self._field = Field(
            THEMES[(battle.settings.seed + number) % len(THEMES)], battle.ground, unspoilt
        )
        self.stage = Stage(self._field.picture)
        self._hud = Hud(self.stage, battle)
        self._tanks = [Tank(self.stage, tank, self._dice) for tank in battle.tanks]
        self._players = [Player(tank) for tank in self._tanks]
        self._trails = [Trail(self.stage) for _ in battle.tanks]
        self._bullets: dict[Shell, Bullet] = {}
        self._is_charging = False
        self._is_painting = False
        self._show_turn()
        if battle.volley:
            self._show_shot(battle.turn.tank.seat, battle.turn.tank.last_power or 0)

    def tick(self) -> None:
        """Follow what changes without an event."""
        if self._bullets or self._battle.volley:
            self._follow_shells()
        elif self._is_charging:
            self._hud.show_power(self._battle.turn.power or 0)

    def show(self, event: Event) -> None:
        self._show_action(event)
        self._show_outcome(event)

    def _show_action(self, event: Event) -> None:
        match event:
            case events.TurnStarted():
                self._show_turn()
            case events.Aimed(seat):
                self._hud.show_angle()
                self._show_tank(seat)
            case events.Drove(seat) | events.Refused(seat) | events.Fell(seat):
                self._show_ground()
                self._show_tank(seat)
                self.stage.play(self._keep_marker_over_tank(seat))
            case events.ChargeStarted():
                self._is_charging = True
            case events.ChargeDropped():
                self._is_charging = False
                self._hud.show_power(0)
            case events.Fired(seat, _, power):
                self._show_shot(seat, power)
                self.stage.play(self._tanks[seat].fire())
            case events.Skipped(seat) | events.RanDry(seat):
                self._players[seat].set_turn(in_turn=True, aiming=False)

    def _show_outcome(self, event: Event) -> None:
        match event:
            case events.Exploded(at):
                self._show_blast(at)
            case events.GroundMoved():
                self._show_ground()
            case events.Hit(seat, damage):
                self._show_hit(seat, damage)
            case events.Destroyed(seat):
                self._show_destruction(self._tanks[seat])
            case events.BattleOver():
                self._show_turn()

    def _show_turn(self) -> None:
        self._hud.show_turn()
        is_playing = self._battle.phase is not Phase.OVER
        for seat, (player, trail) in enumerate(zip(self._players, self._trails, strict=True)):
            in_turn = is_playing and seat == self._battle.turn.tank.seat
            player.set_turn(in_turn=in_turn, aiming=in_turn)
            if in_turn:
                trail.show_faintly()
            else:
                trail.hide()

    def _show_ground(self) -> None:
        if not self._is_painting:
            self.stage.play(self._paint_ground())

    def _paint_ground(self) -> Animation:
        """A little on each tick, behind the fireball, so that no frame is slow."""
        self._is_painting = True
        yield 1
        while area := self._field.refresh(_COLUMNS_A_TICK):
            self.stage.damage(area)
            yield 1
        self._is_painting = False

    def _show_tank(self, seat: int) -> None:
        self._tanks[seat].update()
        self._players[seat].update()

    def _keep_marker_over_tank(self, seat: int) -> Animation:
        tank = self._tanks[seat]
        while tank.place != (tank.state.x, tank.state.y):
            yield 2
            self._players[seat].follow_tank()

    def _show_shot(self, seat: int, power: int) -> None:
        self._is_charging = False
        self._hud.show_power(power)
        self._players[seat].set_turn(in_turn=True, aiming=False)
        self._trails[seat].clear()

    def _follow_shells(self) -> None:
        shells, trail = self._battle.shells, self._trails[self._battle.turn.tank.seat]
        for shell in [shell for shell in self._bullets if shell not in shells]:
            self._bullets.pop(shell).kill()
        for shell in shells:
            if shell not in self._bullets:
                self._bullets[shell] = Bullet(self.stage, shell, trail)
            self._bullets[shell].update()

    def _show_blast(self, at: Point) -> None:
        self._show_ground()
        self.stage.play(effects.fireball(self.stage, at))
        self.stage.play(effects.shake(self.stage, 2))
        effects.debris(self.stage, at, self._dice, effects.DIRT, count=12)
        for tank in self._tanks:
            tank.update()  # it may have tilted without falling

    def _show_hit(self, seat: int, damage: int) -> None:
        tank = self._tanks[seat]
        above = Point(tank.place.x, tank.place.y - 24)
        self.stage.play(tank.flinch())
        self.stage.play(self._players[seat].drain())
        self.stage.play(effects.damage_number(self.stage, above, damage))

    def _show_destruction(self, tank: Tank) -> None:
        x, y = tank.state.x, tank.state.y
        for ticks, place in ((8, Point(x - 9, y - 8)), (16, Point(x + 8, y - 14))):
            self.stage.play(effects.fireball(self.stage, place), after=ticks)
        self.stage.play(effects.shake(self.stage, 5))
        self.stage.play(effects.burning(self.stage, Point(x, y - 6)))
        effects.debris(self.stage, Point(x, y - 8), self._dice, effects.SCRAP, count=9)
