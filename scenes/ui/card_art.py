"""A card as a picture, at any pose."""

from typing import NamedTuple

import pygame
from pygame import Surface

from game.cards import Card
from scenes.ui import images
from scenes.ui.theme import CARD_ASPECT, CARD_WIDTH, Rgb, mix

_CORNER = 22 / 240


class Pose(NamedTuple):
    """Where a card is, in units. `up` runs from 0, face down, to 1, face up."""

    x: float
    y: float
    angle: float = 0
    width: float = CARD_WIDTH
    up: float = 1

    def toward(self, other: "Pose", share: float) -> "Pose":
        return Pose(*[a + (b - a) * share for a, b in zip(self, other, strict=True)])


@images.art_cache
def face(card: Card | None, width: int) -> Surface:
    """The face, or for None the back, on a soft shadow that adds the same margin all round."""
    art = images.rasterize(f"cards/{card or 'back'}", width)
    shadow = _contact_shadow(*art.size)
    margin = (shadow.width - art.width) // 2
    picture = shadow.copy()
    images.over(picture, art, (margin, margin))
    return picture


@images.art_cache
def _contact_shadow(width: int, height: int) -> Surface:
    blur = max(2, width // 28)
    soft = images.haze(width, height, round(width * _CORNER), blur)
    picture = images.blank(soft.width + blur, soft.height + blur)
    images.over(picture, images.multiplied(soft, (0, 8, 14, 130)), (blur // 2, blur))
    return picture


def shade(dim: float) -> Rgb:
    return mix((255, 255, 255), (172, 178, 186), dim)


def picture(
    card: Card | None, source_width: int, width: int, squash: float, angle: float, dim: float = 0
) -> Surface:
    """The card `width` pixels wide, narrowed to `squash` of that by a flip, and turned."""
    source = face(card, source_width)
    zoom = width / source_width
    size = round(source.width * zoom * squash), round(source.height * zoom)
    posed = images.transformed(source, *size, angle)
    return images.tinted(posed, shade(dim)) if dim else posed


@images.motion_cache
def aura(width: int, blur: int, angle: float) -> Surface:
    """A card's outline, soft and white: its glow or its long shadow."""
    soft = images.haze(width, round(width * CARD_ASPECT), round(width * _CORNER), blur)
    # It has no edge to keep sharp, so the quick rotation does.
    return pygame.transform.rotate(soft, -angle) if angle else soft


@images.motion_cache
def glinting(card_picture: Surface, share: float) -> Surface:
    """With a band of light `share` of the way across it."""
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
