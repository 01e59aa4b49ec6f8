"""Which legs of a four-leg switch are joined, and why diagonal legs are the ones to wire."""

from scripts.wiring import colours
from scripts.wiring.svg import Picture, Point

PANEL = 220
LEG = Point(22, 58)
"""From the centre of the switch to the tip of a leg."""


def switch_legs() -> Picture:
    picture = Picture("The legs of a four-leg switch", 4 * PANEL, 290)
    top_left, bottom_right = Point(-LEG.x, -LEG.y), LEG

    centre = _panel(picture, 0, "At rest", "Legs opposite each other\nare always joined.")
    _draw_switch(picture, centre)

    centre = _panel(picture, 1, "Pressed", "All four legs\nare joined.")
    _draw_switch(picture, centre, is_pressed=True)

    words = "Diagonal legs work whichever\nway the switch is turned."
    centre = _panel(picture, 2, "Right", words, colours.GOOD)
    _draw_switch(picture, centre)
    _draw_wires(picture, centre, top_left, bottom_right)

    words = "These two are one piece of\nmetal: always pressed."
    centre = _panel(picture, 3, "Wrong", words, colours.WARNING)
    _draw_switch(picture, centre)
    _draw_wires(picture, centre, top_left, Point(-LEG.x, LEG.y))
    return picture


def _panel(picture: Picture, number: int, title: str, words: str, ink: str = colours.INK) -> Point:
    centre = Point(PANEL * (number + 0.5), 135)
    picture.text(centre.moved(down=-108), title, 17, ink, bold=True)
    picture.tile(centre, PANEL - 30, 170, colours.PLASTIC, rx=6, stroke=colours.RULE)
    picture.tile(centre, PANEL - 30, 22, "#cdc7b4")
    picture.text(centre.moved(-72), "gap", 12, colours.FAINT)
    picture.text(centre.moved(down=108), words, 14)
    return centre


def _draw_switch(picture: Picture, centre: Point, *, is_pressed: bool = False) -> None:
    """Draw it as if it were see-through."""
    picture.tile(centre, 96, 96, "#33373d", rx=7)
    picture.disc(centre, 38, "#555b64")
    for x in (-LEG.x, LEG.x):
        pair = [centre.moved(x, -LEG.y), centre.moved(x, LEG.y)]
        picture.line(pair, colours.INK, 9)
        picture.line(pair, colours.GOLD, 7)
    hinge, contact = centre.moved(-LEG.x), centre.moved(LEG.x)
    picture.line([hinge, contact if is_pressed else centre.moved(8, -20)], colours.GOLD, 5)
    picture.line([contact, contact.moved(-8)], colours.GOLD, 5)


def _draw_wires(picture: Picture, centre: Point, signal: Point, ground: Point) -> None:
    for leg, name in ((signal, "to the pin"), (ground, "to ground")):
        tip = centre.moved(*leg)
        picture.disc(tip, 8, "none", stroke=colours.INK, stroke_width=2.5)
        picture.text(tip.moved(down=17 if leg.y > 0 else -17), name, 13, bold=True)
