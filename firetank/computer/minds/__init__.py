"""One module for each opponent's method. A mind decides, and presses no button."""
