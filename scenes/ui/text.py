"""The one text renderer. Sizes here are in pixels."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame
from pygame import Surface

import assets
from scenes.ui import images, scripts
from scenes.ui.scripts import Script
from scenes.ui.theme import Rgb, Weight

Align = Literal["start", "center", "end"]

LINE_HEIGHT = 1.22
#: Thai stacks marks above and below its letters, so its lines stand further apart.
_THAI_PITCH = 1.34
#: Mitr's letters are large for their size.
_THAI_SCALE = 0.9
_BALOO: dict[Weight, str] = {"medium": "BalooBhaijaan2-Medium.ttf", "bold": "BalooBhaijaan2-Bold.ttf"}
FONT_FILES: dict[Script, dict[Weight, str]] = {
    "Latn": {**_BALOO, "display": "LilitaOne-Regular.ttf"},
    "Arab": {**_BALOO, "display": _BALOO["bold"]},
    "Thai": {"medium": "Mitr-Regular.ttf", "bold": "Mitr-Medium.ttf", "display": "Mitr-Medium.ttf"},
    "Cyrl": {"medium": "Nunito-Bold.ttf", "bold": "Nunito-Bold.ttf", "display": "Nunito-Bold.ttf"},
}
#: A word, with the gap before it. A name is one word.
_WORD = re.compile(f"([ {scripts.BREAK}]*)((?:{scripts.NAME}|[^ {scripts.BREAK}])*)")


class Block(NamedTuple):
    """Text broken into lines. `fits` is False if it is larger than the box that it was set for."""

    lines: tuple[str, ...]
    weight: Weight
    size: int
    width: int
    fits: bool = True
    right_to_left: bool = False
    pitch: float = LINE_HEIGHT

    @property
    def height(self) -> int:
        return round(self.size * (LINE_HEIGHT + (len(self.lines) - 1) * self.pitch))


@lru_cache(maxsize=96)
def _font(script: Script, weight: Weight, size: int) -> pygame.Font:
    size = round(size * _THAI_SCALE) if script == "Thai" else size
    font = pygame.Font(assets.path("fonts", FONT_FILES[script][weight]), size)
    if script != "Latn":
        font.set_script(script)
    if script == "Arab":
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def printable(text: str) -> str:
    """Without the control characters, which fonts refuse or draw as boxes."""
    return "".join(letter for letter in text if unicodedata.category(letter) not in ("Cc", "Cs", "Zl", "Zp"))


_runs = lru_cache(maxsize=2048)(scripts.runs)


def _width(line: str, weight: Weight, size: int, right_to_left: bool) -> int:
    return sum(_font(run.script, weight, size).size(run.text)[0] for run in _runs(line, right_to_left))


@lru_cache(maxsize=1024)
def wrap(text: str, weight: Weight, size: int, width: int) -> Block:
    right_to_left = text.startswith(scripts.RIGHT_TO_LEFT)
    lines: list[str] = []
    for gap, word in _WORD.findall(printable(text)):
        longer = (lines[-1] if lines else "") + gap.replace(scripts.BREAK, "") + word
        if not lines or _width(longer, weight, size, right_to_left) <= width:
            lines[-1:] = [longer]
        elif word:
            lines.append(word)
    widest = max(_width(line, weight, size, right_to_left) for line in lines)
    pitch = _THAI_PITCH if scripts.THAI.search(text) else LINE_HEIGHT
    return Block(tuple(lines), weight, size, widest, right_to_left=right_to_left, pitch=pitch)


@lru_cache(maxsize=1024)
def fit(text: str, weight: Weight, largest: int, smallest: int, width: int, height: int) -> Block:
    """At the largest size that the box holds."""
    for size in range(largest, smallest - 1, -1):
        block = wrap(text, weight, size, width)
        if block.width <= width and block.height <= height + 1:
            return block
    return block._replace(fits=False)


@lru_cache(maxsize=256)
def elide(text: str, weight: Weight, size: int, width: int) -> str:
    """Cut short with an ellipsis, if one line of `width` cannot hold it."""
    text = printable(text)
    right_to_left = text.startswith(scripts.RIGHT_TO_LEFT)
    if _width(text, weight, size, right_to_left) <= width:
        return text
    while text and _width(text + "…", weight, size, right_to_left) > width:
        text = text[:-1]
    return text + "…"


@images.passing
def render(block: Block, color: Rgb, align: Align) -> Surface:
    """The block, with half a size of room all round for whatever reaches out of its line."""
    margin = block.size // 2
    picture = images.blank(block.width + 2 * margin, block.height + 2 * margin)
    for index, line in enumerate(block.lines):
        spare = block.width - _width(line, block.weight, block.size, block.right_to_left)
        x = margin + {"start": 0, "center": spare // 2, "end": spare}[align]
        baseline = round(margin + block.size * (LINE_HEIGHT / 2 + block.pitch * index + 0.33))
        for run in _runs(line, block.right_to_left):
            font = _font(run.script, block.weight, block.size)
            if not (width := font.size(run.text)[0]):
                continue
            letters = font.render(run.text, True, color).convert_alpha().premul_alpha()
            # Marks stacked above the font's ascent make the picture taller at the top.
            raised = max(0, letters.height - font.size(" ")[1]) if run.script == "Thai" else 0
            images.over(picture, letters, (x, baseline - font.get_ascent() - raised))
            x += width
    return picture
