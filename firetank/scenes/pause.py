"""The menu over a paused game."""

from collections.abc import Callable

from pygame import Rect, Surface

from firetank.scenes.choices import Choice, ChoiceScene
from firetank.scenes.help import HelpScene
from firetank.scenes.scene import Game
from firetank.view import widgets
from firetank.view.hints import FIRE, SKIP, UP_DOWN, Hint
from firetank.view.hud import BAND
from firetank.view.pictures import SCREEN
from firetank.view.stage import Stage

_PANEL = Rect(86, 62, 148, 122)


class PauseScene(ChoiceScene):
    name = "pause"

    def __init__(self, game: Game, behind: Surface, restart: Callable[[], None]) -> None:
        self._restart = restart
        background = widgets.dimmed(behind, SCREEN.move(0, BAND.height))
        room = widgets.titled_panel(background, _PANEL, "PAUSED")
        super().__init__(game, Stage(background), room)
        self.show_hints(Hint(UP_DOWN, "Move"), Hint(FIRE, "Choose"), Hint(SKIP, "Resume"))

    def choices(self) -> list[Choice]:
        game = self.game
        return [
            Choice("RESUME", game.pop),
            Choice("RESTART", self._restart),
            Choice("HELP", lambda: game.push(HelpScene(game))),
            Choice("SOUND", game.sound.toggle, "Off" if game.sound.is_muted else "On"),
            Choice("QUIT TO MENU", game.return_to_menu),
        ]
