"""Long seeded runs. Each runs as `python -m tools.stress.NAME`."""
