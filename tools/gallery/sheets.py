"""Contact sheets, which show many pictures at a glance."""

from collections.abc import Sequence

from PIL import Image

_GAP = 6


def contact_sheet(pictures: Sequence[Image.Image], columns: int, width: int) -> Image.Image:
    """The pictures all have one shape, and each is made that wide."""
    height = width * pictures[0].height // pictures[0].width
    columns = min(columns, len(pictures))
    rows = -(-len(pictures) // columns)
    sheet = Image.new("RGB", (columns * (width + _GAP), rows * (height + _GAP)), "white")
    for index, picture in enumerate(pictures):
        row, column = divmod(index, columns)
        at = column * (width + _GAP) + _GAP // 2, row * (height + _GAP) + _GAP // 2
        sheet.paste(picture.resize((width, height), Image.Resampling.LANCZOS), at)
    return sheet
