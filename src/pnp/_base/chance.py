"""Gives the seed of everything for which the user chose none."""

from random import Random, SystemRandom

# The tests put a seeded generator here, so that each run plays the same games.
_source: Random = SystemRandom()


def new_seed(bits: int = 128) -> int:
    """Returns a seed from the system's randomness, which nobody can time or repeat."""
    return _source.getrandbits(bits)
