"""Builds, installs and plays the Windows packages under Wine."""
