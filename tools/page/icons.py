"""Writes the icons for a phone's home screen. Run `uv run python -m tools.page.icons`."""

from io import BytesIO

import resvg_py
from PIL import Image

import assets
from tools.art.brand import app_icon

#: An iPhone takes the first, and the manifest lists the others.
_SIZES = (180, 192, 512)


def main() -> None:
    for size in _SIZES:
        drawn = resvg_py.svg_to_bytes(app_icon(framed=False), width=size, height=size, skip_system_fonts=True)
        picture = Image.open(BytesIO(bytes(drawn))).convert("RGB")
        target = assets.path("web", "icons", f"app-{size}.png")
        picture.save(target, optimize=True)
        print(f"Wrote {target.stat().st_size} bytes to {target}")


if __name__ == "__main__":
    main()
