"""The guest's side: the link to a host, and the Connection that a table gets from it."""
