"""What the buttons are called."""

from firetank.rules.buttons import Button
from firetank.view.hints import Caps

HINT = "Hold FIRE, or tap SKIP. CEASEFIRE and fire stay."


def test_a_keyboard_player_is_told_the_keys():
    caps = Caps({Button.FIRE: "Space", Button.SKIP: "Enter"})
    assert caps.reworded(HINT) == "Hold Space, or tap Enter. CEASEFIRE and fire stay."


def test_the_boards_buttons_keep_their_names():
    assert Caps().reworded(HINT) == HINT
