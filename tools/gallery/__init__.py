"""Renders every screen and animation for a look: `python -m tools.gallery --help`."""
