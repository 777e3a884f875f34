"""The launch, the window and its loop. This is the one place that knows every screen."""
