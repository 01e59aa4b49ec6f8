"""Paints the field: a theme's sky, and the ground as the rules have it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from firetank.rules.ground import BEDROCK, WIDTH, Ground
from firetank.rules.landscape import BLOCK
from firetank.view.palette import INK, LOAM
from firetank.view.pictures import SCREEN, from_png, sprite

THEMES = ("desert", "alpine", "city", "volcano")

_GROWTH = 6  # rows of the topsoil picture that stand above the ground, such as grass
_SCORCH = 4  # pixels from a hole that its blast has marked
_EVERY_OTHER_ROW = int("01" * BEDROCK, 2)


class Theme(NamedTuple):
    backdrop: Surface
    earth: Surface
    topsoil: Surface


@lru_cache(maxsize=1)
def load_theme(name: str) -> Theme:
    return Theme(
        from_png("themes", name, "backdrop.png"),
        from_png("themes", name, "earth.png"),
        from_png("themes", name, "topsoil.png", see_through=True),
    )


class Field:
    """Keeps `picture` true to the ground. Dirt that has gone since the start leaves a scorch."""

    def __init__(self, theme: str, ground: Ground) -> None:
        self._theme = load_theme(theme)
        self._ground = ground
        self._unspoilt = list(ground.dirt)
        self._painted = list(ground.dirt)
        self.picture = self._theme.backdrop.copy()
        self.picture.blit(self._theme.earth, (0, BEDROCK), (0, BEDROCK, WIDTH, SCREEN.height))
        for x in range(WIDTH):
            self._paint_dirt(x)
        self._paint_barriers()

    def refresh(self) -> Rect:
        """Paint again wherever the ground has changed, and return that area."""
        dirt = self._ground.dirt
        if dirt == self._painted:
            return Rect(0, 0, 0, 0)
        columns = [x for x in range(WIDTH) if dirt[x] != self._painted[x]]
        rows = 0
        for x in columns:
            rows |= dirt[x] ^ self._painted[x]
        self._painted = list(dirt)

        top = _first_row(rows)
        area = Rect(columns[0], top, columns[-1] + 1 - columns[0], rows.bit_length() - top)
        area = area.inflate(2 * _SCORCH, 2 * _GROWTH).clip(0, 0, WIDTH, BEDROCK)
        self.picture.set_clip(area)
        self.picture.blit(self._theme.backdrop, area, area)
        for x in range(area.left, area.right):
            self._paint_dirt(x)
            self._paint_scorch(x)
        self._paint_barriers()
        self.picture.set_clip(None)
        return area

    def _paint_dirt(self, x: int) -> None:
        surface = _first_row(self._unspoilt[x])
        crust = surface - _GROWTH
        for top, height in _runs(self._painted[x]):
            self.picture.blit(self._theme.earth, (x, top), (x, top, 1, height))
            start = crust if top == surface else max(top, surface)
            topsoil = (x, start - crust, 1, max(top + height - start, 0))
            self.picture.blit(self._theme.topsoil, (x, start), topsoil)

    def _paint_scorch(self, x: int) -> None:
        dirt = self._painted[x]
        speckles = self._near_a_hole(x, _SCORCH) & _EVERY_OTHER_ROW << x % 2
        for colour, rows in (
            (LOAM, speckles | self._near_a_hole(x, 2)),
            (INK, self._near_a_hole(x, 1)),
        ):
            for top, height in _runs(dirt & rows):
                self.picture.fill(colour, (x, top, 1, height))

    def _near_a_hole(self, x: int, pixels: int) -> int:
        """Return the column's rows that are within so many steps of missing dirt."""
        near = 0
        for away in range(pixels + 1):
            near |= near << 1 | near >> 1
            for column in (max(x - away, 0), min(x + away, WIDTH - 1)):
                near |= self._unspoilt[column] & ~self._painted[column]
        return near

    def _paint_barriers(self) -> None:
        block = sprite("battle", "block")
        for box in self._ground.barriers:
            for x in range(box.left, box.right + 1, BLOCK):
                for y in range(box.top, box.bottom + 1, BLOCK):
                    self.picture.blit(block, (x, y), (0, 0, box.right + 1 - x, box.bottom + 1 - y))


def _first_row(rows: int) -> int:
    return (rows & -rows).bit_length() - 1 if rows else BEDROCK


def _runs(rows: int) -> Iterator[tuple[int, int]]:
    """Yield the top and height of each unbroken run of rows in a mask."""
    while rows:
        top = _first_row(rows)
        height = _first_row(~(rows >> top))
        yield top, height
        rows &= -1 << top + height
