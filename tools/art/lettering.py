"""Text as outlines, because the game rasterizes its art with no fonts loaded."""

from functools import cache
from typing import Any

from fontTools.pens.boundsPen import BoundsPen  # type: ignore[import-untyped]
from fontTools.pens.recordingPen import RecordingPen  # type: ignore[import-untyped]
from fontTools.pens.svgPathPen import SVGPathPen  # type: ignore[import-untyped]
from fontTools.pens.transformPen import TransformPen  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

import assets
from tools.art.svg import num

FONT = assets.path("fonts", "LilitaOne-Regular.ttf")


@cache
def _font() -> Any:
    return TTFont(FONT)


def outline(text: str, height: float, max_width: float = 1e6, x: float = 0, tracking: float = 0) -> str:
    """Path data for `text` with its ink centred on (x, 0), condensed if wider than `max_width`.

    `tracking` is in font units.
    """
    glyphs, names = _font().getGlyphSet(), _font().getBestCmap()
    run, advance = RecordingPen(), 0.0
    for char in text:
        glyph = glyphs[names[ord(char)]]
        glyph.draw(TransformPen(run, (1, 0, 0, 1, advance, 0)))
        advance += glyph.width + tracking

    bounds = BoundsPen(glyphs)
    run.replay(bounds)
    left, bottom, right, top = bounds.bounds
    sy = height / (top - bottom)
    sx = min(sy, max_width / (right - left))

    pen = SVGPathPen(glyphs, ntos=lambda value: num(value, 1))
    run.replay(TransformPen(pen, (sx, 0, 0, -sy, x - sx * (left + right) / 2, sy * (top + bottom) / 2)))
    return str(pen.getCommands())
