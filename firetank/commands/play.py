"""Plain `firetank`: the game."""

from argparse import Namespace

from firetank.commands.session import run_on_screen
from firetank.scenes.scene import Game
from firetank.scenes.title import TitleScene


def run(options: Namespace) -> int:
    def begin(game: Game) -> None:
        title = TitleScene(game)
        if options.start:
            from firetank.scenes.versus import start_match

            game.scenes.append(title)
            start_match(game)
        else:
            game.push(title)

    return run_on_screen(options, begin)
