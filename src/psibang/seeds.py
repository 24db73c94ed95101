"""The one place where chance comes from outside the game."""

import random


def fresh_seed() -> int:
    """For a player who names none. It is short enough to read out."""
    return random.randrange(1_000_000)
