"""Reads Fire Tank's own levels: the campaign's, and those that people write."""

import re
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path

from firetank.assets import asset
from firetank.rules import level as letters
from firetank.rules import tuning
from firetank.rules.catalogue import FOR_SALE
from firetank.rules.level import Crew, Level
from firetank.rules.mission import THEMES, Goal, Mission
from firetank.rules.settings import MOST_TANKS, Commander, Rules, Settings, Walls
from firetank.rules.smoothing import COLUMNS, ROWS
from firetank.storage.folders import levels_folder
from firetank.storage.levelfile import LevelFile, Value, one_of, text_of, whole_number

_KEYS = (
    *("name", "hint", "goal", "theme", "wind", "opponents", "weapons", "par"),
    *("their weapons", "crates", "fuel", "walls", "dirt", "coach"),
)
_WARES = {ware.name: ware.name for ware in FOR_SALE}
_OPPONENTS: dict[str, Commander] = {
    str(each): each for each in Commander if each is not Commander.HUMAN
}
_NIGHT = "night"
_CALM: int | str = 0
_CHANGING, _GUSTY = "changing", "gusty"
_YES_OR_NO = {"yes": True, "no": False}


def campaign_paths() -> list[Path]:
    return sorted(asset("levels", "campaign").glob("*.txt"))


def own_level_paths(game: str = "") -> list[Path]:
    """Return the files in the user's levels folder, or in a side game's folder inside it."""
    try:
        files = [path for path in (levels_folder() / game).iterdir() if path.is_file()]
    except OSError:
        return []
    return sorted(path for path in files if path.name[0] != "." and path.name[-1] != "~")


def read_level(path: Path) -> Level:
    """Raises BadFileError with every problem that the file has."""
    file = LevelFile(path, _KEYS)
    file.check_drawing(letters.LETTERS, columns=COLUMNS, rows=ROWS)
    opponents: list[tuple[Commander, int]] = []
    opponents = file.get("opponents", _counted(_OPPONENTS, "opponent", tuning.START_HP), opponents)
    count = _check_tanks(file, len(opponents))
    opponents += [(Commander.ROOKIE, 0)] * (count - 1 - len(opponents))
    ours, theirs = (_stock(file, key) for key in ("weapons", "their weapons"))
    fuel = file.get("fuel", whole_number(1, tuning.MAX_FUEL), tuning.START_FUEL)
    crews = [Crew(tuning.START_HP, fuel, ours)]
    crews += [Crew(hp or tuning.START_HP, tuning.START_FUEL, theirs) for _, hp in opponents]
    name = file.get("name", text_of(40), path.stem[:40])
    wind = file.get("wind", _wind, _CALM)
    level = Level(
        name,
        file.get("hint", text_of(160), ""),
        Settings(
            seed=zlib.crc32(name.encode(errors="replace")),
            players=(Commander.HUMAN, *(commander for commander, _ in opponents))[:MOST_TANKS],
            rules=Rules.ARSENAL if ours or theirs or file.find("C") else Rules.CLASSIC,
            walls=file.get("walls", one_of({str(w): w for w in Walls}, "kind of wall"), Walls.OPEN),
            loose_dirt=file.get(
                "dirt", one_of({"loose": True, "firm": False}, "kind of dirt"), False
            ),
            gusts=wind == _GUSTY,
            mission=_mission(file, None if isinstance(wind, str) else wind),
        ),
        crews,
        file.drawing,
        file.get("crates", one_of(_WARES, "weapon or item"), Level.crate),
        file.get("coach", one_of(_YES_OR_NO, "answer"), False),
    )
    _check_pairs(file)
    file.finish()
    _check_room(file, level)
    file.finish()
    return level


def _mission(file: LevelFile, wind: int | None) -> Mission:
    usual = Goal.TARGETS if file.find("T") else Goal.REACH if file.find("F") else Goal.DESTROY
    goal, limit = file.get("goal", _goal, (usual, 0))
    needed = {Goal.TARGETS: "T", Goal.REACH: "F"}.get(goal, "2")
    if file.drawing and not file.find(needed) and not file.has_problem_with("goal"):
        file.complain_of("goal", f"the goal is {goal}, but the drawing has no {needed!r}.")
    theme = file.get(
        "theme", one_of({name: name for name in (*THEMES, _NIGHT)}, "theme"), THEMES[0]
    )
    usual_par = 50 if goal is Goal.SURVIVE else max(len(file.find("T")), 4)
    par = file.get("par", whole_number(1, 100), usual_par)
    return Mission(goal, limit, par, "city" if theme == _NIGHT else theme, theme == _NIGHT, wind)


def _goal(text: str) -> tuple[Goal, int]:
    """Reads `targets in 5 shots` and `survive 6 rounds`, and their first word and number alone."""
    goal = one_of({str(goal): goal for goal in Goal}, "goal")(text.split()[0])
    numbers = re.findall(r"-?\d+", text)
    if goal is Goal.SURVIVE and not numbers:
        raise ValueError("say for how long, as in 'survive 6 rounds'.")
    if numbers and goal in (Goal.DESTROY, Goal.REACH):
        raise ValueError(f"{goal} takes no number. For stars, use par.")
    return goal, whole_number(1, tuning.SUDDEN_DEATH_ROUND - 2)(numbers[0]) if numbers else 0


def _wind(text: str) -> int | str:
    if not text[0].isalpha():
        return whole_number(-tuning.MAX_WIND, tuning.MAX_WIND)(text)
    kinds: dict[str, int | str] = {"none": _CALM, _CHANGING: _CHANGING, _GUSTY: _GUSTY}
    return one_of(kinds, "kind of wind")(text)


def _stock(file: LevelFile, key: str) -> dict[str, int]:
    stock: dict[str, int] = {}
    nothing: list[tuple[str, int]] = []
    for name, count in file.get(
        key, _counted(_WARES | {"shell": ""}, "weapon or item", 99), nothing
    ):
        stock[name] = stock.get(name, 0) + (count or 1)
    stock.pop("", None)  # every tank has the plain shell
    return stock


def _counted(
    options: Mapping[str, Value], what: str, most: int
) -> Callable[[str], list[tuple[Value, int]]]:
    """Reads a list such as `fan 2, shield`. A missing number is 0."""

    def read(text: str) -> list[tuple[Value, int]]:
        found, causes = [], []
        for part in filter(None, map(str.strip, re.split("[,;]", text))):
            name, number = re.split(r"(?:\s+x|\s*)(?=\d+$)|$", part, maxsplit=1)
            try:
                if name.lower() != "none":
                    found.append(
                        (
                            one_of(options, what)(name),
                            whole_number(1, most)(number) if number else 0,
                        )
                    )
            except ValueError as error:
                causes.append(str(error))
        if causes:
            raise ValueError(*causes)
        return found

    return read


def _check_tanks(file: LevelFile, named: int) -> int:
    """Return how many tanks there are."""
    places = [file.find(letter) for letter in letters.TANKS]
    count = max((seat + 1 for seat, found in enumerate(places) if found), default=1)
    for letter, found in zip(letters.TANKS[:count], places, strict=False):
        if not found and file.drawing:
            file.complain(
                f"the drawing has no tank {letter}. Yours is 1, and the rest follow in order."
            )
        for extra in found[1:]:
            file.complain(f"there is already a tank {letter}.", extra)
    if named > count - 1 and file.drawing:
        file.complain_of("opponents", f"{named} are named, but {count - 1} are in the drawing.")
    return count


def _check_pairs(file: LevelFile) -> None:
    for letter in "Oo":
        if len(found := file.find(letter)) not in (0, 2):
            file.complain(
                f"wormholes come in pairs, and there are {len(found)} of {letter!r}.", found[-1]
            )
    for key, door in ("KD", "kd"):
        keys, doors = file.find(key), file.find(door)
        if doors and not keys:
            file.complain(f"this door has no key {key!r}.", doors[0])
        if keys and not doors:
            file.complain(f"this key has no door {door!r}.", keys[0])


def _check_room(file: LevelFile, level: Level) -> None:
    battle = level.begin().battle
    for tank in battle.tanks:
        place = file.find(letters.TANKS[tank.seat])[0]
        if any(tank.hull.overlaps(barrier) for barrier in battle.ground.barriers):
            file.complain("this tank is in a barrier. It needs three letters by two.", place)
        if any(tank.hull.overlaps(other.hull) for other in battle.tanks[: tank.seat]):
            file.complain("this tank is on top of another. Leave two letters between.", place)
