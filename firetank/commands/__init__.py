"""One module for each command. Its `run` takes the parsed arguments and returns an exit status."""

FINE, FAILED, BAD_INPUT = 0, 1, 2
