"""Draws a laptop with four phones round it. Lengths are pixels of the finished picture."""

from base64 import b64encode
from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

import resvg_py
from PIL import Image

_WIDTH, _HEIGHT = 1600, 970
_SCREEN_WIDTH, _SCREEN_TOP = 848, 62
_PHONE_LENGTH, _BEZEL, _CORNER = 520, 10, 30
#: How far a phone's camera is from the end of its screen.
_CAMERA = 15


class _Place(NamedTuple):
    x: float
    y: float
    degrees: float
    #: The color of the phone's case.
    case: str


#: Each phone lies by its seat on the shared table: clockwise from the bottom right.
_PLACES = (
    _Place(1106, 786, -3, "#2473db"),
    _Place(494, 786, 3, "#1f9d57"),
    _Place(180, 334, 3, "#e5383b"),
    _Place(1420, 334, -3, "#7040f2"),
)
_BACKDROP = f"""
<radialGradient id="light" cy="0.3" r="0.8">
  <stop offset="0" stop-color="#fff6df"/><stop offset="0.55" stop-color="#ffdf9e"/>
  <stop offset="1" stop-color="#f6b45a"/>
</radialGradient>
<linearGradient id="metal" x2="0" y2="1">
  <stop offset="0" stop-color="#f4f6f8"/><stop offset="0.6" stop-color="#c9d0d6"/>
  <stop offset="1" stop-color="#8e98a1"/>
</linearGradient>
<filter id="shadow" x="-30%" y="-30%" width="160%" height="160%">
  <feDropShadow dy="14" stdDeviation="14" flood-color="#5a2a00" flood-opacity="0.45"/>
</filter>
<rect width="{_WIDTH}" height="{_HEIGHT}" rx="32" fill="url(#light)"/>"""


def _box(x: float, y: float, width: float, height: float, radius: float, fill: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>'


def _image(picture: Image.Image, x: float, y: float, width: float, height: float) -> str:
    png = BytesIO()
    picture.resize((round(2 * width), round(2 * height)), Image.Resampling.LANCZOS).save(png, "png")
    source = f"data:image/png;base64,{b64encode(png.getvalue()).decode()}"
    return f'<image x="{x}" y="{y}" width="{width}" height="{height}" href="{source}"/>'


def _laptop(screen: Image.Image) -> str:
    width, height = _SCREEN_WIDTH, _SCREEN_WIDTH * screen.height / screen.width
    hinge = height + 20
    return f"""<g transform="translate({(_WIDTH - width) / 2} {_SCREEN_TOP})">
      <g filter="url(#shadow)">
        {_box(-17, -21, width + 34, hinge + 36, 22, "#b7bfc6")}
        {_box(-14, -18, width + 28, hinge + 30, 19, "#10151a")}
        {_box(-52, hinge, width + 104, 22, 10, "url(#metal)")}
      </g>
      {_box(width / 2 - 70, hinge, 140, 8, 4, "#9aa4ad")}
      <circle cx="{width / 2}" cy="-9" r="3" fill="#33414d"/>
      {_image(screen, 0, 0, width, height)}
    </g>"""


def _phone(screen: Image.Image, place: _Place) -> str:
    width, height = (_PHONE_LENGTH * side / max(screen.size) for side in screen.size)
    camera = (_CAMERA, height / 2) if width > height else (width / 2, _CAMERA)

    def rim(margin: float, fill: str) -> str:
        return _box(-margin, -margin, width + 2 * margin, height + 2 * margin, _CORNER + margin, fill)

    turn = f"translate({place.x} {place.y}) rotate({place.degrees}) translate({-width / 2} {-height / 2})"
    return f"""<g transform="{turn}">
      <g filter="url(#shadow)">{rim(_BEZEL + 3, place.case)}</g>{rim(_BEZEL - 3, "#10151a")}
      <clipPath id="glass{place.x}">{rim(0, "black")}</clipPath>
      <g clip-path="url(#glass{place.x})">{_image(screen, 0, 0, width, height)}</g>
      <circle cx="{camera[0]}" cy="{camera[1]}" r="6" fill="#04080b" stroke="#22323d" stroke-width="1.5"/>
    </g>"""


def arranged(table: Image.Image, phones: Sequence[Image.Image]) -> Image.Image:
    """`phones` are the screens of the four seats."""
    devices = [_laptop(table), *(_phone(*each) for each in zip(phones, _PLACES, strict=True))]
    drawing = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}">'
        f"{_BACKDROP}{''.join(devices)}</svg>"
    )
    # It is drawn at twice the size, so that the tilted screens stay sharp.
    png = resvg_py.svg_to_bytes(svg_string=drawing, width=2 * _WIDTH, skip_system_fonts=True)
    return Image.open(BytesIO(bytes(png))).resize((_WIDTH, _HEIGHT), Image.Resampling.LANCZOS)
