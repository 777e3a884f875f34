"""Draws the game's vector art. `python -m tools.art` rewrites `assets/art/`."""
