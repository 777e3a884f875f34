"""The deal of the day: one round that is the same for everybody, with a first try for each profile."""
