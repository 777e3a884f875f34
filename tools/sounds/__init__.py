"""Makes the effects and the music in `assets/sounds/`."""
