"""Turns the folder that PyInstaller builds into each system's packages."""
