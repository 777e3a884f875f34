"""Cuts the page's fonts out of the bundled ones: `uv run python -m tools.page.fonts`.

Each script has its own file, which a browser fetches only when it has such a letter to show.
None of these fonts has a Reserved Font Name. Lilita One has, so the page uses it unchanged.
"""

from typing import NamedTuple

from fontTools import subset  # type: ignore[import-untyped]

import assets


class Part(NamedTuple):
    name: str
    source: str
    ranges: str
    #: Mitr has large letters for its size.
    percent: int = 100


PARTS = (
    Part("latin", "BalooBhaijaan2-Bold", "U+20-7E, U+A0-FF, U+2013-2014, U+2018-201D, U+2026"),
    Part("latin-extended", "BalooBhaijaan2-Bold", "U+100-17F, U+218-21B"),
    Part(
        "arabic",
        "BalooBhaijaan2-Bold",
        "U+60C-66F, U+67E, U+686, U+698, U+6A9, U+6AF, U+6C0, U+6CC, U+200C-200D",
    ),
    Part("persian-digits", "Vazirmatn-Bold", "U+6F0-6F9"),
    Part("thai", "Mitr-Medium", "U+E01-E5B", percent=90),
    Part("cyrillic", "Nunito-Bold", "U+400-45F, U+490-491"),
)
_HEAD = """/* Written by tools/page/fonts.py. The licences are in assets/fonts. */

@font-face {
  font-family: "Lilita One";
  src: url("../fonts/LilitaOne-Regular.ttf");
  font-display: swap;
}
"""
_FACE = """@font-face {{
  font-family: "Table Text";
  font-weight: 400 700;
  src: url("../fonts/{name}.woff2");
  font-display: swap;
  size-adjust: {percent}%;
  unicode-range: {ranges};
}}
"""


def cut(part: Part) -> None:
    # The names with the numbers 0, 13 and 14 hold the copyright and the licence.
    options = subset.Options(flavor="woff2", hinting=False, name_IDs=[0, 1, 2, 13, 14])
    font = subset.load_font(assets.path("fonts", f"{part.source}.ttf"), options)
    cutter = subset.Subsetter(options)
    # A half space is shaped with the space's glyph. Without one, WebKit loses the letter after it.
    cutter.populate(unicodes=[ord(" "), *subset.parse_unicodes(part.ranges)])
    cutter.subset(font)
    if part.name == "latin":
        # This part sets the baseline. The source leaves room below for Arabic, which lifts text in a button.
        em = font["head"].unitsPerEm
        ascent, descent = round(0.96 * em), round(0.36 * em)
        font["hhea"].ascent = font["OS/2"].sTypoAscender = font["OS/2"].usWinAscent = ascent
        font["hhea"].descent = font["OS/2"].sTypoDescender = -descent
        font["OS/2"].usWinDescent = descent
    subset.save_font(font, assets.path("web", "fonts", f"{part.name}.woff2"), options)


def main() -> None:
    for part in PARTS:
        cut(part)
    sheet = _HEAD + "".join(_FACE.format(**part._asdict()) for part in PARTS)
    assets.path("web", "styles", "fonts.css").write_text(sheet, encoding="utf-8")


if __name__ == "__main__":
    main()
