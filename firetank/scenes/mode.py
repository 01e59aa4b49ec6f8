"""Setting up a match: the row of four modes, who plays, and for how long."""

from dataclasses import replace
from functools import cache, partial
from typing import Any

from pygame import Rect, Surface

from firetank.rules.buttons import Button
from firetank.rules.settings import BEST_OF, Commander, Mode
from firetank.scenes.characters import CHARACTERS
from firetank.scenes.choices import Choice, ChoiceScene, cycled
from firetank.scenes.scene import Game
from firetank.view import palette, posters, speech, widgets
from firetank.view.font import LARGE, SMALL
from firetank.view.hints import FIRE, LEFT_RIGHT, SKIP, UP_DOWN, Hint
from firetank.view.menu import Row
from firetank.view.pictures import blank, in_a_row, stamp
from firetank.view.stage import Actor, Depth, Stage

_ABOUT = {
    Mode.NORMAL: "Open hills and still air. Only your aim matters.",
    Mode.WIND: "The wind bends every shot, and changes each round.",
    Mode.BARRIER: "Black blocks stop shells and tanks.",
    Mode.HARD: "Wind and barriers together.",
}
_PANEL = Rect(4, 4, 312, 216)
_CARD = Rect(13, 28, 72, 76)
_ROWS = Rect(12, 108, 294, 72)
_ABOUT_AREA = Rect(12, 182, 296, 34)


class ModeScene(ChoiceScene):
    """The cards are its first choice, and the rows under them the rest."""

    name = "mode"

    def __init__(self, game: Game) -> None:
        background = posters.behind_a_panel()
        widgets.titled_panel(background, _PANEL, "CHOOSE A MODE")
        background.fill(palette.SHADE, (_ABOUT_AREA.topleft, (_ABOUT_AREA.width, 1)))
        super().__init__(game, Stage(background), _ROWS)
        self._settings = game.settings
        self._cards = {mode: Actor(self.stage, Depth.ON_PANEL) for mode in Mode}
        self._about = Actor(self.stage, Depth.ON_PANEL)
        self.show_hints(
            Hint(UP_DOWN, "Move"),
            Hint(LEFT_RIGHT, "Change"),
            Hint(FIRE, "Done"),
            Hint(SKIP, "Back"),
        )

    def choices(self) -> list[Choice]:
        settings = self._settings
        length = "One battle decides it." if settings.best_of == 1 else "A new field each battle."
        return [
            self._setting("MODE", "mode", list(Mode), "", _ABOUT[settings.mode]),
            *map(self._player, range(len(settings.players))),
            self._setting("BEST OF", "best_of", list(BEST_OF), str(settings.best_of), length),
        ]

    def press(self, button: Button) -> None:
        if button is Button.FIRE:
            self.game.sound.play("choose")
            self.game.choose(self._settings)
            self.game.pop()
        else:
            super().press(button)

    def show_choices(self) -> None:
        choices = self.choices()
        for number, (mode, actor) in enumerate(self._cards.items()):
            card = _card(mode, mode is self._settings.mode, has_the_arrow=self.chosen == 0)
            actor.show(card, topleft=_CARD.move(number * (_CARD.width + 2), 0).topleft)
        self.menu.show([Row(row.label, row.value, True) for row in choices[1:]], self.chosen - 1)
        self.explain(choices[self.chosen])

    def explain(self, choice: Choice) -> None:
        about = SMALL.render(choice.about, palette.SILVER)
        if choice.label.startswith("TANK"):
            seat = int(choice.label[-1]) - 1
            about = in_a_row(speech.portrait(self._settings.players[seat], seat), about, gap=6)
            self._about.show(about, midleft=_ABOUT_AREA.move(0, 1).midleft)
        else:
            self._about.show(about, center=_ABOUT_AREA.move(0, 1).center)

    def _setting(self, label: str, name: str, options: list[Any], shown: str, about: str) -> Choice:
        def adjust(step: int) -> None:
            value = cycled(options, getattr(self._settings, name), step)
            self._settings = replace(self._settings, **{name: value})

        return Choice(label, None, shown, adjust, about)

    def _player(self, seat: int) -> Choice:
        commander = self._settings.players[seat]
        adjust = partial(self._change_player, seat)
        return Choice(
            f"TANK {seat + 1}", None, commander.title(), adjust, CHARACTERS[commander].about
        )

    def _change_player(self, seat: int, step: int) -> None:
        players = list(self._settings.players)
        players[seat] = cycled(list(Commander), players[seat], step)
        self._settings = replace(self._settings, players=tuple(players))


@cache
def _card(mode: Mode, is_chosen: bool, *, has_the_arrow: bool) -> Surface:
    card = blank(*_CARD.size)
    frame = (palette.SPARK if has_the_arrow else palette.SILVER) if is_chosen else palette.SHADE
    widgets.rounded(card, frame, card.get_rect())
    stamp(card, posters.mode(mode), midtop=(_CARD.width // 2, 2))
    name = LARGE.render(mode.upper(), palette.INK if is_chosen else palette.SILVER)
    stamp(card, name, midbottom=(_CARD.width // 2, _CARD.height))
    return card
