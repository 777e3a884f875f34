"""Easing. Every function here depends on elapsed time alone, so motion is the same at any frame rate."""

import math


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def progress(age: float, start: float, duration: float) -> float:
    return clamp((age - start) / duration)


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease_in_out(share: float) -> float:
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    """Ease to a tenth past 1, and settle back."""
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


def closing(dt: float, time_constant: float) -> float:
    """Return the share of a gap that something following its target closes in `dt`."""
    return 1 - math.exp(-dt / time_constant)
