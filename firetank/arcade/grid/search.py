"""Finding ways through mazes, and making them. A state may be a cell, or anything else."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

from firetank.rules.dice import Dice

State = TypeVar("State", bound=Hashable)


def explore(
    start: State, onward: Callable[[State], Iterable[State]]
) -> Iterator[tuple[State, State]]:
    """Yield each state that can be reached, nearest first, with the one that it is reached from."""
    seen, waiting = {start}, deque([start])
    yield start, start
    while waiting:
        state = waiting.popleft()
        for following in onward(state):
            if following not in seen:
                seen.add(following)
                waiting.append(following)
                yield following, state


def shortest_way(
    start: State, onward: Callable[[State], Iterable[State]], is_goal: Callable[[State], bool]
) -> list[State] | None:
    """Return the states from the start to the nearest goal, both included."""
    came_from = {}
    for state, before in explore(start, onward):
        came_from[state] = before
        if is_goal(state):
            way = [state]
            while way[-1] != start:
                way.append(came_from[way[-1]])
            return way[::-1]
    return None


def carve(
    start: State, neighbours: Callable[[State], Iterable[State]], dice: Dice
) -> Iterator[tuple[State, State]]:
    """Yield the passages of a depth-first maze, which joins every state to the start just once."""
    seen, trail = {start}, [start]
    while trail:
        if fresh := [state for state in neighbours(trail[-1]) if state not in seen]:
            chosen = fresh[dice.roll(0, len(fresh) - 1)]
            yield trail[-1], chosen
            seen.add(chosen)
            trail.append(chosen)
        else:
            trail.pop()
