"""The row of four modes."""

from dataclasses import replace

from pygame import Rect, Surface

from firetank.devices.controls import Controls
from firetank.rules.buttons import Button
from firetank.rules.settings import Mode
from firetank.scenes.scene import BACK, Game, Scene
from firetank.view import palette, posters, widgets
from firetank.view.font import LARGE
from firetank.view.hints import FIRE, LEFT_RIGHT, SKIP, Hint
from firetank.view.pictures import blank, sprite, stamp
from firetank.view.stage import Actor, Depth, Stage

_MODES = list(Mode)
_MOVES = {Button.LEFT: -1, Button.RIGHT: 1}
_ABOUT = {
    Mode.NORMAL: "Open hills and still air.\nOnly your aim matters.",
    Mode.WIND: "The wind bends every shot,\nand changes each round.",
    Mode.BARRIER: "Black blocks stop shells and tanks.\nShoot over them, or through the gap.",
    Mode.HARD: "Wind and barriers together.\nFor gunners who have seen it all.",
}
_PANEL = Rect(4, 26, 312, 174)
_CARD = Rect(0, 0, 72, 90)


class ModeScene(Scene):
    name = "mode"

    def __init__(self, game: Game) -> None:
        background = posters.behind_a_panel()
        self._room = widgets.titled_panel(background, _PANEL, "CHOOSE A MODE")
        super().__init__(game, Stage(background))
        self._mode = game.settings.mode
        self._cards = {mode: Actor(self.stage, Depth.ON_PANEL) for mode in Mode}
        self._pictures = {mode: posters.mode(mode) for mode in Mode}
        self._arrow = Actor(self.stage, Depth.ON_PANEL)
        self._about = Actor(self.stage, Depth.ON_PANEL)
        self.show_hints(Hint(LEFT_RIGHT, "Move"), Hint(FIRE, "Choose"), Hint(SKIP, "Back"))
        self._show()

    def tick(self, controls: Controls) -> None:
        button = controls.pressed
        if button in _MOVES:
            self.game.sound.play("move")
            self._mode = _MODES[(_MODES.index(self._mode) + _MOVES[button]) % len(_MODES)]
            self._show()
        elif button is Button.FIRE:
            self.game.sound.play("choose")
            self.game.settings = replace(self.game.settings, mode=self._mode)
            self.game.profile.set(mode=self._mode)
            self.game.pop()
        elif button in BACK:
            self.go_back()

    def _show(self) -> None:
        for number, (mode, card) in enumerate(self._cards.items()):
            corner = self._room.x + 1 + number * (_CARD.width + 2), self._room.y + 2
            card.show(self._card(mode), topleft=corner)
        x, y = self._cards[self._mode].rect.midbottom
        self._arrow.show(sprite("battle", "overhead"), midtop=(x, y + 1))
        about = LARGE.paragraph(_ABOUT[self._mode], self._room.width, centred=True)
        self._about.show(about, midbottom=self._room.move(0, -2).midbottom)

    def _card(self, mode: Mode) -> Surface:
        is_chosen = mode is self._mode
        card = blank(*_CARD.size)
        widgets.rounded(card, palette.SPARK if is_chosen else palette.SHADE, _CARD)
        stamp(card, self._pictures[mode], midtop=(_CARD.centerx, 2))
        name = LARGE.render(mode.upper(), palette.INK if is_chosen else palette.SILVER)
        stamp(card, name, midbottom=(_CARD.centerx, _CARD.bottom - 1))
        return card
