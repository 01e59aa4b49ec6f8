"""Planet Brawl: a planet punches its way along a ring road, with its moons for fists."""

from firetank.arcade.cabinet import Cabinet
from firetank.arcade.planet_brawl.help import PAGE
from firetank.arcade.planet_brawl.level import read_level
from firetank.arcade.planet_brawl.scene import BrawlScene

CABINET = Cabinet("planet-brawl", PAGE, read_level, BrawlScene)
