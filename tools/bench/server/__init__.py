"""The benchmark of a server with many tables."""
