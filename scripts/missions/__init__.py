"""Proves the campaign: plays written solutions, searches for them, and plays blind."""
