"""The beeps, bursts and thumps that effects are put together from."""

import numpy as np

from scripts.sound import synth
from scripts.sound.notation import pitch_hz
from scripts.sound.synth import Harmonics, Wave, decayed, delayed, faded, mixed, overdriven

SOFT_SQUARE: Harmonics = synth.SQUARE[:7]
CHIME: Harmonics = (1.0, 0.25, 0.08, 0.05)
# Partials that are no multiples of one another sound like steel rather than like a note.
ARMOUR_PARTIALS_HZ = (523, 811, 1277, 1733, 2459, 3301)


def beep(note: str, seconds: float, harmonics: Harmonics = SOFT_SQUARE) -> Wave:
    wave = synth.tone(harmonics, synth.steady(seconds, hz=pitch_hz(note)))
    return faded(decayed(wave, half_life_s=seconds / 2))


def ping(note: str, seconds: float) -> Wave:
    wave = synth.tone(CHIME, synth.steady(seconds, hz=pitch_hz(note)))
    return faded(decayed(wave, half_life_s=seconds / 5), in_s=0.003, out_s=seconds / 4)


def burst(seconds: float, *, low_hz: float, high_hz: float) -> Wave:
    wave = overdriven(synth.noise(seconds, low_hz=low_hz, high_hz=high_hz), gain=2)
    return faded(decayed(wave, half_life_s=seconds / 5), out_s=seconds / 4)


def thump(seconds: float, *, from_hz: float, to_hz: float) -> Wave:
    wave = synth.tone(synth.SAW[:6], synth.glide(seconds, from_hz=from_hz, to_hz=to_hz))
    return faded(decayed(wave, half_life_s=seconds / 4), out_s=seconds / 4)


def clang(seconds: float, *, pitch_ratio: float) -> Wave:
    partials = [
        decayed(
            synth.tone(synth.SINE, synth.steady(seconds, hz=hz * pitch_ratio)),
            half_life_s=seconds / (4 + rank),  # High partials die first.
        )
        for rank, hz in enumerate(ARMOUR_PARTIALS_HZ)
    ]
    return faded(synth.with_peak(mixed(*partials), 1.0), out_s=seconds / 4)


def in_turn(*waves: Wave) -> Wave:
    return np.concatenate(waves)


def repeated(wave: Wave, times: int, *, every_s: float) -> Wave:
    return mixed(*(delayed(wave, number * every_s) for number in range(times)))


def chimes(notes: str, *, every_s: float, ring_s: float) -> Wave:
    """Notes such as "C5 E5 G5" in turn, each ringing on under the next."""
    return mixed(
        *(delayed(ping(note, ring_s), n * every_s) for n, note in enumerate(notes.split()))
    )


def slide(seconds: float, *through_hz: float, harmonics: Harmonics = SOFT_SQUARE) -> Wave:
    """A tone that glides through each pitch in turn."""
    places = np.linspace(0, len(through_hz) - 1, synth.sample_count(seconds))
    pitch = np.exp(np.interp(places, np.arange(len(through_hz)), np.log(through_hz)))
    return faded(synth.tone(harmonics, pitch), in_s=0.005, out_s=seconds / 3)


def whoosh(seconds: float, *, low_hz: float, high_hz: float) -> Wave:
    """Hiss that swells and dies away."""
    wave = overdriven(synth.noise(seconds, low_hz=low_hz, high_hz=high_hz), gain=2)
    return faded(wave, in_s=seconds * 0.4, out_s=seconds * 0.6)


def fluttered(wave: Wave, *, hz: float, depth: float = 0.8) -> Wave:
    """Let a sound's loudness dip by `depth`, that many times a second."""
    dips: Wave = np.sin(np.pi * hz * np.arange(len(wave)) / synth.SAMPLE_RATE_HZ) ** 2
    return wave * (1 - depth * dips)
