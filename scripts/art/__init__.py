"""Paints the pictures under assets/themes/. Run it as `python -m scripts.art`."""
