"""The game's 32 colours, each exact in RGB565 so that a panel shows what a window does."""

from typing import NamedTuple


class Colour(NamedTuple):
    """Red, green and blue, each from 0 to 255."""

    red: int
    green: int
    blue: int


# Outlines, panels and text
INK = Colour(8, 8, 16)
PANEL = Colour(24, 24, 49)
SHADE = Colour(49, 52, 82)
IRON = Colour(82, 89, 123)
STEEL = Colour(148, 170, 189)
SILVER = Colour(189, 190, 222)
TEXT = Colour(255, 255, 255)

# Damage and fire
WOUND = Colour(115, 24, 49)
HP = Colour(222, 48, 57)
GLOW = Colour(255, 125, 115)
EMBER = Colour(222, 85, 41)
FLAME = Colour(255, 170, 41)
SPARK = Colour(255, 190, 74)
FLASH = Colour(255, 255, 189)

# Ground and what grows on it
LOAM = Colour(57, 36, 41)
SOIL = Colour(115, 60, 49)
CLAY = Colour(156, 97, 57)
SAND = Colour(222, 170, 90)
PINE = Colour(24, 85, 74)
GRASS = Colour(57, 170, 74)
LEAF = Colour(148, 190, 82)

# Sky, distance and fuel
DEEP = Colour(41, 52, 123)
FUEL = Colour(49, 117, 222)
SKY = Colour(115, 178, 255)
HAZE = Colour(189, 255, 255)
DISTANCE = Colour(115, 125, 189)
NIGHT = Colour(49, 28, 74)
DUSK = Colour(90, 48, 115)
SUNSET = Colour(189, 85, 123)

# The second player's paint, and the marker of whose turn it is
ENAMEL = Colour(16, 170, 156)
GLINT = Colour(90, 255, 222)
MARKER = Colour(189, 97, 255)

CLEAR = Colour(255, 0, 255)
"""Marks a picture's see-through pixels. It never reaches the screen."""

# fmt: off
LETTERS = {
    "k": INK, "p": PANEL, "h": SHADE, "i": IRON, "s": STEEL, "v": SILVER, "#": TEXT,
    "w": WOUND, "r": HP, "c": GLOW, "e": EMBER, "o": FLAME, "y": SPARK, "f": FLASH,
    "l": LOAM, "b": SOIL, "a": CLAY, "d": SAND, "n": PINE, "g": GRASS, "m": LEAF,
    "u": DEEP, "F": FUEL, "S": SKY, "H": HAZE, "D": DISTANCE, "N": NIGHT, "U": DUSK, "R": SUNSET,
    "t": ENAMEL, "q": GLINT, "M": MARKER,
}
"""The letter that stands for each colour in the sheets under assets/. A dot is see-through."""
# fmt: on
