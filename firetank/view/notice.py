"""One line that appears for a moment, to say why something happened."""

from firetank.view import palette, widgets
from firetank.view.font import SMALL
from firetank.view.palette import Colour
from firetank.view.pictures import SCREEN, blank, stamp
from firetank.view.stage import Actor, Animation, Depth, Stage

_TOP = 32
_TICKS_TO_NOTICE, _TICKS_A_LETTER = 50, 3


class Notice(Actor):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, Depth.NOTICE)

    @property
    def is_showing(self) -> bool:
        return bool(self.rect)

    def say(self, text: str, colour: Colour = palette.SPARK) -> None:
        self.stage.play(self._appear(text, colour))

    def _appear(self, text: str, colour: Colour) -> Animation:
        width = min(SMALL.width(text), SCREEN.width - 24)
        words = SMALL.paragraph(text, width, colour, centred=True)
        picture = blank(width + 14, words.get_height() + 10)
        widgets.panel(picture, picture.get_rect().inflate(0, -2).move(0, -1))
        stamp(picture, words, topleft=(7, 5))
        self.show(picture, midtop=(SCREEN.centerx, _TOP))
        yield _TICKS_TO_NOTICE + _TICKS_A_LETTER * len(text)
        if self.image is picture:  # or else a newer notice has taken its place
            self.hide()
