"""A link as a QR code."""

from typing import TextIO

import segno


def qr_modules(link: str) -> list[list[bool]]:
    """The rows of dark and light squares, without the light border that a scanner needs around them."""
    return [[bool(module) for module in row] for row in segno.make_qr(link, error="m").matrix]


def print_qr(link: str, terminal: TextIO) -> None:
    segno.make_qr(link).terminal(terminal, border=2)
