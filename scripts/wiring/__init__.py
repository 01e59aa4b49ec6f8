"""Draws the wiring guide in hardware/ from the game's pin map. Run `python -m scripts.wiring`."""
