"""Low Battery: in the dark, a robot must switch on three lights before its power goes."""

from firetank.arcade.cabinet import Cabinet
from firetank.arcade.low_battery.help import HELP
from firetank.arcade.low_battery.reader import read_level
from firetank.arcade.low_battery.scene import LowBatteryScene

CABINET = Cabinet("low-battery", HELP, read_level, LowBatteryScene)
