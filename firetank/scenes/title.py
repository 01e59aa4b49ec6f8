"""The title screen and its menu."""

from pygame import Rect

from firetank.scenes.battle import BattleScene
from firetank.scenes.choices import Choice, ChoiceScene
from firetank.scenes.help import HelpScene
from firetank.scenes.mode import ModeScene
from firetank.scenes.more import MoreScene
from firetank.scenes.scene import Game
from firetank.view import posters, widgets
from firetank.view.menu import ROW_HEIGHT
from firetank.view.stage import Stage

_ROWS = Rect(99, 0, 122, 0)
_ROWS_BOTTOM = 214


class TitleScene(ChoiceScene):
    name = "menu"
    back_hint = "Go to EXIT"

    def __init__(self, game: Game) -> None:
        self.game = game
        height = len(self.choices()) * ROW_HEIGHT
        rows = Rect(_ROWS.x, _ROWS_BOTTOM - height, _ROWS.width, height)
        background = posters.title()
        widgets.panel(background, rows.inflate(10, 10))
        super().__init__(game, Stage(background), rows)

    def choices(self) -> list[Choice]:
        game = self.game
        return [
            Choice("START", lambda: game.push(BattleScene(game, game.take_settings()))),
            Choice("MODE", game.opener(ModeScene), game.settings.mode.title()),
            Choice("MORE", game.opener(MoreScene)),
            Choice("HELP", game.opener(HelpScene)),
            Choice("EXIT", game.exit),
        ]

    def enter(self) -> None:
        super().enter()
        self.game.sound.play_music("title")

    def go_back(self) -> None:
        """Only point at EXIT, so that one press too many cannot close the game."""
        self.game.sound.play("back")
        self.chosen = len(self.choices()) - 1
