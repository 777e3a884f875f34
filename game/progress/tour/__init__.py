"""The Tour: its tables, the goals that earn their stars, and how far a player has come."""
