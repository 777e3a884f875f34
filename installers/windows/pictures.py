"""The pictures on the set-up program's pages, put together from the game's art."""

from io import BytesIO
from pathlib import Path

import resvg_py
from PIL import Image

from installers.project import ROOT

#: NSIS stretches each picture to its place, so they are drawn for a display at 200%.
_SIDE, _HEADER = (328, 628), (300, 114)


def write_side(path: Path) -> Path:
    """Write the picture beside the first and the last page: the title and a hand, in the Harbor."""
    picture = _art("places/harbor", 1460).crop((880, 0, 880 + _SIDE[0], _SIDE[1]))
    _lay(picture, _art("title", 280), 164, 72)
    _fan(picture, 164, 470, 112)
    return _save(picture, path)


def write_header(path: Path) -> Path:
    picture = Image.new("RGBA", _HEADER, "white")
    _lay(picture, _art("title", 224), 176, 57)
    return _save(picture, path)


def _art(name: str, width: int) -> Image.Image:
    source = ROOT / "assets" / "art" / f"{name}.svg"
    png = resvg_py.svg_to_bytes(svg_path=str(source), width=width, skip_system_fonts=True)
    return Image.open(BytesIO(bytes(png))).convert("RGBA")


def _lay(picture: Image.Image, part: Image.Image, x: int, y: int) -> None:
    picture.alpha_composite(part, (x - part.width // 2, y - part.height // 2))


def _fan(picture: Image.Image, x: int, y: int, width: int) -> None:
    for place, card in zip((-3, -1, 1, 3), ("B4", "G3", "Y2", "R1"), strict=True):
        # Turned at twice the size, its edges are smooth.
        turned = _art(f"cards/{card}", 2 * width).rotate(-6 * place, Image.Resampling.BICUBIC, expand=True)
        _lay(picture, turned.reduce(2), x + 24 * place, y + 2 * place**2)


def _save(picture: Image.Image, path: Path) -> Path:
    # NSIS shows only bitmaps that have no alpha channel.
    picture.convert("RGB").save(path, "BMP")
    return path
