"""Reads a tune from the text notation used in assets/tunes."""

# A tune looks like this:
#
#     tempo 120                   # quarter notes a minute
#     voice lead  bugle 1.0       # a name, an instrument from instruments.py, a volume
#     voice drums kit   0.5
#
#     section verse
#     lead  C5:4 E5 G5:6 r:2 | F#5:8 Bb4+D5
#     drums kick:4 snare kick snare
#
#     play verse verse            # the order of the sections
#
# - A note is a letter, perhaps # or b, and an octave; C4 is middle C. "r" is a rest, and "+"
#   sounds notes together. The kit plays kick, snare, tap, hat and crash instead of notes.
# - ":4" is a length in sixteenths. A note without one is as long as the one before it in the bar.
# - "|" or the end of the line ends a bar, and every bar holds 16 sixteenths.
# - More lines for the same voice carry on its part. A part shorter than its section repeats, so
#   it must fit a whole number of times. A voice left out of a section is silent.
# - A word that starts with "#" begins a comment.

import math
import re
from dataclasses import dataclass, field
from pathlib import Path

from scripts.sound.instruments import DRUM_KIT, DRUMS, INSTRUMENTS, SEMITONES_PER_OCTAVE

STEPS_PER_BEAT = 4
STEPS_PER_BAR = 16
A4_HZ = 440.0
SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
ACCIDENTAL_SEMITONES = {"": 0, "#": 1, "b": -1}
REST = "r"
KEYWORDS = ("tempo", "voice", "section", "play")


class NotationError(ValueError):
    """A mistake in a tune. From `read_tune`, the message is "file:line: cause"."""


@dataclass(frozen=True)
class Voice:
    instrument: str
    volume: float


@dataclass(frozen=True)
class Note:
    """A pitch or a drum stroke. Times are in steps, which are sixteenth notes."""

    voice: Voice
    name: str
    start_step: int
    steps: int

    def moved(self, steps: int) -> "Note":
        return Note(self.voice, self.name, self.start_step + steps, self.steps)


@dataclass(frozen=True)
class Tune:
    step_s: float
    steps: int
    notes: tuple[Note, ...]

    @property
    def seconds(self) -> float:
        return self.steps * self.step_s


Bar = list[Note]


@dataclass
class _Part:
    """What one voice plays in one section."""

    bars: list[Bar] = field(default_factory=list)
    last_line: int = 0


def pitch_hz(name: str) -> float:
    """The frequency of a note such as "F#4", in equal temperament."""
    match = re.fullmatch(r"([A-G])([#b]?)([1-7])", name)
    if not match:
        raise NotationError(f"'{name}' is not a note such as C4, F#5 or Bb2 (octaves 1 to 7)")
    letter, accidental, octave = match.groups()
    semitones = SEMITONES_FROM_A[letter] + ACCIDENTAL_SEMITONES[accidental]
    return A4_HZ * math.exp2(int(octave) - 4 + semitones / SEMITONES_PER_OCTAVE)


def read_tune(path: Path) -> Tune:
    reader = _Reader()
    try:
        for line in path.read_text(encoding="utf-8").splitlines():
            reader.read(line)
        return reader.finish()
    except NotationError as cause:
        raise NotationError(f"{path}:{max(1, reader.line)}: {cause}") from None


class _Reader:
    """Gathers a tune line by line. After a mistake, `line` is where to look."""

    def __init__(self) -> None:
        self.line = 0
        self._tempo_bpm: float | None = None
        self._voices: dict[str, Voice] = {}
        self._sections: dict[str, dict[str, _Part]] = {}
        self._order: list[str] = []

    def read(self, line: str) -> None:
        self.line += 1
        match re.sub(r"(^|\s)#.*", "", line).split():
            case []:
                pass
            case ["tempo", bpm]:
                self._tempo_bpm = _positive_number(bpm, "tempo")
            case ["voice", name, instrument, volume]:
                self._add_voice(name, Voice(instrument, _positive_number(volume, "volume")))
            case ["section", name]:
                self._add_section(name)
            case ["play", *names]:
                self._add_to_order(names)
            case [name, *words] if name in self._voices:
                self._add_bars(name, " ".join(words))
            case _:
                raise NotationError(
                    "expected 'tempo BPM', 'voice NAME INSTRUMENT VOLUME', 'section NAME', "
                    f"'play SECTIONS' or a declared voice and its notes, not '{line.strip()}'"
                )

    def finish(self) -> Tune:
        if self._tempo_bpm is None:
            raise NotationError("the tune has no 'tempo' line")
        bars = [bar for name in self._order for bar in self._section_bars(name)]
        notes = [note.moved(n * STEPS_PER_BAR) for n, bar in enumerate(bars) for note in bar]
        if not notes:
            raise NotationError("the tune needs a 'play' line naming a section with notes")
        step_s = 60 / self._tempo_bpm / STEPS_PER_BEAT
        return Tune(step_s, len(bars) * STEPS_PER_BAR, tuple(notes))

    def _add_voice(self, name: str, voice: Voice) -> None:
        if name in self._voices or name in KEYWORDS:
            raise NotationError(f"the name '{name}' is already taken")
        _check_known("instrument", voice.instrument, [*INSTRUMENTS, DRUM_KIT])
        self._voices[name] = voice

    def _add_section(self, name: str) -> None:
        if name in self._sections:
            raise NotationError(f"there is already a section '{name}'")
        self._sections[name] = {}

    def _add_to_order(self, names: list[str]) -> None:
        for name in names:
            _check_known("section", name, list(self._sections))
            if not self._sections[name]:
                raise NotationError(f"section '{name}' is empty")
        self._order += names

    def _add_bars(self, voice_name: str, text: str) -> None:
        if not self._sections:
            raise NotationError("notes must come after a 'section' line")
        newest_section = next(reversed(self._sections.values()))
        part = newest_section.setdefault(voice_name, _Part())
        voice = self._voices[voice_name]
        part.bars += [_read_bar(bar, voice) for bar in text.strip("|").split("|")]
        part.last_line = self.line

    def _section_bars(self, name: str) -> list[Bar]:
        """The bars of a section with all its voices merged and short parts repeated."""
        parts = self._sections[name].values()
        length = max(len(part.bars) for part in parts)
        for part in parts:
            if length % len(part.bars):
                self.line = part.last_line
                raise NotationError(
                    f"{len(part.bars)} bars do not repeat evenly in the {length} of '{name}'"
                )
        return [
            [note for part in parts for note in part.bars[n % len(part.bars)]]
            for n in range(length)
        ]


def _read_bar(text: str, voice: Voice) -> Bar:
    bar: Bar = []
    filled = steps = 0
    for word in text.split():
        chord, colon, length = word.partition(":")
        if colon:
            steps = int(length) if length.isdecimal() else 0
        if not steps:
            raise NotationError(f"'{word}' needs a length in sixteenths, as in '{chord}:4'")
        if chord != REST:
            bar += [Note(voice, _playable(name, voice), filled, steps) for name in chord.split("+")]
        filled += steps
    if filled != STEPS_PER_BAR:
        raise NotationError(f"bar '{text.strip()}' holds {filled} sixteenths, not {STEPS_PER_BAR}")
    return bar


def _playable(name: str, voice: Voice) -> str:
    if voice.instrument == DRUM_KIT:
        _check_known("drum", name, list(DRUMS))
    else:
        pitch_hz(name)
    return name


def _check_known(kind: str, name: str, known: list[str]) -> None:
    if name not in known:
        raise NotationError(f"unknown {kind} '{name}' (known: {', '.join(known) or 'none yet'})")


def _positive_number(word: str, meaning: str) -> float:
    if not re.fullmatch(r"\d*\.?\d+", word) or float(word) == 0:
        raise NotationError(f"the {meaning} must be a number above zero, not '{word}'")
    return float(word)
