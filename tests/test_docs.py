"""The manual agrees with the game."""

from scripts import weapon_table


def test_the_weapon_table_is_up_to_date():
    is_current = weapon_table.PAGE.read_text(encoding="utf-8") == weapon_table.page()
    assert is_current, "run `python -m scripts.weapon_table`"
