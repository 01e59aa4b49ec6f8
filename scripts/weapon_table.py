"""Writes the tables in docs/arsenal.md from the catalogue: `python -m scripts.weapon_table`."""

from pathlib import Path

from firetank.rules.catalogue import ITEMS, WEAPONS
from firetank.rules.wares import Ware, Weapon

PAGE = Path(__file__).parents[1] / "docs" / "arsenal.md"
_MARK = "<!-- The rest is written by scripts/weapon_table.py. -->\n"


def page() -> str:
    lines = [
        *("", "## Weapons", ""),
        "Damage is for a direct hit by one shell, bomblet or flame, and is nothing at the reach.",
        *("", "| Weapon | What it does | Price | Damage | Reach |", "|---|---|---|---|---|"),
        *(f"{_row(weapon)} {_force(weapon)} |" for weapon in WEAPONS.values()),
        *("", "## Items", "", "| Item | What it does | Price |", "|---|---|---|"),
        *map(_row, ITEMS.values()),
    ]
    return PAGE.read_text(encoding="utf-8").partition(_MARK)[0] + _MARK + "\n".join(lines) + "\n"


def _row(ware: Ware) -> str:
    price = f"{ware.price} for {ware.pack}" if ware.price else "free"
    return f"| `{ware.name}` | {ware.about} | {price} |"


def _force(weapon: Weapon) -> str:
    damage, reach, *_ = weapon.blast
    return f"{damage or '-'} | {reach if reach > 1 else '-'}"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
