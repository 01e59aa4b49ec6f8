"""Gathers the stops of every tour_*.py, each of which covers one part of the game."""

from importlib import import_module
from pathlib import Path

from tests.tour import STOPS

for path in sorted(Path(__file__).parent.glob("tour_*.py")):
    import_module(f"tests.{path.stem}")

__all__ = ["STOPS"]
