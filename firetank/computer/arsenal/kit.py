"""When to use each item. The guide is weighed with the weapons, in `attack`."""

from collections.abc import Callable, Mapping

from firetank.computer.arsenal import digging, errands
from firetank.computer.minds.mind import Mind
from firetank.computer.sight import Sight
from firetank.computer.thought import Thought, at_once
from firetank.rules import tuning

_WORRYING_HP = 70  # one good shot from a dear weapon takes about this much
_DOOMED_HP = 40
_SPENT_SHIELD = tuning.SHIELD_HP // 4
_ERRAND_FUEL = 35
_LOOKING_WORK = 15

Need = Callable[[Mind, Sight], Thought[bool]]


def next_item(mind: Mind, sight: Sight, used: set[str]) -> Thought[str | None]:
    """Return an item that it carries, needs now, and has not used in this turn."""
    for name, is_needed in _NEEDS.items():
        if name in sight.me.stock and name not in used and (yield from is_needed(mind, sight)):
            return name
        yield _LOOKING_WORK
    return None


def _needs_repair(_mind: Mind, sight: Sight) -> Thought[bool]:
    is_hurt = sight.me.hp <= min(_WORRYING_HP, tuning.START_HP - tuning.REPAIR_HP)
    return at_once(is_hurt and sight.round < tuning.SUDDEN_DEATH_ROUND)


def _needs_shield(_mind: Mind, sight: Sight) -> Thought[bool]:
    me = sight.me
    return at_once(me.shield <= (_SPENT_SHIELD if me.hp <= _DOOMED_HP else 0))


def _needs_parachute(mind: Mind, sight: Sight) -> Thought[bool]:
    """It is lost when the battle ends, so it stays in the tray until the ground may go."""
    me = sight.me
    is_at_risk = mind.is_ranged(sight) or me.hp <= _WORRYING_HP
    return at_once(is_at_risk and not me.has_parachute)


def _needs_fuel(mind: Mind, sight: Sight) -> Thought[bool]:
    has_errand = sight.is_by_a_mine(sight.me) or errands.nearest_crate(sight) is not None
    return at_once(sight.me.fuel <= max(mind.low_fuel, _ERRAND_FUEL if has_errand else 0))


def _needs_teleport(mind: Mind, sight: Sight) -> Thought[bool]:
    me = sight.me
    if mind.is_ranged(sight) and me.hp + me.shield <= _DOOMED_HP:
        return True
    if sight.is_by_a_mine(me):
        return (yield from errands.away_from_mines(sight, me.facing)) is None
    return (yield from digging.way_out(sight)) is not None


_NEEDS: Mapping[str, Need] = {
    "repair": _needs_repair,
    "shield": _needs_shield,
    "parachute": _needs_parachute,
    "fuel-can": _needs_fuel,
    "teleport": _needs_teleport,
}
