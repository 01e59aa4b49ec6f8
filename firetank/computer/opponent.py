"""Plays one seat."""

from collections.abc import Iterator

from firetank.rules.buttons import NO_BUTTONS, Button, Buttons
from firetank.rules.dice import Dice
from firetank.rules.events import Event
from firetank.rules.match import Match
from firetank.rules.settings import Commander


class Opponent:
    def __init__(self, commander: Commander, seat: int, seed: int) -> None:
        self._seat = seat
        self._seed = seed
        self._turn = -1
        self._presses: Iterator[Buttons] = iter(())

    def buttons(self, match: Match) -> Buttons:
        if match.turns != self._turn:
            self._turn = match.turns
            ticks = Dice.apart(self._seed, match.turns, self._seat).roll(70, 95)
            button = Button.FIRE if match.battle.turn.tank.can_shoot else Button.SKIP
            self._presses = iter([NO_BUTTONS] * 20 + [frozenset({button})] * ticks)
        return next(self._presses, NO_BUTTONS)

    def watch(self, event: Event) -> None:
        pass
