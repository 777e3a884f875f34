"""The one text renderer. Sizes here are in pixels."""

import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame
from pygame import Surface

import assets
from scenes.ui import images
from scenes.ui.theme import Rgb, Weight

Align = Literal["start", "center", "end"]

LINE_HEIGHT = 1.22
_FILES: dict[Weight, str] = {
    "medium": "BalooBhaijaan2-Medium.ttf",
    "bold": "BalooBhaijaan2-Bold.ttf",
    "display": "LilitaOne-Regular.ttf",
}


class Block(NamedTuple):
    """Text broken into lines. `fits` is False if it is larger than the box that it was set for."""

    lines: tuple[str, ...]
    weight: Weight
    size: int
    width: int
    fits: bool = True

    @property
    def height(self) -> int:
        return round(len(self.lines) * self.size * LINE_HEIGHT)


@lru_cache(maxsize=48)
def _font(weight: Weight, size: int) -> pygame.Font:
    return pygame.Font(assets.path("fonts", _FILES[weight]), size)


def printable(text: str) -> str:
    """Without the control characters, which fonts refuse or draw as boxes."""
    return "".join(letter for letter in text if unicodedata.category(letter) not in ("Cc", "Cs"))


def _width(line: str, weight: Weight, size: int) -> int:
    return _font(weight, size).size(line)[0]


@lru_cache(maxsize=1024)
def wrap(text: str, weight: Weight, size: int, width: int) -> Block:
    lines: list[str] = []
    for word in printable(text).split(" "):
        if lines and _width(f"{lines[-1]} {word}", weight, size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return Block(tuple(lines), weight, size, max(_width(line, weight, size) for line in lines))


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
    if _width(text, weight, size) <= width:
        return text
    while text and _width(text + "…", weight, size) > width:
        text = text[:-1]
    return text + "…"


@images.passing
def render(block: Block, color: Rgb, align: Align) -> Surface:
    """The block, with half a size of room all round for whatever reaches out of its line."""
    font = _font(block.weight, block.size)
    margin = block.size // 2
    picture = images.blank(block.width + 2 * margin, block.height + 2 * margin)
    for index, line in enumerate(block.lines):
        if not (width := font.size(line)[0]):
            continue
        spare = block.width - width
        x = margin + {"start": 0, "center": spare // 2, "end": spare}[align]
        baseline = margin + block.size * (LINE_HEIGHT * (index + 0.5) + 0.33)
        letters = font.render(line, True, color).convert_alpha().premul_alpha()
        images.over(picture, letters, (x, round(baseline) - font.get_ascent()))
    return picture
