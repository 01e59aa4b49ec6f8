"""Fire Tank's fonts, sprites, themes and sounds."""
