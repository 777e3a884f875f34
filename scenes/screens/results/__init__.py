"""The end of a round, and the end of a match."""
