"""Renders every screen and animation for a look: `python -m tools.gallery --help`."""

from tools.gallery import history, people, replay, school

__all__ = ["history", "people", "replay", "school"]
