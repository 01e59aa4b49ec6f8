"""Tools for developers. Run one with `python -m scripts.NAME`."""
