"""What only a fresh process can show: the time to the first frame, and the peak of memory."""

import os
import subprocess
import sys
import time
from datetime import datetime
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

_LAUNCHES = 7
_PATIENCE_SECONDS = 120

_BARE_WINDOW = """
import sys, time
sys.modules["numpy"] = sys.modules["pkg_resources"] = None
import pygame
pygame.display.init()
pygame.display.set_mode((320, 240))
pygame.display.flip()
print(time.time())
"""
_MATCH_WITH_SOUND = """
from firetank import cli, lean
lean.import_pygame()
from firetank.bench.memory import peak_megabytes
print(peak_megabytes())
"""


def launch_seconds() -> tuple[float, float]:
    """Return the medians for the game and for a bare pygame window, launched by turns."""
    with TemporaryDirectory() as compiled:  # the first pair fills this, as installing would
        environment = _environment() | {"PYTHONPYCACHEPREFIX": compiled}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        pairs = [
            (_launch_game(environment), _launch_bare_window(environment))
            for _ in range(1 + _LAUNCHES)
        ][1:]
    return median(ours for ours, _ in pairs), median(bare for _, bare in pairs)


def peak_megabytes() -> float | None:
    """None where the system does not say."""
    printed = _python(_MATCH_WITH_SOUND, _environment())
    return None if printed == "None" else float(printed)


def _launch_bare_window(environment: dict[str, str]) -> float:
    started = time.time()
    return float(_python(_BARE_WINDOW, environment)) - started


def _launch_game(environment: dict[str, str]) -> float:
    """Run the real command, and read the moment from its log."""
    with TemporaryDirectory() as home:
        log = Path(home, "firetank.log")
        log.touch()
        started = time.time()
        command = [sys.executable, "-m", "firetank"]
        with subprocess.Popen(command, env=environment | {"FIRETANK_HOME": home}) as game:
            while "first frame" not in (text := log.read_text()):
                if game.poll() is not None or time.time() - started > _PATIENCE_SECONDS:
                    game.kill()
                    raise RuntimeError(f"the game did not start:\n{text}")
                time.sleep(0.05)
            game.terminate()
    line = next(line for line in text.splitlines() if "first frame" in line)
    return datetime.fromisoformat(line.split()[0]).timestamp() - started


def _python(code: str, environment: dict[str, str]) -> str:
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, env=environment, text=True).split()[-1]


def _environment() -> dict[str, str]:
    """Silent, unseen and with pretend pins, so that a game that is running is not disturbed."""
    unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    return os.environ | unseen | {"GPIOZERO_PIN_FACTORY": "mock"}
