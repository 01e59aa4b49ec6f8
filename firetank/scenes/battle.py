"""A match being played: buttons go to the rules, and events come back to be shown and heard."""

from firetank.devices.controls import Controls
from firetank.rules import events, tuning
from firetank.rules.buttons import Button, Buttons
from firetank.rules.match import Match
from firetank.rules.settings import Settings
from firetank.scenes.battle_sounds import voice
from firetank.scenes.commentary import words_for
from firetank.scenes.pause import PauseScene
from firetank.scenes.result import ResultScene
from firetank.scenes.scene import Game, Scene
from firetank.storage import story
from firetank.view.battlefield import Battlefield
from firetank.view.hints import FIRE, LEFT_RIGHT, PAUSE, SKIP, UP_DOWN, Hint
from firetank.view.stage import Animation

HOLD_TO_PAUSE_TICKS = tuning.TICKS_PER_SECOND
_HIT_PAUSE_TICKS = 5  # the picture stands still for a moment, which gives a hit its weight
_LAST_LOOK_TICKS = 45


class BattleScene(Scene):
    name = "battle"

    def __init__(self, game: Game, settings: Settings) -> None:
        self.match = Match.generate(settings)
        self._view = Battlefield(self.match)
        super().__init__(game, self._view.stage)
        self._has_begun = False
        self._skip_held_ticks = 0
        self._show_usual_hints()

    def enter(self) -> None:
        self.game.sound.play_music("battle")
        if not self._has_begun:
            self._has_begun = True
            story.tell_start(self.match.settings)
            story.tell(self.match.announce_turn())

    def tick(self, controls: Controls) -> None:
        held = controls.held
        self._skip_held_ticks = self._skip_held_ticks + 1 if Button.SKIP in held else 0
        if Button.PAUSE in held or self._skip_held_ticks >= HOLD_TO_PAUSE_TICKS:
            self._pause()
        else:
            self._play(held)

    def lose_focus(self) -> None:
        self._pause()

    def _play(self, held: Buttons) -> None:
        for event in self.match.tick(held):
            story.tell(event)
            voice(event, self.game.sound)
            self._view.show(event)
            self._react(event)
            if words := words_for(event):
                self.notice.say(words)
        self._view.tick()

    def _react(self, event: events.Event) -> None:
        match event:
            case events.ChargeStarted():
                self.notice.hide()
                self.show_hints(Hint(FIRE, "Let go to fire"), Hint(SKIP, "Cancel"))
            case events.ChargeDropped() | events.Fired():
                self._show_usual_hints()
            case events.Hit():
                self.stage.hold_still(_HIT_PAUSE_TICKS)
            case events.MatchOver():
                self.stage.play(self._finish())

    def _show_usual_hints(self) -> None:
        if self.game.caps.are_keys:
            last = [Hint(SKIP, "Skip"), Hint(PAUSE, "Pause")]
        else:  # some boards have no PAUSE button
            last = [Hint(SKIP, "Skip (hold to pause)")]
        self.show_hints(Hint(LEFT_RIGHT, "Drive"), Hint(UP_DOWN, "Aim"), Hint(FIRE, "Fire"), *last)

    def _pause(self) -> None:
        self._skip_held_ticks = 0
        self._play(frozenset({Button.PAUSE}))  # which drops a charge, and a skip half made
        self.game.sound.play("back")
        self.game.push(PauseScene(self.game, self.stage.photograph(), self._restart))

    def _finish(self) -> Animation:
        yield _LAST_LOOK_TICKS
        result = ResultScene(self.game, self.match, self.stage.photograph(), self._rematch)
        self.game.open_from_menu(result)

    def _restart(self) -> None:
        self.game.open_from_menu(BattleScene(self.game, self.match.settings))

    def _rematch(self) -> None:
        self.game.open_from_menu(BattleScene(self.game, self.game.take_settings()))
