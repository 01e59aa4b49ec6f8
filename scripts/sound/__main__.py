"""Renders every sound into assets/sounds. Run it as `python -m scripts.sound`."""

import argparse
import io
import sys
from pathlib import Path

import numpy as np
import soundfile

from scripts.sound.catalogue import SOUNDS, SOUNDS_DIR
from scripts.sound.notation import NotationError
from scripts.sound.synth import SAMPLE_RATE_HZ, Wave

VORBIS_COMPRESSION = 0.68  # From 0 (best) to 1 (smallest).
BLOCK_SAMPLES = 16384  # libsndfile can overflow its stack when given a long Ogg in one write.


def encode(wave: Wave, suffix: str) -> bytes:
    """The bytes of a mono .ogg or 16-bit .wav file."""
    formats: dict[str, dict[str, str | float]] = {
        ".ogg": {"format": "OGG", "subtype": "VORBIS", "compression_level": VORBIS_COMPRESSION},
        ".wav": {"format": "WAV", "subtype": "PCM_16"},
    }
    buffer = io.BytesIO()
    with soundfile.SoundFile(buffer, "w", SAMPLE_RATE_HZ, 1, **formats[suffix]) as file:
        for start in range(0, len(wave), BLOCK_SAMPLES):
            file.write(wave[start : start + BLOCK_SAMPLES])
    return buffer.getvalue()


def sounds_the_same(path: Path, encoded: bytes) -> bool:
    """Compare samples, not bytes: each Ogg gets a random serial number that git would notice."""
    try:
        old, _ = soundfile.read(path)
    except soundfile.LibsndfileError:  # Missing or damaged, so it needs writing.
        return False
    new, _ = soundfile.read(io.BytesIO(encoded))
    return np.array_equal(old, new)


def main() -> None:
    argparse.ArgumentParser(prog="python -m scripts.sound", description=__doc__).parse_args()
    SOUNDS_DIR.mkdir(exist_ok=True)
    for sound in SOUNDS:
        path = SOUNDS_DIR / sound.file_name
        try:
            wave = sound.render()
        except (NotationError, OSError) as mistake:
            sys.exit(str(mistake))
        encoded = encode(wave, path.suffix)
        unchanged = sounds_the_same(path, encoded)
        if not unchanged:
            path.write_bytes(encoded)
        size = f"{len(wave) / SAMPLE_RATE_HZ:6.2f} s {len(encoded) / 1000:4.0f} kB"
        print(f"{path.name:20} {size}  {'unchanged' if unchanged else 'written'}")


if __name__ == "__main__":
    main()
