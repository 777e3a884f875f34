"""Everything that is pygame: the window, the screens and the table."""
