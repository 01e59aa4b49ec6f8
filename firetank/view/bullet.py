"""The Bullet sprite: a shell in flight, and the trail that it leaves."""

from firetank.rules.ballistics import Shell
from firetank.rules.geometry import Point, clamp
from firetank.view.hud import BAND
from firetank.view.pictures import SCREEN, sprite
from firetank.view.stage import Actor, Depth, Stage

_TICKS_TO_A_DOT = 5


class Trail:
    """The dots of one player's last shot."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._dots: dict[Actor, Point] = {}

    def extend(self, to: Point) -> None:
        dot = Actor(self._stage, Depth.TRAIL)
        dot.show(sprite("battle", "trail"), center=to)
        self._dots[dot] = to

    def show_faintly(self) -> None:
        for dot, place in self._dots.items():
            dot.show(sprite("battle", "faint"), center=place)

    def hide(self) -> None:
        for dot in self._dots:
            dot.hide()

    def clear(self) -> None:
        while self._dots:
            self._dots.popitem()[0].kill()


class Bullet(Actor):
    def __init__(self, stage: Stage, shell: Shell, trail: Trail) -> None:
        super().__init__(stage, Depth.EFFECT)
        self._shell = shell
        self._trail = trail
        self._ticks = 0
        self._picture = sprite("battle", "shell")

    def update(self) -> None:
        """Follow the shell for one tick."""
        x, y = place = self._shell.position
        if y < BAND.bottom:
            x = clamp(x, 5, SCREEN.right - 6)
            self.show(sprite("battle", "overhead"), midtop=(x, BAND.bottom + 1))
            return
        self.show(self._picture, center=place)
        self._ticks += 1
        if self._ticks % _TICKS_TO_A_DOT == 0:
            self._trail.extend(place)
