"""Reads a level, and makes sure that it can be won."""

from dataclasses import replace
from pathlib import Path

from firetank.arcade.grid.cells import Cell
from firetank.arcade.low_battery.rules import BATTERY, LETTERS, LIGHTS, START, Level
from firetank.arcade.low_battery.solver import GaveUpError, Solver, distances, ways_on
from firetank.storage.levelfile import LevelFile, Place, text_of

MOST_COLUMNS, MOST_ROWS = 48, 32
MOST_BATTERIES = 40
LONGEST_NAME, LONGEST_HINT = 24, 90

UNPROVED = "the check gave up, with too many routes to try. The power may not last."
_ONE_EACH = {START: "start", "R": "red light", "G": "green light", "B": "blue light"}


def read_level(path: Path) -> Level:
    """Raises BadFileError with every problem that the file has."""
    file = LevelFile(path, ("name", "hint"))
    name = file.get("name", text_of(LONGEST_NAME), path.stem)
    hint = file.get("hint", text_of(LONGEST_HINT), "")
    file.check_drawing(LETTERS, columns=MOST_COLUMNS, rows=MOST_ROWS)
    level = Level(name, tuple(file.drawing), hint)
    if file.drawing:
        _check_counts(file)
        _check_ways(file, level)
    file.finish()
    try:
        if not Solver(level.grid()).solve():
            cause = f"the power runs out on every way to the three lights. Add a '{BATTERY}'."
            file.complain(cause, file.find(START)[0])
    except GaveUpError:
        return replace(level, warnings=(UNPROVED,))
    file.finish()
    return level


def _check_counts(file: LevelFile) -> None:
    for letter, what in _ONE_EACH.items():
        places = file.find(letter)
        if not places:
            file.complain(f"there is no {what}. Mark it with '{letter}'.")
        for place in places[1:]:
            file.complain(f"this is another {what}, and a level has only one.", place)
    if len(batteries := file.find(BATTERY)) > MOST_BATTERIES:
        cause = f"there are {len(batteries)} batteries, and the most is {MOST_BATTERIES}."
        file.complain(cause, batteries[MOST_BATTERIES])


def _check_ways(file: LevelFile, level: Level) -> None:
    grid = level.grid()
    for start in file.find(START)[:1]:
        reached = distances(Cell(*start), ways_on(grid).__getitem__)
        for light in grid.find(LIGHTS):
            if light not in reached:
                cause = f"walls or holes cut the {_ONE_EACH[grid[light]]} off from the start."
                file.complain(cause, Place(light.x, light.y))
