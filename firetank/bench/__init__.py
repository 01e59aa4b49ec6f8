"""Measures speed and memory, each against a baseline taken in the same run."""
