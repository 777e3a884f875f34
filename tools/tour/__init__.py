"""What chooses the deals of the Tour."""
