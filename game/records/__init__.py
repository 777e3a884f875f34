"""Matches as files: the record format, and the lessons and puzzles that are written in it."""
