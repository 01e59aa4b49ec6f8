"""Reads a maze of the player's own, in which a run can begin."""

from pathlib import Path

from firetank.arcade.fruit_bat.mazes import START, WALL, reachable
from firetank.arcade.fruit_bat.rules import Garden
from firetank.arcade.grid.cells import Grid
from firetank.storage.levelfile import LevelFile, text_of

MOST_COLUMNS = MOST_ROWS = 80
FEWEST_CELLS = 3
_LONGEST_NAME, _LONGEST_HINT = 40, 120
_OTHER_SPELLINGS = str.maketrans("ws", WALL + START)


def read_garden(path: Path) -> Garden:
    """Raises BadFileError with every problem that the file has."""
    file = LevelFile(path, ("name", "hint"))
    name = file.get("name", text_of(_LONGEST_NAME), "")
    hint = file.get("hint", text_of(_LONGEST_HINT), "")
    file.check_drawing("w#s@ ", columns=MOST_COLUMNS, rows=MOST_ROWS)
    rows = tuple(row.translate(_OTHER_SPELLINGS) for row in file.drawing)
    starts = file.find("s@")
    if rows and not starts:
        file.complain("there is no start. Mark one with 's' or '@'.")
    for extra in starts[1:]:
        file.complain("this is another start, and there must be just one.", extra)
    if starts:
        grid = Grid(rows, outside=WALL)
        if len(list(reachable(grid, grid.find(START)[0]))) < FEWEST_CELLS:
            cause = f"the bat is walled in. It needs {FEWEST_CELLS} cells of floor to fly to."
            file.complain(cause, starts[0])
    file.finish()
    return Garden(name, hint, rows)
