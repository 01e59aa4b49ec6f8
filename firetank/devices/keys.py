"""Which key is which button, and how other devices pass themselves off as keys."""

from collections.abc import Mapping

import pygame

from firetank.rules.buttons import Button

DEFAULT_KEYS: Mapping[int, Button] = {
    pygame.K_UP: Button.UP,
    pygame.K_w: Button.UP,
    pygame.K_DOWN: Button.DOWN,
    pygame.K_s: Button.DOWN,
    pygame.K_LEFT: Button.LEFT,
    pygame.K_a: Button.LEFT,
    pygame.K_RIGHT: Button.RIGHT,
    pygame.K_d: Button.RIGHT,
    pygame.K_SPACE: Button.FIRE,
    pygame.K_RETURN: Button.SKIP,
    pygame.K_KP_ENTER: Button.SKIP,
    pygame.K_ESCAPE: Button.PAUSE,
}

BUTTON_KEYS: Mapping[Button, int] = {button: -1 - index for index, button in enumerate(Button)}
"""A key code for each button that no keyboard has, so that rebinding keys cannot unwire a board."""

_SHORT_NAMES = {
    pygame.K_UP: "↑",
    pygame.K_DOWN: "↓",
    pygame.K_LEFT: "←",
    pygame.K_RIGHT: "→",
    pygame.K_RETURN: "Enter",
    pygame.K_ESCAPE: "Esc",
}


def post_key(key: int, *, down: bool, source: str) -> None:
    """Put a key event on pygame's queue. Safe from any thread."""
    kind = pygame.KEYDOWN if down else pygame.KEYUP
    pygame.event.post(pygame.event.Event(kind, key=key, source=source))


def post_button(button: Button, *, down: bool, source: str) -> None:
    post_key(BUTTON_KEYS[button], down=down, source=source)


def key_names(keys: Mapping[int, Button]) -> dict[Button, str]:
    """Return what is printed on the first key of each button."""
    return {button: _name(key) for key, button in reversed(list(keys.items()))}


def _name(key: int) -> str:
    return _SHORT_NAMES.get(key) or pygame.key.name(key).title()
