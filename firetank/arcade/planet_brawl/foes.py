"""How an enemy planet chases the hero, and when it strikes."""

from collections.abc import Sequence

from firetank.arcade.planet_brawl.kinds import Blow, Shape
from firetank.arcade.planet_brawl.planet import ATTACKING, Planet

NOTICE_DISTANCE = 125
MOST_ATTACKING = 2
"""A crowd takes turns, so that there is always somewhere to dodge to."""

_LONG_RANGE = 90
_ELBOW_ROOM = 52  # between the hero and a wall, for a planet to get behind
_QUEUE_GAP = 26
_QUEUE_LANES = (0, -20, 20)
_IN_LINE = 4  # pixels across the road


def take_sides(foes: Sequence[Planet], hero: Planet, gate: int) -> dict[Planet, int]:
    """Share them out before and behind the hero. Return each one's place in its queue."""
    nearest_first = sorted(foes, key=lambda foe: abs(foe.x - hero.x))
    sides = {foe: 1 if foe.x >= hero.x else -1 for foe in nearest_first}
    excess = sum(sides.values())
    crowded = 1 if excess > 0 else -1
    if _ELBOW_ROOM < hero.x < gate - _ELBOW_ROOM:
        spare = [
            foe
            for foe in reversed(nearest_first)
            if sides[foe] == crowded and next_blow(foe).shape is Shape.PUNCH
        ]
        spare.sort(key=lambda foe: foe.side == crowded)  # those already on their way keep going
        for foe in spare[: abs(excess) // 2]:
            sides[foe] = -crowded
    queues, places = {-1: 0, 1: 0}, {}
    for foe, side in sides.items():
        foe.side, places[foe] = side, queues[side]
        queues[side] += 1
    return places


def next_blow(foe: Planet) -> Blow:
    return foe.kind.blows[foe.blows_begun % len(foe.kind.blows)]


def chase(foe: Planet, hero: Planet, place: int, now: int) -> None:
    blow, gap = next_blow(foe), hero.x - foe.x
    if gap:
        foe.facing = 1 if gap > 0 else -1
    is_long = blow.shape is Shape.THROW or blow.shape is Shape.CHARGE
    distance = _LONG_RANGE if is_long else foe.kind.radius + blow.reach - 2
    lane = 0 if is_long and not foe.rest else _QUEUE_LANES[place % len(_QUEUE_LANES)]
    if gap * foe.side > 0:  # it has to get past, so it goes round
        lane = _QUEUE_LANES[1 if foe.y < hero.y else 2]
    across = gap + foe.side * (distance + place * _QUEUE_GAP // (1 + is_long))
    foe.walk(across, hero.y + lane - foe.y, now)


def may_strike(foe: Planet, hero: Planet, foes: Sequence[Planet]) -> bool:
    if foe.rest:
        return False
    blow = next_blow(foe)
    in_line = blow.depth // 2 if foe.kind.is_heavy else _IN_LINE
    return (
        abs(hero.y - foe.y) <= in_line
        and abs(hero.x - foe.x) <= min(foe.kind.radius + blow.reach, NOTICE_DISTANCE)
        and sum(other.stance in ATTACKING for other in foes) < MOST_ATTACKING
    )
