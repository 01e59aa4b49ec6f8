"""Prints reports, whatever the terminal's encoding and however soon the reader leaves."""

import os
import sys


def say(text: str) -> None:
    """Print a line, with escapes for what the terminal cannot show: file names can be any bytes."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    try:
        print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)
    except BrokenPipeError:  # as after `| head`. Carry on, so that the exit status is still true.
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), sys.stdout.fileno())
