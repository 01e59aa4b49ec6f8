"""A column of choices, with an arrow at one of them."""

from collections.abc import Sequence

from pygame import Rect, Surface

from firetank.view import palette, widgets
from firetank.view.font import LARGE
from firetank.view.pictures import solid, sprite, stamp
from firetank.view.stage import Actor, Depth, Stage

ROW_HEIGHT = 18


class Menu:
    """Each row is a sprite, so that moving the arrow sends only two rows to the panel."""

    def __init__(self, stage: Stage, area: Rect, rows: int) -> None:
        self._area = area
        self._rows = [Actor(stage, Depth.ON_PANEL) for _ in range(rows)]
        self._shown: list[tuple[str, str, bool] | None] = [None] * rows

    def show(self, labels: Sequence[tuple[str, str]], chosen: int) -> None:
        """Each label is a name, and a value to show at the right, which may be empty."""
        for number, (name, value) in enumerate(labels):
            look = name, value, number == chosen
            if look != self._shown[number]:
                self._shown[number] = look
                corner = self._area.x, self._area.y + number * ROW_HEIGHT
                self._rows[number].show(self._picture(*look), topleft=corner)

    def _picture(self, name: str, value: str, is_chosen: bool) -> Surface:
        row = solid(self._area.width, ROW_HEIGHT, palette.PANEL)
        if is_chosen:
            widgets.rounded(row, palette.SHADE, row.get_rect())
            stamp(row, sprite("interface", "arrow"), midleft=(4, ROW_HEIGHT // 2))
        row.blit(LARGE.render(name, palette.SPARK if is_chosen else palette.SILVER), (17, 4))
        if value:
            colour = palette.TEXT if is_chosen else palette.STEEL
            stamp(row, LARGE.render(value, colour), topright=(self._area.width - 6, 4))
        return row
