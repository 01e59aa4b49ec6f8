"""Plain `firetank`: the game."""

from argparse import Namespace

from firetank.commands.session import run_on_screen
from firetank.scenes.battle import BattleScene
from firetank.scenes.scene import Game
from firetank.scenes.title import TitleScene


def run(options: Namespace) -> int:
    def begin(game: Game) -> None:
        if options.start:
            game.scenes.append(TitleScene(game))
            game.push(BattleScene(game, game.take_settings()))
        else:
            game.push(TitleScene(game))

    return run_on_screen(options, begin)
