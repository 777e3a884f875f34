"""What every package says about the game."""

from pathlib import Path

import resvg_py

from game import __version__

NAME = "down-to-one"
TITLE = "Down to One"
VERSION = __version__

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
ICON = ROOT / "assets/art/icon.svg"


def icon_png(size: int) -> bytes:
    return bytes(resvg_py.svg_to_bytes(svg_path=str(ICON), width=size, height=size, skip_system_fonts=True))
