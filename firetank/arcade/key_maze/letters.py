"""The letters that a key maze is drawn in."""

WALL, START, KEY, DOOR, EXIT, FLOOR = LETTERS = ("w", "s", "k", "d", "e", " ")
