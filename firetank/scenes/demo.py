"""Computer against computer, and the dim picture that an idle game comes to rest on."""

from collections.abc import Callable
from dataclasses import replace

from firetank.devices.controls import Controls
from firetank.referee import Referee
from firetank.rules import events
from firetank.rules.dice import Dice
from firetank.rules.playback import Playback
from firetank.rules.settings import Commander, Mode, Settings
from firetank.scenes.scene import Game, Scene
from firetank.scenes.watching import WatchingScene
from firetank.storage import story
from firetank.view import palette, widgets
from firetank.view.hints import FIRE, SKIP, Hint
from firetank.view.pictures import SCREEN, solid, sprite, stamp
from firetank.view.stage import Stage

_STARS = (Commander.VETERAN, Commander.ACE, Commander.LEGEND)


def demo_settings(seed: int) -> Settings:
    dice = Dice.apart(seed)
    players = tuple(_STARS[(dice.roll(0, 1) + seat) % len(_STARS)] for seat in (0, 1))
    return replace(Settings(seed=seed), mode=list(Mode)[dice.roll(0, 3)], players=players)


class DemoScene(WatchingScene):
    name = "demo"

    def __init__(self, game: Game, source: Playback | Referee, then: Callable[[], None]) -> None:
        super().__init__(game, source)
        self._then = then
        self.explain()

    def enter(self) -> None:
        super().enter()
        story.tell_start(self.source.match)

    def tick(self, controls: Controls) -> None:
        if controls.pressed:
            self.game.sound.stop("charge")
            self.go_back()
        elif self.is_finished:
            self._then()
        else:
            self.advance()

    def explain(self) -> None:
        self.show_hints(Hint(FIRE + SKIP, "Leave the demo"))

    def react(self, event: events.Event) -> None:
        super().react(event)
        story.tell(event, self.source.match)


class AsleepScene(Scene):
    """Still and silent, so that the panel, its bus and the speaker all rest."""

    name = "asleep"

    def __init__(self, game: Game) -> None:
        night = solid(*SCREEN.size)
        stamp(night, sprite("logo", "logo"), center=SCREEN.move(0, -10).center)
        super().__init__(game, Stage(widgets.dimmed(night, colour=palette.INK)))
        self.show_hints(Hint(FIRE + SKIP, "Wake up"))

    def enter(self) -> None:
        self.game.sound.play_music(None)

    def tick(self, controls: Controls) -> None:
        if controls.pressed:
            self.game.pop()


def start_idle_demo(game: Game) -> None:
    referee = Referee.new(demo_settings(game.settings.seed + 1000))
    game.push(DemoScene(game, referee, then=lambda: game.open_from_menu(AsleepScene(game))))
