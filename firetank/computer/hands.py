"""Turns plans into held buttons, a tick at a time, watching the gauges as a person would."""

from collections.abc import Iterator
from itertools import groupby, repeat

from firetank.computer.plans import Route, Shot
from firetank.rules import tuning
from firetank.rules.buttons import NO_BUTTONS, Button, Buttons
from firetank.rules.geometry import clamp
from firetank.rules.tank import LEFT, RIGHT
from firetank.rules.tray import SKIP_TURN
from firetank.rules.turn import Turn

Presses = Iterator[Buttons]

_BREATH_TICKS = 8  # between one action and the next, so that a watcher can tell them apart
_LONGEST_AIM_TICKS = 2 * tuning.TICKS_PER_SECOND + tuning.MAX_ANGLE

_UP, _DOWN = frozenset({Button.UP}), frozenset({Button.DOWN})
_FIRE, _SKIP = frozenset({Button.FIRE}), frozenset({Button.SKIP})
_DRIVE = {LEFT: frozenset({Button.LEFT}), RIGHT: frozenset({Button.RIGHT})}


def wait(ticks: int) -> Presses:
    return repeat(NO_BUTTONS, ticks)


def drive(route: Route) -> Presses:
    for direction, steps in groupby(route):
        yield from repeat(_DRIVE[direction], _ticks_to_drive(len(list(steps))))
        yield from wait(_BREATH_TICKS)


def shoot(turn: Turn, shot: Shot) -> Presses:
    yield from _aim(turn, clamp(shot.angle, tuning.MIN_ANGLE, tuning.MAX_ANGLE))
    for _ in range(tuning.CHARGE_TICKS):
        yield _FIRE
        if turn.power is None or turn.power >= shot.power:
            break
    yield NO_BUTTONS


def tap_skip() -> Presses:
    yield _SKIP
    yield NO_BUTTONS


def skip(turn: Turn) -> Presses:
    yield from tap_skip()
    if turn.tray:
        while turn.tray.chosen != SKIP_TURN:
            yield _DRIVE[LEFT]
            yield NO_BUTTONS
        yield _FIRE
        yield NO_BUTTONS


def _aim(turn: Turn, angle: int) -> Presses:
    if turn.tank.angle == angle:
        return
    for _ in range(_LONGEST_AIM_TICKS):
        yield _UP if turn.tank.angle < angle else _DOWN
        if turn.tank.angle == angle:
            break
    yield from wait(_BREATH_TICKS)


def _ticks_to_drive(steps: int) -> int:
    return 1 if steps == 1 else 1 + tuning.FIRST_STEP_TICKS + (steps - 2) * tuning.STEP_TICKS
