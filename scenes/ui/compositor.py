"""Paints a frame's layers, and only where they differ from the last frame's."""

from itertools import zip_longest
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from scenes.ui.theme import Rgb

Box = tuple[int, int, int, int]


class FrameLayer(NamedTuple):
    """The part of `picture` from `origin` on, shown in `box`.

    `level` is the opacity of a picture that has no alpha of its own. With no picture, the layer darkens all
    under it to that level. A color in place of the picture fills the box.
    """

    picture: Surface | Rgb | None
    box: Box
    origin: tuple[int, int] = (0, 0)
    level: int = 255
    premultiplied: bool = False


def _is_solid(layer: FrameLayer) -> bool:
    if layer.premultiplied or layer.picture is None or layer.level < 255:
        return False
    return not (isinstance(layer.picture, Surface) and layer.picture.get_masks()[3])


def _around(hole: Box, area: Rect) -> list[Rect]:
    """The parts of `area` that lie outside the hole."""
    if not (cut := area.clip(hole)):
        return [area]
    parts = (
        Rect(area.x, area.y, area.w, cut.top - area.top),
        Rect(area.x, cut.bottom, area.w, area.bottom - cut.bottom),
        Rect(area.x, cut.y, cut.left - area.left, cut.h),
        Rect(cut.right, cut.y, area.right - cut.right, cut.h),
    )
    return [part for part in parts if part]


def _in_sight(layers: list[FrameLayer], area: Rect) -> list[tuple[FrameLayer, Rect]]:
    """Each layer from the lowest on, with each part of it in `area` that no solid layer hides."""
    if not any(map(_is_solid, layers[1:])):
        return [(layer, area.clip(layer.box)) for layer in layers]
    parts, uncovered = [], [area]
    for layer in reversed(layers):
        parts += [(layer, seen) for rect in uncovered if (seen := rect.clip(layer.box))]
        if _is_solid(layer):
            uncovered = [part for rect in uncovered for part in _around(layer.box, rect)]
    return parts[::-1]


def paint(surface: Surface, layers: list[FrameLayer], areas: list[Rect]) -> None:
    boxes = [Rect(layer.box) for layer in layers]
    for area in areas:
        touched = [layers[index] for index in area.collidelistall(boxes)]
        for (picture, box, origin, level, premultiplied), seen in _in_sight(touched, area):
            if isinstance(picture, Surface):
                part = seen.move(origin[0] - box[0], origin[1] - box[1])
                if not premultiplied and not picture.get_masks()[3]:
                    picture.set_alpha(None if level == 255 else level)
                surface.blit(picture, seen, part, pygame.BLEND_PREMULTIPLIED if premultiplied else 0)
            elif picture:
                surface.fill(picture, seen)
            else:
                surface.fill((level, level, level), seen, pygame.BLEND_RGB_MULT)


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
