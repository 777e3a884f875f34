"""What every screen is made of: theme, drawing, text, intents, widgets and focus."""
