"""The band at the top of a battle, and the gauges in its middle: angle, wind and power."""

from functools import lru_cache

from pygame import Rect, Surface

from firetank.rules import tuning
from firetank.rules.battle import Battle
from firetank.view import palette, widgets
from firetank.view.font import SMALL
from firetank.view.pictures import SCREEN, blank, in_a_row, solid, sprite, stamp
from firetank.view.stage import Actor, Depth, Stage

BAND = Rect(0, 0, SCREEN.width, 26)
UPPER_ROW, LOWER_ROW = 4, 14

_MIDDLE = Rect(101, 0, 118, BAND.height - 1)
_POWER_BAR = (_MIDDLE.width - 20, 8)
_POWER_COLOURS = (  # each up to a power, the hottest first, so that the cooler cover it
    (100, (palette.GLOW, palette.HP, palette.WOUND)),
    (80, (palette.FLAME, palette.EMBER, palette.WOUND)),
    (55, (palette.SPARK, palette.FLAME, palette.EMBER)),
    (30, (palette.FLASH, palette.SPARK, palette.FLAME)),
)
_WIND_STEP = 2  # pixels to a unit of wind


class Hud:
    def __init__(self, stage: Stage, battle: Battle) -> None:
        self._battle = battle
        Actor(stage, Depth.PANEL).show(_band(), topleft=BAND.topleft)
        self._angle = Actor(stage, Depth.ON_PANEL)
        self._weather = Actor(stage, Depth.ON_PANEL)
        self._power = Actor(stage, Depth.ON_PANEL)

    def show_turn(self) -> None:
        battle = self._battle
        if battle.settings.mode.has_wind:
            weather = wind_gauge(battle.wind)
        else:
            weather = SMALL.render(f"Round {battle.round}", palette.STEEL)
        self._weather.show(weather, topright=(_MIDDLE.right, UPPER_ROW))
        self.show_angle()
        self.show_power(0)

    def show_angle(self) -> None:
        self._angle.show(angle_gauge(self._battle.turn.tank.angle), topleft=(_MIDDLE.x, UPPER_ROW))

    def show_power(self, power: int) -> None:
        gauge = power_gauge(power, self._battle.turn.tank.last_power)
        self._power.show(gauge, topleft=(_MIDDLE.x, LOWER_ROW))


@lru_cache(maxsize=tuning.MAX_ANGLE + 1)
def angle_gauge(angle: int) -> Surface:
    number = SMALL.render(f"{angle}°")
    gauge = blank(32, 8)
    gauge.blit(sprite("interface", "angle"), (0, 0))
    gauge.blit(number, (11, 0))
    return gauge


@lru_cache(maxsize=2)
def power_gauge(power: int, last_power: int | None) -> Surface:
    """With no charge, the number is that of the last shot, in grey."""
    bar = widgets.Bar(_POWER_BAR, tuning.MAX_POWER)
    for limit, colours in _POWER_COLOURS:
        bar.fill(min(power, limit), *colours)
    if last_power is not None:
        bar.mark(last_power)
    gauge = blank(_MIDDLE.width, 8)
    gauge.blit(bar.picture, (0, 0))
    number = SMALL.render(str(power or last_power or 0), palette.TEXT if power else palette.STEEL)
    stamp(gauge, number, topright=(_MIDDLE.width, 0))
    return gauge


def wind_gauge(wind: int) -> Surface:
    """Return a grey bar in which a yellow one points from the middle, the way that it blows."""
    half = tuning.MAX_WIND * _WIND_STEP + 3
    bar = solid(2 * half + 3, 8)
    bar.fill(palette.IRON, (1, 1, 2 * half + 1, 6))
    middle = half + 1
    if wind:
        for row, point in enumerate((0, 1, 2, 2, 1, 0), start=1):
            length = abs(wind) * _WIND_STEP + point
            left = middle + 1 if wind > 0 else middle - length
            bar.fill(palette.SPARK if row < 5 else palette.FLAME, (left, row, length, 1))
    bar.fill(palette.SILVER, (middle, 0, 1, 8))
    number = blank(19, 8)
    text = f"{wind}→" if wind > 0 else f"←{-wind}" if wind else "0"
    stamp(number, SMALL.render(text, palette.SPARK if wind else palette.STEEL), topright=(19, 0))
    return in_a_row(bar, number, gap=2)


def _band() -> Surface:
    band = solid(*BAND.size, palette.PANEL)
    band.fill(palette.SHADE, (0, BAND.bottom - 2, BAND.width, 1))
    band.fill(palette.INK, (0, BAND.bottom - 1, BAND.width, 1))
    for x in (_MIDDLE.left - 4, _MIDDLE.right + 3):
        band.fill(palette.SHADE, (x, 0, 1, _MIDDLE.height))
    return band
