"""Paints a frame's layers, and only where they differ from the last frame's."""

from itertools import zip_longest
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

Box = tuple[int, int, int, int]


class FrameLayer(NamedTuple):
    """The part of `picture` from `origin` on, shown in `box`.

    `level` is the opacity of a picture that has no alpha of its own. With no picture, the layer
    darkens all under it to that level.
    """

    picture: Surface | None
    box: Box
    origin: tuple[int, int] = (0, 0)
    level: int = 255


def _in_sight(layers: list[FrameLayer], area: Rect) -> list[tuple[FrameLayer, Rect]]:
    """Each layer, with the part of `area` in which to paint it.

    A screen that is leaving hides the new one's right side, and that need not be painted.
    """
    parts = []
    for layer in reversed(layers):
        parts.append((layer, area))
        if layer.level == 255 and layer.picture and not layer.picture.get_masks()[3]:
            hidden = area.clip(layer.box)
            if hidden == area:
                break
            if hidden.h == area.h and hidden.right == area.right:
                area = area.move_to(w=area.w - hidden.w)
    return parts[::-1]


def paint(surface: Surface, layers: list[FrameLayer], areas: list[Rect]) -> None:
    boxes = [Rect(layer.box) for layer in layers]
    for area in areas:
        for (picture, box, origin, level), seen in _in_sight(
            [layers[index] for index in area.collidelistall(boxes)], area
        ):
            surface.set_clip(seen)
            if picture is None:
                surface.fill((level, level, level), seen.clip(box), pygame.BLEND_RGB_MULT)
            elif picture.get_masks()[3]:
                surface.blit(picture, box, (origin, box[2:]), pygame.BLEND_PREMULTIPLIED)
            else:
                picture.set_alpha(None if level == 255 else level)
                surface.blit(picture, box, (origin, box[2:]))
    surface.set_clip(None)


def changed_areas(before: list[FrameLayer], after: list[FrameLayer]) -> list[Rect]:
    if before == after:
        return []
    changed = set(before) ^ set(after)
    kept = zip_longest(*([layer for layer in frame if layer not in changed] for frame in (before, after)))
    # Layers that stayed put but changed places in the order.
    changed.update(layer for pair in kept if pair[0] != pair[1] for layer in pair if layer)
    areas: list[Rect] = []
    for box in sorted({layer.box for layer in changed}, key=lambda box: (-box[2] * box[3], box)):
        _absorb(areas, Rect(box))
    # Areas that cross each other can add up to more than the box round them all.
    if areas and _pixels(whole := areas[0].unionall(areas)) <= sum(map(_pixels, areas)):
        return [whole]
    return areas


def _pixels(area: Rect) -> int:
    return area.w * area.h


def _absorb(areas: list[Rect], new: Rect) -> None:
    """Add an area, joining it with any that it touches, if they are cheaper to paint as one."""
    for index in new.inflate(2, 2).collidelistall(areas):
        old = areas[index]
        both = old.union(new)
        if _pixels(both) <= _pixels(old) + _pixels(new):
            del areas[index]
            _absorb(areas, both)
            return
    areas.append(new)


class Compositor:
    def __init__(self) -> None:
        self._shown: list[FrameLayer] = []

    def forget(self) -> None:
        """The screen's pixels are gone: paint all of the next frame."""
        self._shown = []

    def show(self, surface: Surface, layers: list[FrameLayer]) -> bool:
        """Bring the screen up to date, and say whether anything changed."""
        areas = changed_areas(self._shown, layers)
        paint(surface, layers, areas)
        self._shown = layers
        return bool(areas)
