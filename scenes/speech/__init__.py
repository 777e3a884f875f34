"""The game, spoken."""
