"""Past matches, and the statistics that follow from them."""
