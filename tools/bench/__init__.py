"""Benchmarks. Each runs as `python -m tools.bench.NAME`."""
