"""A recipe for each sound effect. Their loudness is set in catalogue.py."""

import numpy as np

from scripts.sound import synth
from scripts.sound.notation import pitch_hz
from scripts.sound.synth import Harmonics, Wave, decayed, delayed, faded, mixed, overdriven

TREAD_STEP_S = 0.13  # The game starts a new step every 0.133 s.
CHARGE_S = 2.5  # From no power to full power.

SOFT_SQUARE: Harmonics = synth.SQUARE[:7]
CHIME: Harmonics = (1.0, 0.25, 0.08, 0.05)
# Partials that are no multiples of one another sound like steel rather than like a note.
ARMOUR_PARTIALS_HZ = (523, 811, 1277, 1733, 2459, 3301)


def _beep(note: str, seconds: float, harmonics: Harmonics = SOFT_SQUARE) -> Wave:
    wave = synth.tone(harmonics, synth.steady(seconds, hz=pitch_hz(note)))
    return faded(decayed(wave, half_life_s=seconds / 2))


def _ping(note: str, seconds: float) -> Wave:
    wave = synth.tone(CHIME, synth.steady(seconds, hz=pitch_hz(note)))
    return faded(decayed(wave, half_life_s=seconds / 5), in_s=0.003, out_s=seconds / 4)


def _burst(seconds: float, *, low_hz: float, high_hz: float) -> Wave:
    wave = overdriven(synth.noise(seconds, low_hz=low_hz, high_hz=high_hz), gain=2)
    return faded(decayed(wave, half_life_s=seconds / 5), out_s=seconds / 4)


def _thump(seconds: float, *, from_hz: float, to_hz: float) -> Wave:
    wave = synth.tone(synth.SAW[:6], synth.glide(seconds, from_hz=from_hz, to_hz=to_hz))
    return faded(decayed(wave, half_life_s=seconds / 4), out_s=seconds / 4)


def _clang(seconds: float, *, pitch_ratio: float) -> Wave:
    partials = [
        decayed(
            synth.tone(synth.SINE, synth.steady(seconds, hz=hz * pitch_ratio)),
            half_life_s=seconds / (4 + rank),  # High partials die first.
        )
        for rank, hz in enumerate(ARMOUR_PARTIALS_HZ)
    ]
    return faded(synth.with_peak(mixed(*partials), 1.0), out_s=seconds / 4)


def _in_turn(*waves: Wave) -> Wave:
    return np.concatenate(waves)


def move() -> Wave:
    return _beep("G5", 0.045)


def choose() -> Wave:
    return _in_turn(_beep("C5", 0.045), _beep("G5", 0.045), _beep("C6", 0.11))


def back() -> Wave:
    return _in_turn(_beep("G5", 0.05), _beep("C5", 0.09))


def refusal() -> Wave:
    """Two sour buzzes, each a pair of notes a semitone apart."""
    buzz = mixed(_beep("E4", 0.1, synth.SAW), _beep("F4", 0.1, synth.SAW))
    buzz = overdriven(buzz, gain=1.5)
    return _in_turn(buzz, delayed(buzz, 0.04))


def skip() -> Wave:
    shrug = synth.tone(SOFT_SQUARE, synth.glide(0.2, from_hz=880, to_hz=330))
    return faded(decayed(shrug, half_life_s=0.09), in_s=0.01, out_s=0.05)


def turn() -> Wave:
    return mixed(_ping("A5", 0.3), delayed(_ping("D6", 0.45), 0.11))


def alarm() -> Wave:
    whoop = synth.tone(synth.pulse(1 / 3), synth.glide(0.32, from_hz=520, to_hz=1040))
    whoop = faded(whoop, in_s=0.02, out_s=0.04)
    return _in_turn(whoop, delayed(whoop, 0.07), delayed(whoop, 0.07))


def drive() -> Wave:
    """An engine's growl under two track links, evenly spaced so that steps join into a rattle."""
    engine = faded(synth.tone(synth.SAW[:16], synth.steady(TREAD_STEP_S, hz=pitch_hz("D2"))))
    link = _burst(0.04, low_hz=700, high_hz=2500)
    return mixed(0.5 * engine, link, 0.6 * delayed(link, TREAD_STEP_S / 2))


def aim() -> Wave:
    return _ping("A6", 0.018)


def charge() -> Wave:
    """A whine that climbs three octaves to the note under `full`, fluttering ever faster."""
    pitch = synth.glide(CHARGE_S, from_hz=pitch_hz("D3"), to_hz=pitch_hz("D6"))
    flutter = synth.tone(synth.SINE, synth.glide(CHARGE_S, from_hz=8, to_hz=24))
    swell = np.linspace(0.65, 1.0, len(pitch))
    return faded(synth.tone(synth.SAW, pitch) * (1 + 0.25 * flutter) * swell, in_s=0.015)


def full() -> Wave:
    return mixed(_ping("D7", 0.22), _ping("A6", 0.28))


def shot() -> Wave:
    crack = _burst(0.08, low_hz=1200, high_hz=6000)
    blast = _burst(0.38, low_hz=250, high_hz=1600)
    return overdriven(mixed(crack, blast, _thump(0.22, from_hz=520, to_hz=70)), gain=2.5)


def explosion() -> Wave:
    crack = _burst(0.18, low_hz=800, high_hz=5000)
    roar = _burst(0.75, low_hz=280, high_hz=1300)
    rumble = _burst(0.95, low_hz=120, high_hz=500)
    boom = _thump(0.45, from_hz=190, to_hz=45)
    return overdriven(mixed(0.7 * crack, roar, rumble, 0.6 * boom), gain=4)


def hit() -> Wave:
    strike = _burst(0.03, low_hz=2000, high_hz=7000)
    return overdriven(mixed(_clang(0.5, pitch_ratio=1.25), 0.4 * strike), gain=2.5)


def wreck() -> Wave:
    """A dying engine, blasts late enough to be told from the shell's own, then falling scrap."""
    layers = mixed(
        0.6 * _thump(0.9, from_hz=700, to_hz=60),
        delayed(_burst(0.45, low_hz=400, high_hz=3000), 0.16),
        delayed(1.3 * _burst(0.82, low_hz=180, high_hz=1100), 0.38),
        delayed(0.35 * _clang(0.2, pitch_ratio=0.9), 0.74),
        delayed(0.2 * _clang(0.2, pitch_ratio=0.7), 0.95),
    )
    return overdriven(layers, gain=3)


def land() -> Wave:
    thud = _thump(0.18, from_hz=210, to_hz=60)
    dirt = _burst(0.14, low_hz=300, high_hz=1000)
    rattle = delayed(_clang(0.1, pitch_ratio=0.6), 0.05)
    return overdriven(mixed(thud, dirt, 0.2 * rattle), gain=2)
