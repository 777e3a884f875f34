"""The icon as Windows and macOS want it, drawn afresh at each size."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from installers.project import icon_png


def write_ico(path: Path) -> Path:
    largest, *others = images = [_drawn(size) for size in (256, 128, 64, 48, 40, 32, 24, 20, 16)]
    largest.save(path, "ICO", sizes=[image.size for image in images], append_images=others)
    return path


def write_icns(path: Path) -> Path:
    largest, *others = (_drawn(size) for size in (1024, 512, 256, 128, 64, 32))
    largest.save(path, "ICNS", append_images=others)
    return path


def _drawn(size: int) -> Image.Image:
    return Image.open(BytesIO(icon_png(size))).convert("RGBA")
