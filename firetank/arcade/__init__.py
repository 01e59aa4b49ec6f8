"""Six small games for the same six buttons. None is imported until it is opened."""

GAMES = {
    "key-maze": "Find the keys, and the way out",
    "fruit-bat": "Gather berries in a calm, endless maze",
    "matrix": "Feel your way through a cube of nodes",
    "low-battery": "Light three lamps before the power goes",
    "frog-escape": "Hop past guns and spikes to the exit",
    "planet-brawl": "Punch other planets with your moons",
}
