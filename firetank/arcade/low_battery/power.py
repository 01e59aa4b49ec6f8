"""What power buys: how long it lasts, how fast the robot goes and how far it sees."""

FULL = 10_000
PERCENT = FULL // 100
LOW = 25 * PERCENT

RESTING_DRAIN = 2  # a tick
DRIVING_DRAIN = 6  # a tick
BATTERY_GIVES = 50 * PERCENT
MINE_TAKES = 25 * PERCENT

STEP_TICKS = (20, 17, 15, 13, 12)
"""In each gear, from nearly flat to full."""
REACH_PIXELS = (36, 40, 44, 48, 52, 56, 60, 64, 68, 72, 76, 80)
"""Of the headlight. The least still shows the two cells ahead."""


def gear(power: int) -> int:
    return _share(power, len(STEP_TICKS))


def step_ticks(power: int) -> int:
    return STEP_TICKS[gear(power)]


def reach(power: int) -> int:
    return REACH_PIXELS[_share(power, len(REACH_PIXELS))]


def percent(power: int) -> int:
    """Round up, so that it reads 0 only when it is."""
    return -(-power // PERCENT)


def recharged(power: int) -> int:
    return min(power + BATTERY_GIVES, FULL)


def _share(power: int, parts: int) -> int:
    return power * parts // (FULL + 1)
