"""Runs a match for whoever sits at it. It knows no window, and is given the time that has passed."""
