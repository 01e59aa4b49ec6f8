"""Opens the devices, plays until the player leaves, and gives the devices back."""

import logging
import os
import signal
from argparse import Namespace
from contextlib import ExitStack, closing

from firetank.app import App
from firetank.devices.controls import Controls
from firetank.devices.display import open_display
from firetank.devices.gpio import GpioButtons
from firetank.devices.keys import DEFAULT_KEYS, key_names
from firetank.devices.sound import Sound
from firetank.rules.settings import Mode, Settings
from firetank.scenes.battle import BattleScene
from firetank.scenes.scene import Game
from firetank.scenes.title import TitleScene
from firetank.view.hints import Caps

log = logging.getLogger(__name__)


def play(options: Namespace) -> int:
    seed = int.from_bytes(os.urandom(3)) if options.seed is None else options.seed
    with ExitStack() as devices:
        display = open_display(options.display, scale=options.scale, fullscreen=options.fullscreen)
        devices.enter_context(closing(display))
        sound = devices.enter_context(closing(Sound(muted=options.mute)))
        caps = Caps(None if display.is_handheld else key_names(DEFAULT_KEYS))
        game = Game(Controls(), sound, caps, Settings(Mode(options.mode), seed))
        app = App(game, display)
        _leave_on_signals(app)
        if options.start:
            game.scenes.append(TitleScene(game))
            game.push(BattleScene(game, game.take_settings()))
        else:
            game.push(TitleScene(game))
        app.draw()

        buttons = devices.enter_context(closing(GpioButtons()))
        buttons.open()  # only now, because it is slow and the picture should not wait for it
        app.pollers.append(buttons.poll)
        app.run()
    log.info("exit")
    return 0


def _leave_on_signals(app: App) -> None:
    """By default these end the process at once, with the console still in graphics mode."""
    for name in ("SIGTERM", "SIGHUP", "SIGINT"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: app.stop())
