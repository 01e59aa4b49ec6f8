"""One player's visit to the shop."""

from firetank.devices.controls import Controls
from firetank.rules.buttons import Button, Buttons
from firetank.rules.catalogue import WARES
from firetank.rules.shop import Shop
from firetank.scenes.battle import FAST_FORWARD
from firetank.scenes.battle_sounds import voice
from firetank.scenes.commentary import notice_for
from firetank.scenes.names import player_name
from firetank.scenes.pause import PauseButton
from firetank.scenes.playing import JUST_PAUSE, Playing
from firetank.scenes.scene import Scene
from firetank.view.hints import FIRE, SKIP, UP_DOWN, Hint
from firetank.view.shop import ShopView


class ShopScene(Scene):
    name = "shop"

    def __init__(self, playing: Playing, shop: Shop) -> None:
        self.shop = shop
        self._playing = playing
        self._settings = playing.referee.record.settings
        self._view = ShopView(shop, player_name(self._settings, shop.tank.seat))
        super().__init__(playing.game, self._view.stage)
        self._is_computers = playing.referee.is_computers_turn
        self._pause_button = PauseButton()
        self._explain()

    def enter(self) -> None:
        self.game.sound.play_music("title")

    def tick(self, controls: Controls) -> None:
        if self._pause_button.is_pressed(controls.held):
            self.lose_focus()
            return
        is_hurried = self._is_computers and Button.FIRE in controls.held
        for _ in range(FAST_FORWARD if is_hurried else 1):
            if not self.shop.is_over:
                self._play(controls.held)
        if self.shop.is_over:
            self._playing.go_on()

    def lose_focus(self) -> None:
        if not self._is_computers:
            self._play(JUST_PAUSE)
        self._playing.pause(self.stage.photograph())

    def _play(self, held: Buttons) -> None:
        happened = self._playing.tick(held)
        for event in happened:
            voice(event, self.game.sound)
            if words := notice_for(event, self._settings):
                self.notice.say(words)
        if happened:
            self._view.update()
            self._explain()

    def _explain(self) -> None:
        if self._is_computers:
            self.show_hints(Hint(FIRE, "Hold to hurry"), self.game.caps.pause_hint)
            return
        take = Hint(FIRE, "Buy" if self.shop.chosen in WARES else "Choose")
        undo = [Hint((Button.LEFT,), "Give back")] * (self.shop.chosen in self.shop.basket)
        self.show_hints(Hint(UP_DOWN, "Move"), take, *undo, Hint(SKIP, "Done"))
