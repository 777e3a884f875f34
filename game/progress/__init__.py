"""All that follows from played matches: statistics, achievements, the Tour, the daily deal and profiles."""
