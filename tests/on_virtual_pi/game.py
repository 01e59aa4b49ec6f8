"""The installed game, run by the user pi and followed by its log."""

import os
import re
import subprocess

from tests.on_virtual_pi.pi import PATIENCE_SECONDS, shows_the_game, wait_until

GROUPS = ("video", "gpio", "input")


class Log:
    def __init__(self, path):
        self.path = path

    def __str__(self):
        return self.path.read_text() if self.path.exists() else ""

    def lines(self, start):
        """Return the lines that begin so, after their timestamp and level."""
        return re.findall(rf"^\S+ (?:[A-Z]+ )?((?:{start}).*)\n", str(self), re.MULTILINE)

    def fields(self, start, name):
        """Return one field of each such line."""
        return [re.search(rf" {name}=(\S+)", line)[1] for line in self.lines(start)]

    @property
    def scenes(self):
        return self.fields("scene ", "name")


class Game:
    def __init__(self, arguments, *, log, environment, cwd, groups=GROUPS):
        self.log = Log(log)
        self.process = subprocess.Popen(
            ["firetank", *arguments],
            env=os.environ | {"HOME": "/home/pi"} | environment,
            cwd=cwd,
            user="pi",
            group="pi",
            extra_groups=groups,
        )

    def wait_until(self, condition, what):
        def is_met():
            is_running = self.process.poll() is None
            result = condition()
            assert result or is_running, f"exit status {self.process.returncode} before {what}"
            return result

        return wait_until(is_met, what)

    def wait_for(self, start, times=1):
        """Wait until that many log lines begin so, and return the last of them."""
        return self.wait_until(lambda: self.log.lines(start)[times - 1 :], repr(start))[0]

    def wait_for_scene(self, name):
        self.wait_until(lambda: self.log.scenes[-1:] == [name], f"the scene {name}")

    def wait_until_ready(self):
        self.wait_for("gpio ready")
        self.wait_for("keyboard state=ready")
        self.wait_until(shows_the_game, "a picture")

    def finish_turn(self, hand, button):
        """Shoot or skip, and wait for the next turn or the end."""
        endings = "turn |over |scene name=pause"
        count = len(self.log.lines(endings))
        hand.tap(button)
        if self.wait_for(endings, count + 1).startswith("scene"):
            hand.tap("fire")  # the host stalled, and made a tap of SKIP into the hold that pauses
            self.wait_for_scene("battle")
            self.finish_turn(hand, button)

    def exit_status(self):
        return self.process.wait(PATIENCE_SECONDS)
