"""Frog Escape: hop past guns and spikes to the lily pad."""

from firetank.arcade.cabinet import Cabinet
from firetank.arcade.frog_escape.help import HELP
from firetank.arcade.frog_escape.reader import read_garden
from firetank.arcade.frog_escape.scene import FrogScene

CABINET = Cabinet("frog-escape", HELP, read_garden, FrogScene)
