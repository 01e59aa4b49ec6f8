"""The Player sprite: one player's bars, and the purple marker when it is their turn."""

from functools import lru_cache

from pygame import Rect, Surface

from firetank.rules import tuning
from firetank.rules.geometry import Point
from firetank.view import palette, widgets
from firetank.view.font import SMALL
from firetank.view.hud import LOWER_ROW, UPPER_ROW
from firetank.view.pictures import SCREEN, mirrored, solid, sprite, stamp
from firetank.view.stage import Actor, Animation, Depth
from firetank.view.tank import Tank
from firetank.view.tank_pictures import badge

_BADGE = Rect(0, 0, 18, 18)
_NUMBER = Rect(_BADGE.right + 2, 0, 17, 8)
_BAR = Rect(_NUMBER.right + 2, 0, 52, 8)
_MARGIN = 4
_BOB_TICKS = 24
_SIGHT_PIXELS = 24  # from the pivot: far enough out for a few degrees to show


class Player(Actor):
    def __init__(self, tank: Tank) -> None:
        super().__init__(tank.stage, Depth.ON_PANEL)
        self._tank = tank
        self._marker = Actor(self.stage, Depth.LABEL)
        self._sight = Actor(self.stage, Depth.LABEL)
        self._is_in_turn = False
        self._is_aiming = False
        self._bob = 0
        self._fading_hp = tank.state.hp
        self.update()
        self.stage.play(self._bobbing())

    def set_turn(self, *, in_turn: bool, aiming: bool) -> None:
        self._is_in_turn, self._is_aiming = in_turn, aiming
        self.update()

    def update(self) -> None:
        """Show the state as it is now."""
        state = self._tank.state
        bars = _bars(state.seat, state.hp, self._fading_hp, state.fuel, self._is_in_turn)
        left = SCREEN.right - _MARGIN - _BAR.right if state.seat else _MARGIN
        self.show(bars, topleft=(left, UPPER_ROW))
        self.follow_tank()

    def follow_tank(self) -> None:
        if not self._is_aiming:
            self._marker.hide()
            self._sight.hide()
            return
        sight = self._tank.along_barrel(_SIGHT_PIXELS)
        x, y = self._tank.place
        tip = Point(x, min(y - 23, sight.y - 4) - self._bob)
        self._sight.show(sprite("battle", "sight"), center=sight)
        self._marker.show(sprite("battle", "marker"), midbottom=tip)

    def drain(self) -> Animation:
        """Show lost HP in a pale colour, then shrink it away."""
        self.update()
        yield 16
        while self._fading_hp > self._tank.state.hp:
            self._fading_hp = max(self._fading_hp - 4, self._tank.state.hp)
            self.update()
            yield 3

    def _bobbing(self) -> Animation:
        while True:
            yield _BOB_TICKS
            self._bob = 2 - self._bob
            self.follow_tank()


@lru_cache(maxsize=16)
def _bars(seat: int, hp: int, fading_hp: int, fuel: int, in_turn: bool) -> Surface:
    """Player 2's are the mirror image of player 1's, except for the numbers."""
    picture = solid(_BAR.right, _BADGE.height, palette.PANEL)
    lower = LOWER_ROW - UPPER_ROW
    picture.fill(palette.MARKER if in_turn else palette.SHADE, _BADGE)
    picture.fill(palette.DUSK if in_turn else palette.INK, _BADGE.inflate(-2, -2))
    stamp(picture, badge(seat), center=_BADGE.center)
    picture.blit(hp_bar(hp, fading_hp), _BAR)
    picture.blit(fuel_bar(fuel), _BAR.move(0, lower))
    number = _NUMBER.copy()
    if seat:
        picture = mirrored(picture)
        number.x = picture.get_width() - _NUMBER.right
    fuel_colour = palette.SKY if fuel > tuning.SHOT_FUEL else palette.SPARK
    stamp(picture, SMALL.render(str(hp), palette.GLOW), midtop=number.midtop)
    stamp(picture, SMALL.render(str(fuel), fuel_colour), midtop=number.move(0, lower).midtop)
    return picture


def hp_bar(hp: int, fading_hp: int = 0) -> Surface:
    bar = widgets.Bar(_BAR.size, tuning.START_HP)
    bar.fill(fading_hp, palette.FLASH, palette.FLASH, palette.FLASH)
    bar.fill(hp, palette.GLOW, palette.HP, palette.WOUND)
    return bar.picture


def fuel_bar(fuel: int) -> Surface:
    bar = widgets.Bar(_BAR.size, tuning.MAX_FUEL)
    bar.fill(fuel, palette.SKY, palette.FUEL, palette.DEEP)
    bar.mark(tuning.SHOT_FUEL)
    return bar.picture
