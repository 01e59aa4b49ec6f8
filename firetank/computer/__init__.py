"""The computer's opponents, which press the same buttons as a person."""
