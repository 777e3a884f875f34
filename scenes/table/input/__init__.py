"""Turns what the player does at the table into moves."""
