"""Repaints every theme and explosion, and saves the pictures under assets/."""

from pathlib import Path

import pygame

from scripts.art.bursts import BURSTS
from scripts.art.canvas import Canvas
from scripts.art.fireball import fireball
from scripts.art.loose import loose_dirt
from scripts.art.themes import THEMES

FOLDER = Path(__file__).parents[2] / "assets" / "themes"


def save(canvas: Canvas, path: Path) -> None:
    """Write a PNG with no alpha channel."""
    surface = pygame.image.frombuffer(canvas.rgb(), (canvas.width, canvas.height), "RGB")
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(surface, str(path))


def main() -> None:
    for name, theme in THEMES.items():
        save(theme.backdrop(), FOLDER / name / "backdrop.png")
        save(theme.earth(), FOLDER / name / "earth.png")
        save(theme.topsoil(), FOLDER / name / "topsoil.png")
        save(loose_dirt(name), FOLDER / name / "loose.png")
        print(f"Painted {FOLDER / name}")
    save(fireball(), FOLDER.with_name("sprites") / "fireball.png")
    for name, paint in BURSTS.items():
        save(paint(), FOLDER.with_name("sprites") / "bursts" / f"{name}.png")


if __name__ == "__main__":
    main()
