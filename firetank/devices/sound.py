"""Effects and music as the game asks for them. No call waits for the sound device."""

import logging
import time
from collections.abc import Callable

from firetank.devices.mixer import Mixer
from firetank.worker import Job, Worker

STALE_SECONDS = 0.25
"""An effect this late no longer belongs to what is on the screen."""
CLOSING_SECONDS = 0.5
"""How long leaving the game waits for each worker."""

log = logging.getLogger(__name__)


class Sound:
    """Hands each request to one of two workers, so that loading music delays no effect.

    The device is opened at the first request, and never while muted.
    """

    def __init__(self, *, muted: bool = False, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._mixer = Mixer()
        self.is_muted = muted
        self._workers = {} if muted else _start_workers()
        self._music: str | None = None
        self._volumes: dict[str, float] = {}

    def toggle(self) -> None:
        """Mute, or take up the music again."""
        if self.is_muted:
            self.is_muted = False
            self._workers = self._workers or _start_workers()
            if self._volumes:
                self.set_volumes(**self._volumes)
            self._ask_for_music(self._music)
        else:
            self._ask("music", lambda: self._mixer.play_music(None))
            self.is_muted = True

    def play(self, name: str) -> None:
        """Play assets/sounds/NAME.wav, from its start if it is playing already."""
        stale_at = self._clock() + STALE_SECONDS

        def play_unless_stale() -> None:
            if self._clock() < stale_at:
                self._mixer.play(name)

        self._ask("effects", play_unless_stale)

    def stop(self, name: str) -> None:
        self._ask("effects", lambda: self._mixer.stop(name))

    def play_music(self, name: str | None) -> None:
        """Loop assets/sounds/NAME.ogg, unless it is playing already. None stops the music."""
        if name != self._music:
            self._music = name
            self._ask_for_music(name)

    def set_volumes(self, *, music: float, effects: float) -> None:
        """Set each from 0, silent, to 1."""
        self._volumes = {"music": music, "effects": effects}
        self._ask("music", lambda: self._mixer.set_music_volume(_from_0_to_1(music)))
        self._ask("effects", lambda: self._mixer.set_effects_volume(_from_0_to_1(effects)))

    def close(self) -> None:
        """Stop the workers and give the device back. Later requests do nothing."""
        workers, self._workers = self._workers, {}
        stuck = [name for name, worker in workers.items() if not worker.finish(CLOSING_SECONDS)]
        if stuck:
            log.warning("sound stuck threads=%s", ",".join(stuck))
        else:
            self._mixer.close()

    def _ask_for_music(self, name: str | None) -> None:
        def play_unless_replaced() -> None:
            if name == self._music:
                self._mixer.play_music(name)

        self._ask("music", play_unless_replaced)

    def _ask(self, worker: str, job: Job) -> None:
        def with_device() -> None:
            if self._mixer.open():
                job()

        if worker in self._workers and not self.is_muted:
            self._workers[worker].ask(with_device)


def _start_workers() -> dict[str, Worker]:
    return {name: Worker(name) for name in ("effects", "music")}


def _from_0_to_1(volume: float) -> float:
    return min(max(volume, 0.0), 1.0)
