"""A match: one battle or several, until someone has won enough of them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from firetank.rules import events
from firetank.rules.battle import Battle
from firetank.rules.buttons import Buttons
from firetank.rules.dice import Dice
from firetank.rules.events import Event
from firetank.rules.settings import Settings

Results = Sequence[int | None]


@dataclass
class Match:
    """Call `tick` 60 times a second with the held buttons. Nothing else changes a match."""

    settings: Settings
    battle: Battle
    """When one ends and the match does not, this is the next already."""
    results: list[int | None] = field(default_factory=list)
    """The winner of each battle so far. None is a draw."""
    turns: int = 0
    """How many have ended, in all its battles."""

    @classmethod
    def generate(cls, settings: Settings) -> "Match":
        """Shooting first is an advantage, so who does is drawn, and then goes round."""
        opener = Dice.apart(settings.seed).roll(0, len(settings.players) - 1)
        return cls(settings, Battle.generate(settings, opener=opener))

    @property
    def wins(self) -> list[int]:
        return wins_by_seat(self.settings, self.results)

    @property
    def is_over(self) -> bool:
        return is_decided(self.settings, self.results)

    @property
    def winner(self) -> int | None:
        return leader(self.settings, self.results) if self.is_over else None

    @property
    def seat_in_turn(self) -> int:
        return self.battle.turn.tank.seat

    def tick(self, held: Buttons) -> list[Event]:
        happened = self.battle.tick(held)
        if happened:
            last = happened[-1]
            if isinstance(last, events.TurnStarted | events.BattleOver):
                self.turns += 1
            if isinstance(last, events.BattleOver):
                happened += self._end_battle(last.winner)
        return happened

    def _end_battle(self, winner: int | None) -> list[Event]:
        self.results.append(winner)
        if self.is_over:
            return [events.MatchOver(self.winner)]
        last = self.battle
        opener = (last.opener + 1) % len(last.tanks)
        self.battle = Battle.generate(self.settings, Dice(last.dice.state), opener)
        self.battle.tallies = last.tallies
        return []


def wins_by_seat(settings: Settings, results: Results) -> list[int]:
    return [results.count(seat) for seat in range(len(settings.players))]


def is_decided(settings: Settings, results: Results) -> bool:
    """Return whether no battle that is left could change who wins."""
    second, first = sorted(wins_by_seat(settings, results))[-2:]
    left = settings.best_of - len(results)
    return left <= 0 or first - second > left


def leader(settings: Settings, results: Results) -> int | None:
    wins = wins_by_seat(settings, results)
    return wins.index(max(wins)) if wins.count(max(wins)) == 1 else None
