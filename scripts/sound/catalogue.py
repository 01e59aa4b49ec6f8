"""Lists every sound file, with where it comes from and how loud it is.

To add a sound, write a recipe in effects.py or a tune in assets/tunes, give it a row in
`SOUNDS`, run `python -m scripts.sound` and commit the new file in assets/sounds.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from scripts.sound import band, effects, synth
from scripts.sound.notation import read_tune
from scripts.sound.synth import Wave

ASSETS_DIR = Path(__file__).resolve().parents[2] / "assets"
TUNES_DIR = ASSETS_DIR / "tunes"
SOUNDS_DIR = ASSETS_DIR / "sounds"

# Rounds off the rare moments when every voice peaks at once, so the rest can be louder.
MUSIC_OVERDRIVE = 1.1

Recipe = Callable[[], Wave]


@dataclass(frozen=True)
class Sound:
    file_name: str
    recipe: Recipe
    peak: float  # A share of full scale.

    def render(self) -> Wave:
        return synth.with_peak(self.recipe(), self.peak)


def music(tune_file: str) -> Recipe:
    return lambda: synth.overdriven(
        band.play_looped(read_tune(TUNES_DIR / tune_file)), gain=MUSIC_OVERDRIVE
    )


def jingle(tune_file: str) -> Recipe:
    return lambda: band.play_once(read_tune(TUNES_DIR / tune_file))


# The game plays everything at full volume, and its mixer simply adds. So the peaks of either
# piece of music, the explosion, the hit and the wreck must sum to less than 1.
SOUNDS = (
    Sound("title.ogg", music("title.txt"), peak=0.25),
    Sound("battle.ogg", music("battle.txt"), peak=0.19),
    Sound("victory.wav", jingle("victory.txt"), peak=0.6),
    Sound("draw.wav", jingle("draw.txt"), peak=0.38),
    Sound("move.wav", effects.move, peak=0.2),
    Sound("choose.wav", effects.choose, peak=0.26),
    Sound("back.wav", effects.back, peak=0.24),
    Sound("refusal.wav", effects.refusal, peak=0.3),
    Sound("skip.wav", effects.skip, peak=0.22),
    Sound("turn.wav", effects.turn, peak=0.2),
    Sound("alarm.wav", effects.alarm, peak=0.24),
    Sound("drive.wav", effects.drive, peak=0.17),
    Sound("aim.wav", effects.aim, peak=0.07),
    Sound("charge.wav", effects.charge, peak=0.16),
    Sound("full.wav", effects.full, peak=0.28),
    Sound("shot.wav", effects.shot, peak=0.36),
    Sound("explosion.wav", effects.explosion, peak=0.32),
    Sound("hit.wav", effects.hit, peak=0.18),
    Sound("wreck.wav", effects.wreck, peak=0.21),
    Sound("land.wav", effects.land, peak=0.22),
)
