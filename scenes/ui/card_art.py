"""A card as a picture, at any pose."""

from functools import cache
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.cards import WILD, Card
from scenes.ui import images
from scenes.ui.theme import CARD_ASPECT, CARD_WIDTH, CREAM, Rgb, mix

_CORNER = 22 / 240
#: Where a card's index has its rank and its shape, in card widths.
_RANK, _SHAPE = FRect(0.05, 0.05, 0.187, 0.237), FRect(0.05, 0.287, 0.187, 0.203)
#: A card narrower than this is shown by its index alone, which has these proportions.
NARROW, INDEX_ASPECT = 38, 2.3


class Pose(NamedTuple):
    """Where a card is, in units. `up` runs from 0, face down, to 1, face up."""

    x: float
    y: float
    angle: float = 0
    width: float = CARD_WIDTH
    up: float = 1

    def toward(self, other: "Pose", share: float) -> "Pose":
        return Pose(*[a + (b - a) * share for a, b in zip(self, other, strict=True)])


def back_name(chosen: str) -> str:
    """Return the name of the chosen back's picture. The usual back is chosen by the empty name."""
    return f"backs/{chosen}" if chosen else art_name(None)


@cache
def art_name(card: Card | None, night: bool = False) -> str:
    """Return the name of a face's picture, or for None the back's. Only the Wild needs `night`."""
    return f"cards/{card or 'back'}{'-night' if night and card == WILD else ''}"


@images.face_cache
def face(name: str, width: int) -> Surface:
    """Return the picture on a soft shadow that adds the same margin all round."""
    art = images.rasterize(name, width)
    shadow = _contact_shadow(*art.size)
    margin = (shadow.width - art.width) // 2
    picture = shadow.copy()
    images.over(picture, art, (margin, margin))
    return picture


def _soft_outline(width: int, height: int, blur: int) -> Surface:
    small = images.haze(width, height, round(width * _CORNER), blur)
    return pygame.transform.smoothscale(small, (width + 2 * blur, height + 2 * blur))


@images.art_cache
def _contact_shadow(width: int, height: int) -> Surface:
    blur = max(2, width // 28)
    soft = _soft_outline(width, height, blur)
    picture = images.blank(soft.width + blur, soft.height + blur)
    images.over(picture, images.multiplied(soft, (0, 8, 14, 130)), (blur // 2, blur))
    return picture


def shade(dim: float) -> Rgb:
    return mix((255, 255, 255), (172, 178, 186), dim)


@images.motion_cache
def picture(name: str, source_width: int, width: int, squash: float, angle: float, dim: float) -> Surface:
    """Return the card `width` pixels wide, narrowed to `squash` of that by a flip, and turned."""
    if dim:
        return images.multiplied(picture(name, source_width, width, squash, angle, 0), shade(dim))
    source = face(name, source_width)
    zoom = width / source_width
    return images.posed(source, round(source.width * zoom * squash), round(source.height * zoom), angle)


@images.motion_cache
def index(name: str, source_width: int, width: int, height: int) -> Surface:
    """Return a small tile with a card's rank and shape, one over the other or side by side."""
    source = face(name, source_width)
    margin = (source.width - source_width) // 2

    def part(box: FRect) -> Surface:
        return source.subsurface(Rect([round(length * source_width) for length in box]).move(margin, margin))

    if height > width:
        parts = [part(_RANK.union(_SHAPE))]
    else:
        parts = [part(box.inflate(0, _RANK.h - box.h)) for box in (_RANK, _SHAPE)]
    tile, each = images.blank(width, height), -(-width // len(parts))
    for place, piece in enumerate(parts):
        images.over(tile, images.scaled(piece, (each, height)), (place * each, 0))
    radius = min(width, height) // 4
    tile.blit(
        images.box(width, height, radius, (255, 255, 255), None, 1), special_flags=pygame.BLEND_RGBA_MULT
    )
    images.over(tile, images.box(width, height, radius, None, (*CREAM, 150), max(1, radius // 5)))
    return tile


@images.motion_cache
def aura(width: int, blur: int, angle: float) -> Surface:
    """Return a card's outline, soft and white, for its glow or its long shadow."""
    height = round(width * CARD_ASPECT)
    if not angle:
        return _soft_outline(width, height, blur)
    # It is turned while it is small, as a smooth turn is slow, and a rough one leaves steps.
    small = images.haze(width, height, round(width * _CORNER), blur)
    zoom = (width + 2 * blur) / small.width, (height + 2 * blur) / small.height
    turned = images.posed(small, *small.size, angle)
    return pygame.transform.smoothscale(
        turned, (round(turned.width * zoom[0]), round(turned.height * zoom[1]))
    )


@images.motion_cache
def glinting(card_picture: Surface, share: float) -> Surface:
    """Return the picture with a band of light `share` of the way across it."""
    width, height = card_picture.size
    light = images.blank(width, height)
    x = (width + height / 2) * (share * 1.4 - 0.2)
    for half, level in ((0.26, 30), (0.18, 60), (0.09, 105)):
        left, right = x - width * half, x + width * half
        band = [(left, 0), (right, 0), (right - height / 2, height), (left - height / 2, height)]
        pygame.draw.polygon(light, (level, level, level, 0), band)
    # Lit in proportion to what is there, so that the corners and the shadow stay dark.
    light.blit(card_picture, special_flags=pygame.BLEND_RGBA_MULT)
    result = card_picture.copy()
    for _ in range(2):
        result.blit(light, special_flags=pygame.BLEND_RGB_ADD)
    return result
