"""Walking a grid one cell at a time, in a way that never snags on a corner."""

from collections.abc import Callable, Mapping

from firetank.arcade.grid.cells import EAST, NORTH, SOUTH, WEST, Cell
from firetank.rules.buttons import Button, Buttons
from firetank.rules.geometry import Point

WAYS: Mapping[Button, Cell] = {
    Button.UP: NORTH,
    Button.DOWN: SOUTH,
    Button.LEFT: WEST,
    Button.RIGHT: EAST,
}

_STEPS_REMEMBERED = 2
_FIRST_STEP_TICKS = 12  # a press shorter than this is one step, however quick the steps are


class Walker:
    """It goes on while a direction is held, and remembers a turn that is pressed early."""

    def __init__(self, cell: Cell, *, ticks_a_step: int) -> None:
        self.ticks_a_step = ticks_a_step
        """A change counts from the next step."""
        self.ways = WAYS
        self.facing = SOUTH
        self.steps = 0
        self.bumped: Cell | None = None
        """What a fresh press could not enter on this tick."""
        self._held: dict[Button, int] = {}  # the ticks that each has lasted, the newest last
        self.put_at(cell)

    @property
    def is_walking(self) -> bool:
        return self.cell != self.next

    @property
    def nearest(self) -> Cell:
        return self.next if 2 * self.ticks_gone >= self.step_ticks else self.cell

    def put_at(self, cell: Cell) -> None:
        self.cell = self.next = cell
        self.ticks_gone, self.step_ticks = 0, self.ticks_a_step
        self._wish: Button | None = None
        self._wish_steps = 0

    def middle(self, size: int) -> Point:
        """Return where it is, in pixels, on cells of that size."""
        x, y = (
            size * start + size // 2 + size * (end - start) * self.ticks_gone // self.step_ticks
            for start, end in zip(self.cell[:2], self.next[:2], strict=True)
        )
        return Point(x, y)

    def tick(self, held: Buttons, may_enter: Callable[[Cell], bool]) -> Cell | None:
        """Return the cell that it arrives in on this tick, if any."""
        self.bumped = None
        self._held = {button: ticks + 1 for button, ticks in self._held.items() if button in held}
        for button in self.ways:
            if button in held and button not in self._held:
                self._held[button] = 1
                self._wish, self._wish_steps = button, _STEPS_REMEMBERED
        if not self.is_walking and not self._set_off(may_enter):
            return None
        self.ticks_gone += 1
        if self.ticks_gone < self.step_ticks:
            return None
        self.cell, self.ticks_gone = self.next, 0
        self.steps += 1
        return self.cell

    def _set_off(self, may_enter: Callable[[Cell], bool]) -> bool:
        wish = self._wish
        holding = [button for button, ticks in self._held.items() if ticks > _FIRST_STEP_TICKS]
        for button in filter(None, (wish, *reversed(holding))):
            if may_enter(self.cell.plus(self.ways[button])):
                self._wish_steps -= 1
                self._wish = wish if button is not wish and self._wish_steps >= 0 else None
                if button is wish and holding and wish in self._held:  # a turn on the run
                    self._held[wish] += _FIRST_STEP_TICKS
                self.facing = self.ways[button]
                self.next, self.step_ticks = self.cell.plus(self.facing), self.ticks_a_step
                return True
        if wish:
            self.facing, self._wish = self.ways[wish], None
            self.bumped = self.cell.plus(self.facing)
        return False
