"""The rules of Down to One: no pygame, no clock, no global state."""

__version__ = "0.1.0"
