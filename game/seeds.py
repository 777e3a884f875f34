"""Random streams that follow from a seed."""

from datetime import date
from random import Random


def stream(seed: int, purpose: str) -> Random:
    """A random stream of its own for each purpose, so that no draw shifts another."""
    return Random(f"{seed}/{purpose}")


def seed_of_the_day(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day
