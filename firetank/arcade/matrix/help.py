"""Matrix's help page: a cube part explored, beside what its signs mean."""

from pygame import Surface

from firetank.arcade.matrix import signs
from firetank.arcade.matrix.chart import Chart, figure
from firetank.arcade.matrix.cube import RIGHT, random_cube
from firetank.arcade.matrix.rules import Journey, Way
from firetank.rules.buttons import Button
from firetank.rules.dice import Dice
from firetank.scenes.help import Page
from firetank.view import palette
from firetank.view.font import SMALL
from firetank.view.hints import Caps
from firetank.view.pictures import in_a_row, solid, sprite, stamp

_SIZE, _CHART_SIZE = (296, 130), (132, 130)
_ROW_HEIGHT = 18
_SEED = 3


def _picture(caps: Caps) -> Surface:
    picture, journey = solid(*_SIZE, palette.PANEL), Journey(random_cube(3, Dice(_SEED)))
    walked = (journey.cube.way_through() or [])[:-2]
    journey.explored.update(walked)
    journey.walker.put_at(walked[-1])
    chart = Chart(journey, _CHART_SIZE)
    picture.blit(chart.picture(), (0, 0))
    stamp(picture, figure("explorer"), center=chart.lens.place(journey.node))
    fire = caps.picture(Button.FIRE)
    rows = (
        ([signs.sign(RIGHT, Way.OPEN)], "Open"),
        ([signs.sign(RIGHT, Way.ONE_WAY)], "Open, with no way back"),
        ([signs.sign(RIGHT, Way.BLOCKED)], "Blocked"),
        ([caps.picture(Button.SKIP), sprite("matrix", "wormhole-1")], "Take a wormhole"),
        ([fire], "Switch Y and Z"),
        ([fire, SMALL.render("+"), caps.picture(Button.LEFT, Button.RIGHT)], "Turn the cube"),
        ([fire, SMALL.render("+"), caps.picture(Button.SKIP)], "To the start"),
    )
    for number, (icons, words) in enumerate(rows):
        row = in_a_row(in_a_row(*icons, gap=2), SMALL.render(words, palette.SILVER), gap=5)
        stamp(picture, row, midleft=(_CHART_SIZE[0] + 8, 10 + number * _ROW_HEIGHT))
    return picture


HELP = Page(
    "MATRIX",
    _picture,
    "Find a way to the star in the far layer. Left and right move along X. Up and down move "
    "along Y or Z, whichever is lit.",
)
