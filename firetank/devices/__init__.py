"""The machine: window, panel, console, keyboard, buttons and sound. None knows a scene."""
