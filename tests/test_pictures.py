"""Every screen looks as its reference picture does. `--refresh-pictures` redraws them."""

import importlib
import pkgutil
from pathlib import Path

import pygame
import pytest

import firetank
from firetank.scenes.scene import Scene
from firetank.view.palette import LETTERS
from tests.rig import pixels
from tests.tours import STOPS

PICTURES = Path(__file__).with_name("pictures")


@pytest.mark.parametrize("name", STOPS)
def test_screen_matches_its_picture(name, request, tmp_path):
    rig = STOPS[name]()
    assert name.startswith(rig.showing)
    reference = PICTURES / f"{name}.png"
    shown = pixels(rig.screen.picture)
    if request.config.getoption("--refresh-pictures"):
        pygame.image.save(rig.screen.picture, reference)
    if shown != pixels(pygame.image.load(reference)):
        pygame.image.save(rig.screen.picture, tmp_path / reference.name)
        pytest.fail(f"{tmp_path / reference.name} differs from {reference}")
    assert set(zip(shown[::3], shown[1::3], shown[2::3], strict=True)) <= set(LETTERS.values())


def kinds_of(base):
    return {kind for child in base.__subclasses__() for kind in {child} | kinds_of(child)}


def test_every_screen_has_a_picture():
    for module in pkgutil.walk_packages(firetank.__path__, "firetank."):
        if ".scenes." in module.name or ".arcade." in module.name:
            importlib.import_module(module.name)
    ours = [kind for kind in kinds_of(Scene) if kind.__module__.startswith("firetank.")]
    screens = {kind.name for kind in ours if "name" in vars(kind)}
    assert "battle" in screens
    assert [name for name in screens if not any(stop.startswith(name) for stop in STOPS)] == []


def test_no_picture_is_left_over():
    assert {path.stem for path in PICTURES.iterdir()} == set(STOPS)
