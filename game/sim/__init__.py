"""Rounds between bots, with no display."""
