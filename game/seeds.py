"""Random streams that follow from a seed."""

from random import Random, SystemRandom

#: The Tour's deals are chosen among these seeds. They are negative, so that none can be typed in setup.
TOUR_SEEDS = range(-9_999_999, -999_999)


def stream(seed: int, purpose: str) -> Random:
    """A random stream of its own for each purpose, so that no draw shifts another."""
    return Random(f"{seed}/{purpose}")


def fresh_seed() -> int:
    """It has 64 bits, which is too many to find it from the cards that it dealt."""
    return SystemRandom().getrandbits(64)
