"""Learns the expert's weights by play: `python -m tools.train_expert classic`, or `variants`."""
