"""Renders the game's music and effects ahead of time, so that a Pi synthesises nothing."""
