"""Names that come from other devices."""

from game.wording.graphemes import shortened
from game.wording.text import plain, printable


def clean_name(typed: str, longest: int) -> str:
    """One short line, without control characters or marks that turn the text around."""
    return shortened(plain(printable(" ".join(typed.split()))).strip(), longest).rstrip()
