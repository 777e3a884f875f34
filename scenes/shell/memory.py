"""Keeps pictures that are no longer needed from holding on to memory."""

import ctypes
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def return_large_blocks(window_pixels: int) -> None:
    """Have each freed block go back to the system if it is much larger than a card's picture.

    By itself glibc raises that limit to the largest block freed so far, and keeps all smaller ones.
    """
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, max(window_pixels, 1920 * 1080) // 5)
        # With less spare room than this, the heap would shrink and grow again on every busy frame.
        mallopt(_M_TRIM_THRESHOLD, 4 * 2**20)
