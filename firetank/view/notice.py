"""One line that appears for a moment, to say why something happened."""

from pygame import Surface

from firetank.rules.tuning import TICKS_PER_SECOND
from firetank.view import widgets
from firetank.view.pictures import SCREEN
from firetank.view.stage import Actor, Animation, Depth, Stage

_TOP = 32
_TICKS_TO_NOTICE, _TICKS_A_LETTER = 50, 3


class Notice(Actor):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, Depth.NOTICE)

    @property
    def is_showing(self) -> bool:
        return bool(self.rect)

    def say(self, text: str, *, stays: bool = False) -> None:
        picture = widgets.label(text)
        self.show(picture, midtop=(SCREEN.centerx, _TOP))
        if not stays:
            self.stage.play(self._fade(picture, _TICKS_TO_NOTICE + _TICKS_A_LETTER * len(text)))

    def show_for(self, picture: Surface, *, seconds: int) -> None:
        self.show(picture, midtop=(SCREEN.centerx, _TOP))
        self.stage.play(self._fade(picture, seconds * TICKS_PER_SECOND))

    def _fade(self, picture: Surface, ticks: int) -> Animation:
        yield ticks
        if self.image is picture:  # or else a newer notice has taken its place
            self.hide()
