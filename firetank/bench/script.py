"""What the benchmark plays. It presses the real buttons, and names each frame by what it shows."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import repeat
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from firetank.commands.session import new_game
from firetank.devices.keys import post_button
from firetank.devices.sound import Sound
from firetank.rules.battle import Battle, Phase
from firetank.rules.buttons import Button
from firetank.rules.settings import Mode
from firetank.scenes.battle import BattleScene
from firetank.scenes.scene import Game
from firetank.scenes.title import TitleScene
from firetank.storage.config import Config
from firetank.storage.shelf import Shelf

Script = Iterator[str]
"""Takes a step after each frame: it may press buttons, and yields the name of what was drawn."""

UNCOUNTED = ""
_CHARGE_TICKS = (78, 84, 70, 90)  # one a turn: they give hits, near misses and wide ones


@contextmanager
def scratch_game(seed: int, *, muted: bool = True) -> Iterator[Game]:
    """Yield a game at its title screen, which stores nothing in the player's folders."""
    pygame.display.init()
    pygame.event.clear()
    with (
        TemporaryDirectory() as folder,
        closing(Shelf(Path(folder))) as shelf,
        closing(Sound(muted=muted)) as sound,
    ):
        game = new_game(Namespace(mode=Mode.WIND, seed=seed), Config(), shelf, sound)
        game.push(TitleScene(game))
        yield game


def menu(_game: Game) -> Script:
    yield UNCOUNTED
    yield from repeat("menu", 120)


def battle(game: Game) -> Script:
    scene = BattleScene(game, game.take_settings())
    game.push(scene)
    yield from repeat(UNCOUNTED, 2)
    for ticks in _CHARGE_TICKS:
        yield from repeat("waiting", 120)
        yield from hold(Button.UP, 30, "aiming")
        yield from hold(Button.FIRE, ticks, "aiming")
        yield from shot(scene.battle)


def hold(button: Button, ticks: int, name: str) -> Script:
    post_button(button, down=True, source="bench")
    yield from repeat(name, ticks)
    post_button(button, down=False, source="bench")
    yield name


def shot(battle: Battle, flight: str = "flight", explosion: str = "explosion") -> Script:
    while battle.phase is Phase.FLYING:
        yield flight
    while battle.phase is Phase.BETWEEN_TURNS:
        yield explosion


SCRIPTS = (menu, battle)
