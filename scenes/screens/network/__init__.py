"""Hosting a table, joining one, and sitting at it."""
