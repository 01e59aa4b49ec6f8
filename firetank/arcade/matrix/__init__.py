"""Matrix: feel your way through a cube of nodes."""

from firetank.arcade.cabinet import Cabinet
from firetank.arcade.matrix.cube import Cube
from firetank.arcade.matrix.help import HELP
from firetank.arcade.matrix.lobby import lobby_rows
from firetank.arcade.matrix.reader import read_cube
from firetank.arcade.matrix.scene import MatrixScene

CABINET: Cabinet[Cube] = Cabinet(
    "matrix", HELP, read_cube, MatrixScene, lambda game, leave: lobby_rows(game, CABINET, leave)
)
