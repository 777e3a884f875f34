"""Random streams that follow from a seed."""

from random import Random, SystemRandom


def stream(seed: int, purpose: str) -> Random:
    """A random stream of its own for each purpose, so that no draw shifts another."""
    return Random(f"{seed}/{purpose}")


def fresh_seed() -> int:
    """It has 64 bits, which is too many to find it from the cards that it dealt."""
    return SystemRandom().getrandbits(64)
