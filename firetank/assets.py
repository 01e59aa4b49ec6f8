"""Finds the files that ship with the game, in a checkout or an installed package."""

from importlib import resources
from pathlib import Path


def asset(*parts: str) -> Path:
    """Return the path of a file or folder under assets/."""
    return Path(str(resources.files("firetank_assets")), *parts)
