"""What a test does when the computer lacks something that it needs."""

import os

import pytest


def give_up(reason: str) -> None:
    """In CI, where everything has been installed, a skipped test would hide a fault."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
