"""Renders every screen and animation for a look: `python -m tools.gallery --help`."""

from tools.gallery import people

__all__ = ["people"]
