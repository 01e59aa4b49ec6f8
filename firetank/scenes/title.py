"""The title screen and its menu.

It imports each screen only on opening it, so that the first frame waits for none of them.
"""

from pygame import Rect

from firetank.devices.controls import Controls
from firetank.rules.tuning import TICKS_PER_SECOND
from firetank.scenes.choices import Choice, ChoiceScene
from firetank.scenes.scene import Game
from firetank.view import posters, widgets
from firetank.view.menu import ROW_HEIGHT
from firetank.view.stage import Stage

IDLE_TICKS = 40 * TICKS_PER_SECOND

_ROWS = Rect(99, 0, 122, 0)
_ROWS_BOTTOM = 216


class TitleScene(ChoiceScene):
    name = "menu"
    back_hint = "Go to EXIT"

    def __init__(self, game: Game) -> None:
        self.game = game
        self._idle_ticks = 0
        height = len(self.choices()) * ROW_HEIGHT
        rows = Rect(_ROWS.x, _ROWS_BOTTOM - height, _ROWS.width, height)
        background = posters.title()
        widgets.panel(background, rows.inflate(10, 10))
        super().__init__(game, Stage(background), rows)

    def choices(self) -> list[Choice]:
        game = self.game
        return [
            Choice("START", self._start),
            Choice("CAMPAIGN", self._open_campaign),
            Choice("MODE", self._open_mode, game.settings.mode.title()),
            Choice("MORE", self._open_more),
            Choice("HELP", self._open_help),
            Choice("EXIT", game.exit),
        ]

    def enter(self) -> None:
        super().enter()
        self.game.sound.play_music("title")
        self._idle_ticks = 0

    def tick(self, controls: Controls) -> None:
        self._idle_ticks = 0 if controls.held else self._idle_ticks + 1
        if self._idle_ticks >= IDLE_TICKS:
            self._show_demo()
        else:
            super().tick(controls)

    def go_back(self) -> None:
        """Only point at EXIT, so that one press too many cannot close the game."""
        self.game.sound.play("back")
        self.chosen = len(self.choices()) - 1

    def _start(self) -> None:
        from firetank.scenes.start import start

        start(self.game)

    def _show_demo(self) -> None:
        from firetank.scenes.demo import start_idle_demo

        start_idle_demo(self.game)

    def _open_campaign(self) -> None:
        from firetank.scenes.campaign import CampaignScene

        self.game.push(CampaignScene(self.game))

    def _open_mode(self) -> None:
        from firetank.scenes.mode import ModeScene

        self.game.push(ModeScene(self.game))

    def _open_more(self) -> None:
        from firetank.scenes.more import MoreScene

        self.game.push(MoreScene(self.game))

    def _open_help(self) -> None:
        from firetank.scenes.help import HelpScene

        self.game.push(HelpScene(self.game))
