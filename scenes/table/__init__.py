"""The table: its clock, its pictures and its controls."""
