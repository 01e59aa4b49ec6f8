"""Where the campaign's missions are on its map. `python -m scripts.art` lays the road by them."""

from firetank.rules.geometry import Point

# fmt: off
STOPS: tuple[Point, ...] = (
    Point(26, 108), Point(52, 118), Point(73, 101), Point(48, 82), Point(70, 60),  # Desert
    Point(99, 66), Point(103, 95), Point(119, 117), Point(141, 100), Point(140, 70),  # Alpine
    Point(180, 74), Point(206, 64), Point(226, 82), Point(202, 98), Point(218, 120),  # City
    Point(250, 117), Point(278, 120), Point(297, 98), Point(262, 82), Point(274, 47),  # Volcano
)
"""The centre of each mission's node, in the order that they are played."""
# fmt: on
