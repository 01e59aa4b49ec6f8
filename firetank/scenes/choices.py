"""A scene that is a column of choices."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect

from firetank.devices.controls import Controls
from firetank.rules.buttons import Button
from firetank.scenes.scene import BACK, Game, Scene
from firetank.view.menu import Menu
from firetank.view.stage import Stage

_MOVES = {Button.UP: -1, Button.DOWN: 1}


class Choice(NamedTuple):
    label: str
    action: Callable[[], object]
    value: str = ""


class ChoiceScene(Scene):
    def __init__(self, game: Game, stage: Stage, area: Rect) -> None:
        super().__init__(game, stage)
        self.chosen = 0
        self._menu = Menu(stage, area, len(self.choices()))

    @abstractmethod
    def choices(self) -> Sequence[Choice]:
        """Return the rows as they stand now."""

    def enter(self) -> None:
        self.show_choices()

    def tick(self, controls: Controls) -> None:
        button = controls.pressed
        if button in _MOVES:
            self.game.sound.play("move")
            self.chosen = (self.chosen + _MOVES[button]) % len(self.choices())
        elif button is Button.FIRE:
            self.game.sound.play("choose")
            self.choices()[self.chosen].action()
        elif button in BACK:
            self.go_back()
        if button:
            self.show_choices()

    def show_choices(self) -> None:
        self._menu.show([(row.label, row.value) for row in self.choices()], self.chosen)
