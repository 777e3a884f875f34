"""Plays matches at served tables over a faulty network: `python -m tools.stress.network --help`."""
