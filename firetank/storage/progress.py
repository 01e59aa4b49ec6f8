"""The player's best on each level, the top tens, and an endless run in progress."""

from dataclasses import dataclass, field
from typing import Annotated

from firetank.storage.files import Format

TOP = 10
NAME_LENGTH = 6

Count = Annotated[int, range(10**12)]


@dataclass(frozen=True)
class Best:
    """Each is the best of any attempt, so they need not all be from the same one."""

    stars: Annotated[int, range(4)] = 0
    shots: Count = 0
    ticks: Count = 0


@dataclass
class Progress:
    levels: dict[str, Best] = field(default_factory=dict)
    """By game and file name, as `campaign/01-first-shot`. Only levels that were won."""
    tips: list[str] = field(default_factory=list)
    """Those that are given once, and have been."""

    def note(self, level: str, new: Best) -> None:
        old = self.levels.get(level, new)
        self.levels[level] = Best(
            max(old.stars, new.stars), min(old.shots, new.shots), min(old.ticks, new.ticks)
        )


@dataclass(frozen=True)
class Score:
    run: int
    """Tells one run from another, so that a run has one line however often it is saved."""
    name: str
    points: Count
    stage: Count


@dataclass
class Scores:
    tables: dict[str, list[Score]] = field(default_factory=dict)
    """By game, the highest first."""
    last_name: str = "PLAYER"

    def enter(self, game: str, score: Score) -> None:
        table = self.tables.get(game, [])
        if any(each.run == score.run and each.points == score.points for each in table):
            table = [score if each.run == score.run else each for each in table]
        else:
            table = [*(each for each in table if each.run != score.run), score]
        self.tables[game] = sorted(table, key=lambda each: -each.points)[:TOP]


PROGRESS = Format("progress", 1, Progress)
SCORES = Format("scores", 1, Scores)
