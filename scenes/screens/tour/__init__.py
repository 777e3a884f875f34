"""The Tour: its map, the card of a table, the goals at the table, and the result."""
