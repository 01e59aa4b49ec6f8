"""A battle being played: buttons go to the rules, and events come back to be shown and heard."""

from firetank.devices.controls import Controls
from firetank.referee import Referee
from firetank.rules import events, tuning
from firetank.rules.buttons import NO_BUTTONS, Button, Buttons
from firetank.rules.settings import Settings
from firetank.scenes.field import FieldScene
from firetank.scenes.names import player_name
from firetank.scenes.pause import PauseScene
from firetank.scenes.result import ResultScene, ScoreScene
from firetank.scenes.scene import Game
from firetank.scenes.slow_motion import SlowMotionScene, find_winning_shot
from firetank.storage import story
from firetank.storage.library import Keeper, Library
from firetank.view.hints import FIRE, LEFT_RIGHT, PAUSE, SKIP, UP_DOWN, Hint
from firetank.view.stage import Animation

HOLD_TO_PAUSE_TICKS = tuning.TICKS_PER_SECOND
FAST_FORWARD = 4  # ticks to a tick
_LAST_LOOK_TICKS = 45


def start_match(game: Game, settings: Settings | None = None) -> None:
    play_match(game, Referee.new(settings or game.take_settings()), Library(game.shelf).keeper())


def play_match(game: Game, referee: Referee, keeper: Keeper) -> None:
    game.open_from_menu(BattleScene(game, referee, keeper))


class BattleScene(FieldScene):
    name = "battle"

    def __init__(self, game: Game, referee: Referee, keeper: Keeper) -> None:
        super().__init__(game, referee.match, referee.record)
        self.referee = referee
        self._keeper = keeper
        self._has_begun = False
        self._skip_held_ticks = 0
        self._show_usual_hints()

    def enter(self) -> None:
        self.game.sound.play_music("battle")
        if not self._has_begun:
            self._has_begun = True
            story.tell_start(self.referee.match)
            self.notice.say(
                f"{player_name(self.record.settings, self.battle.turn.tank.seat)} first"
            )

    def tick(self, controls: Controls) -> None:
        held = controls.held
        self._skip_held_ticks = self._skip_held_ticks + 1 if Button.SKIP in held else 0
        if Button.PAUSE in held or self._skip_held_ticks >= HOLD_TO_PAUSE_TICKS:
            self._pause()
            return
        self._play(held)
        for _ in range(FAST_FORWARD - 1 if Button.FIRE in held else 0):
            if self.referee.is_computers_turn and self._is_playing:
                self.stage.tick()
                self._play(held)

    def lose_focus(self) -> None:
        self._pause()

    def react(self, event: events.Event) -> None:
        story.tell(event, self.referee.match)
        match event:
            case events.ChargeStarted() if not self.referee.is_computers_turn:
                self.show_hints(Hint(FIRE, "Let go to fire"), Hint(SKIP, "Cancel"))
            case events.ChargeDropped() | events.Fired() | events.TurnStarted():
                self._show_usual_hints()
            case events.BattleOver():
                self.stage.play(self._finish())

    @property
    def _is_playing(self) -> bool:
        return self.battle is self.referee.match.battle and self.record.ending is None

    def _play(self, held: Buttons) -> None:
        if self._is_playing:
            turns = self.referee.match.turns
            self.present(self.referee.tick(held))
            if self.referee.match.turns != turns:
                self._keeper.save(self.record)

    def _show_usual_hints(self) -> None:
        has_keys = self.game.caps.are_keys  # or else it may be a board with no PAUSE button
        if self.referee.is_computers_turn:
            pause = Hint(PAUSE, "Pause") if has_keys else Hint(SKIP, "Hold to pause")
            self.show_hints(Hint(FIRE, "Hold to hurry"), pause)
            return
        moves = Hint(LEFT_RIGHT, "Drive"), Hint(UP_DOWN, "Aim"), Hint(FIRE, "Fire")
        if has_keys:
            self.show_hints(*moves, Hint(SKIP, "Skip"), Hint(PAUSE, "Pause"))
        else:
            self.show_hints(*moves, Hint(SKIP, "Skip (hold to pause)"))

    def _pause(self) -> None:
        self._skip_held_ticks = 0
        if not self.referee.is_computers_turn:
            self._play(NO_BUTTONS | {Button.PAUSE})  # which drops a charge, and a skip half made
        self.game.sound.stop("charge")
        self.game.sound.play("back")
        self.game.push(PauseScene(self.game, self.stage.photograph(), self._restart))

    def _restart(self) -> None:
        start_match(self.game, self.record.settings)

    def _finish(self) -> Animation:
        yield _LAST_LOOK_TICKS
        game, match = self.game, self.referee.match
        self.notice.hide()
        behind = self.stage.photograph()
        if not match.is_over:
            game.open_from_menu(ScoreScene(game, match, behind, self._go_on))
            return
        result = ResultScene(game, match, behind, self._rematch)
        if shot := find_winning_shot(self.record):
            game.open_from_menu(SlowMotionScene(game, shot, then=result))
        else:
            game.open_from_menu(result)

    def _go_on(self) -> None:
        play_match(self.game, self.referee, self._keeper)

    def _rematch(self) -> None:
        start_match(self.game, self.game.take_settings(like=self.record.settings))
