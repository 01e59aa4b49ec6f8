"""Searches through time for a way out of a garden, by playing the real rules."""

from copy import copy
from heapq import heappop, heappush
from itertools import count

from firetank.arcade.frog_escape.garden import CYCLE_TICKS
from firetank.arcade.frog_escape.rules import BOOSTED_HOP_TICKS, LIVES, Escape
from firetank.arcade.grid.walker import WAYS
from firetank.rules.buttons import NO_BUTTONS

SLACK_TICKS = 9
"""The way must be as safe this much earlier or later, so that it needs no perfect timing."""


def solve(garden):
    """Return the buttons to hold on each tick of a quickest way that loses no life, or None."""
    order, most_boost = count(), {}
    waiting = [(0, next(order), Escape(garden), ())]
    while waiting:
        _, _, escape, run = heappop(waiting)
        if escape.has_escaped:
            return run
        for button in (None, *WAYS):
            if button and not garden.may_enter(escape.frog.cell.plus(WAYS[button])):
                continue
            after = copy(escape)
            after.frog = copy(escape.frog)
            held = _play(after, button)
            state = after.frog.cell, after.ticks % CYCLE_TICKS
            if held and after.boost > most_boost.get(state, -1):
                most_boost[state] = after.boost
                heappush(waiting, (after.ticks, next(order), after, run + held))
    return None


def _play(escape, button):
    """Tap a button and land, or sit for a moment. Return what was held, or None if it hurt."""
    held = []
    while len(held) < BOOSTED_HOP_TICKS or escape.frog.is_walking or escape.warping:
        held.append(frozenset([button]) if button and not held else NO_BUTTONS)
        escape.tick(held[-1])
        nearly = (escape.harm_at(escape.ticks + slack) for slack in (-SLACK_TICKS, SLACK_TICKS))
        if escape.lives < LIVES or any(nearly):
            return None
    return tuple(held)
