"""Gathers the stops of every tour_*.py, each of which covers one part of the game."""

import pkgutil
from importlib import import_module
from pathlib import Path

import firetank
from firetank.scenes.scene import Scene
from tests.tour import STOPS

for path in sorted(Path(__file__).parent.glob("tour_*.py")):
    import_module(f"tests.{path.stem}")

__all__ = ["STOPS", "screen_names"]


def screen_names():
    for module in pkgutil.walk_packages(firetank.__path__, "firetank."):
        if ".scenes." in module.name or ".arcade." in module.name:
            import_module(module.name)
    ours = [kind for kind in kinds_of(Scene) if kind.__module__.startswith("firetank.")]
    return {kind.name for kind in ours if "name" in vars(kind)}


def kinds_of(base):
    return {kind for child in base.__subclasses__() for kind in {child} | kinds_of(child)}
