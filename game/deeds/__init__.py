"""What the seats did in a round, counted from its events for the statistics, achievements and goals."""
