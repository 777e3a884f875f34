"""The profiles of the household, and their achievements."""
