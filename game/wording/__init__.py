"""The game in sentences. Each function is given the language to speak."""
