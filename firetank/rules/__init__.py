"""The rules of the game, in whole numbers: no pygame, clock, file or global random."""
