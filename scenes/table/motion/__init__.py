"""Turns events into moving cards and sounds."""
