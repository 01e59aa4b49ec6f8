"""Panels, bars and headings, which give every screen the same look."""

from functools import cache

from pygame import Rect, Surface

from firetank.view import palette
from firetank.view.font import LARGE
from firetank.view.palette import Colour
from firetank.view.pictures import SCREEN, blank, from_rows, outlined, solid, stamp


def rounded(onto: Surface, colour: Colour, area: Rect) -> None:
    onto.fill(colour, area.inflate(-2, 0))
    onto.fill(colour, area.inflate(0, -2))


def panel(onto: Surface, area: Rect, edge: Colour = palette.IRON) -> None:
    rounded(onto, palette.INK, area.move(0, 2))
    rounded(onto, palette.INK, area)
    rounded(onto, edge, area.inflate(-2, -2))
    rounded(onto, palette.PANEL, area.inflate(-4, -4))


def titled_panel(onto: Surface, area: Rect, title: str) -> Rect:
    """Draw a panel under a coloured heading. Return the room that is left in it."""
    panel(onto, area)
    heading = Rect(area.x + 1, area.y + 1, area.width - 2, 19)
    rounded(onto, palette.EMBER, heading)
    onto.fill(palette.FLAME, (heading.x + 1, heading.y, heading.width - 2, 1))
    onto.fill(palette.WOUND, (heading.x, heading.bottom - 1, heading.width, 1))
    stamp(onto, outlined(LARGE.render(title)), midtop=(area.centerx, heading.y + 3))
    return Rect(area.x + 8, heading.bottom + 6, area.width - 16, area.bottom - heading.bottom - 12)


def dimmed(picture: Surface, area: Rect = SCREEN) -> Surface:
    """Return a copy with every other pixel dark, for a panel to stand out on."""
    copy = picture.copy()
    copy.blit(_mesh(), area, area)
    return copy


@cache
def _mesh() -> Surface:
    pair = from_rows(["p." * (SCREEN.width // 2), ".p" * (SCREEN.width // 2)])
    mesh = blank(*SCREEN.size)
    for y in range(0, SCREEN.height, 2):
        mesh.blit(pair, (0, y))
    return mesh


class Bar:
    """A picture of a quantity, filled from the left."""

    def __init__(self, size: tuple[int, int], full: int) -> None:
        self.picture = solid(*size)
        self._inside = self.picture.get_rect().inflate(-2, -2)
        self._full = full
        self.picture.fill(palette.SHADE, self._inside)

    def fill(self, amount: int, light: Colour, body: Colour, shade: Colour) -> None:
        x, y, _, height = self._inside
        width = self._pixels(amount)
        self.picture.fill(body, (x, y, width, height))
        self.picture.fill(light, (x, y, width, 1))
        self.picture.fill(shade, (x, y + height - 1, width, 1))

    def mark(self, amount: int) -> None:
        x, height = self._pixels(amount), self.picture.get_height()
        self.picture.fill(palette.INK, (x + 1, 0, 1, height))
        self.picture.fill(palette.TEXT, (x, 0, 1, height))

    def _pixels(self, amount: int) -> int:
        """Round up, so that the last point of anything still shows."""
        return -(-amount * self._inside.width // self._full)
