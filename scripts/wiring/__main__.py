"""Redraws the pictures, tables and case of the wiring guide in hardware/."""

import shutil
import sys
from pathlib import Path

from scripts.wiring import case, printing, schematic, tables
from scripts.wiring.catalogue import GUIDE, PICTURES, PRINTS, SCHEMATIC


def save(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {path}")


def main() -> None:
    for path, draw in PICTURES.items():
        save(path, str(draw()))
    save(SCHEMATIC, schematic.one_button())
    save(GUIDE, tables.refresh(GUIDE.read_text(encoding="utf-8")))

    drawing = str(case.template())
    for path, paper in PRINTS.items():
        if printing.is_current(path, drawing, paper):
            continue
        if not shutil.which("rsvg-convert"):
            sys.exit(f"{path.name} needs rsvg-convert. On Debian: sudo apt install librsvg2-bin")
        printing.write_pdf(path, drawing, paper)
        print(f"Wrote {path}")


if __name__ == "__main__":
    main()
