"""Reads and writes the game's own files, on machines that are switched off by pulling the plug."""

import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Generic

from firetank.storage.documents import DamageError, Value, from_plain, to_plain

_ABANDONED_SECONDS = 60


class NewerError(Exception):
    """A file comes from a later release, and must be left alone."""


@dataclass(frozen=True)
class Format(Generic[Value]):
    """A kind of JSON file, which begins with its name and version."""

    name: str
    version: int
    kind: type[Value]
    max_bytes: int = 1_000_000
    check: Callable[[Value], None] | None = None
    """Raises ValueError for what the types alone cannot rule out."""

    def read(self, path: Path) -> Value:
        """Raises OSError, DamageError or NewerError."""
        if path.exists() and not path.is_file():
            raise DamageError("it is not a file")
        with path.open("rb") as file:
            if os.fstat(file.fileno()).st_size > self.max_bytes:
                raise DamageError(f"it is over the limit of {self.max_bytes:,} bytes")
            return self.decode(file.read())

    def decode(self, data: bytes) -> Value:
        try:
            plain = json.loads(data)
        except json.JSONDecodeError as error:
            raise DamageError(f"line {error.lineno} is cut short or garbled") from None
        except (ValueError, RecursionError):
            raise DamageError("it is garbled") from None
        if not isinstance(plain, dict) or plain.get("format") != f"firetank-{self.name}":
            raise DamageError(f"it is not a Fire Tank {self.name}")
        version = plain.get("version")
        if type(version) is not int or version < 1:
            raise DamageError("it has no version")
        if version > self.version:
            raise NewerError(f"it is version {version}, and this game reads up to {self.version}")
        value = from_plain(self.kind, plain)
        try:
            if self.check:
                self.check(value)
        except ValueError as error:
            raise DamageError(error) from None
        return value

    def encode(self, value: Value) -> bytes:
        plain = {"format": f"firetank-{self.name}", "version": self.version} | to_plain(value)
        return json.dumps(plain, separators=(",", ":")).encode() + b"\n"


def write_safely(path: Path, data: bytes) -> None:
    """Whenever the power goes, the file is either all old or all new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """Make a rename last. Some systems cannot, and have no need to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def sweep_drafts(folder: Path) -> None:
    """Remove what a pulled plug left half written, but nothing that another game is writing."""
    for draft in folder.glob("**/.*.draft"):
        with suppress(OSError):
            if abs(time.time() - draft.stat().st_mtime) > _ABANDONED_SECONDS:
                draft.unlink()


def set_aside(path: Path) -> Path:
    """Give a damaged file a name that nothing else has or will overwrite."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))


@contextmanager
def one_game_at_a_time(folder: Path) -> Iterator[None]:
    """Keep a second copy of the game from writing between our reading and our writing."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("ab") as file:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield
