"""Grows the mazes, which get larger as a run goes on."""

from collections.abc import Iterator
from typing import TypeVar

from firetank.arcade.grid.cells import COMPASS, Cell, Grid
from firetank.arcade.grid.search import carve, explore
from firetank.rules.dice import Dice

Item = TypeVar("Item")

WALL, FLOOR, START = "#", " ", "@"

_FIRST_ROOMS, _MOST_ROOMS = Cell(7, 4), Cell(15, 11)
_ROOMS_A_LOOP = 5


def grow_maze(level: int, dice: Dice) -> Grid:
    """Carve a depth-first maze, and knock out some more walls so that it has loops."""
    across = min(_FIRST_ROOMS.x + level - 1, _MOST_ROOMS.x)
    down = min(_FIRST_ROOMS.y + level - 1, _MOST_ROOMS.y)
    grid = Grid([WALL * (2 * across + 1)] * (2 * down + 1), outside=WALL)

    def rooms_beside(room: Cell) -> Iterator[Cell]:
        return filter(grid.__contains__, (room.plus(step).plus(step) for step in COMPASS))

    start = Cell(2 * dice.roll(0, across - 1) + 1, 2 * dice.roll(0, down - 1) + 1)
    for room, onward in carve(start, rooms_beside, dice):
        grid[onward] = grid[Cell((room.x + onward.x) // 2, (room.y + onward.y) // 2)] = FLOOR
    partitions = [
        cell
        for cell in grid.find(WALL)
        if (cell.x + cell.y) % 2 and 0 < cell.x < 2 * across and 0 < cell.y < 2 * down
    ]
    for cell in pick(partitions, across * down // _ROOMS_A_LOOP, dice):
        grid[cell] = FLOOR
    grid[start] = START
    return grid


def reachable(grid: Grid, start: Cell) -> Iterator[Cell]:
    """Yield the other cells that can be flown to, nearest first."""

    def onward(cell: Cell) -> Iterator[Cell]:
        return (each for each in map(cell.plus, COMPASS) if grid[each] != WALL)

    return (cell for cell, _ in explore(start, onward) if cell != start)


def pick(items: list[Item], count: int, dice: Dice) -> list[Item]:
    left = list(items)
    return [left.pop(dice.roll(0, len(left) - 1)) for _ in range(count)]
