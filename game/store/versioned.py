"""A value that is stored in a file with a `format` key."""

from msgspec import Struct


class Versioned(Struct, frozen=True):
    @property
    def format_needed(self) -> int:
        """The oldest format that can hold this value."""
        return 1
