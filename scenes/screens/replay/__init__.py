"""Watching a recorded round."""
