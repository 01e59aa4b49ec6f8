"""One module for each command. Its `run` takes the parsed arguments and returns an exit status."""

FINE, FAILED, BAD_INPUT = 0, 1, 2


class UsageError(Exception):
    """The command cannot do what it was asked. The message says why, and the status is 2."""
