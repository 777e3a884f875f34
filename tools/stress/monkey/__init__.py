"""Random input on the real scenes: `python -m tools.stress.monkey --help`."""
