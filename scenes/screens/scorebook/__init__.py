"""The scorebook: past matches, achievements, the household board and the statistics."""
