"""The people who play at this computer, and what each of them has earned."""
