"""The strongest level, which also gives the hints. It was trained on the classic deck, and knows no other."""
