"""The menu over a paused game."""

from collections.abc import Callable

from pygame import Surface

from firetank.scenes.choices import Choice, PanelScene, on_or_off
from firetank.scenes.help import HelpScene
from firetank.scenes.scene import Game
from firetank.view import widgets
from firetank.view.hud import BAND
from firetank.view.pictures import SCREEN


class PauseScene(PanelScene):
    name = "pause"
    back_hint = "Resume"

    def __init__(self, game: Game, behind: Surface, restart: Callable[[], None]) -> None:
        self._restart = restart
        behind = widgets.dimmed(behind, SCREEN.move(0, BAND.height))
        super().__init__(game, "PAUSED", width=148, behind=behind)

    def choices(self) -> list[Choice]:
        game = self.game
        return [
            Choice("RESUME", game.pop),
            Choice("RESTART", self._restart),
            Choice("HELP", game.opener(HelpScene)),
            Choice("SOUND", game.toggle_sound, on_or_off(not game.sound.is_muted)),
            Choice("QUIT TO MENU", game.return_to_menu),
        ]
