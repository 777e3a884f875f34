"""The table top behind every screen."""

from functools import lru_cache

import pygame
from pygame import Surface

from scenes.ui import images
from scenes.ui.canvas import Canvas


@lru_cache(maxsize=2)
def _cloth(name: str, night: bool, pixels: tuple[int, int], weave_width: int) -> Surface:
    light = images.opaque(images.rasterize(f"tables/{name}{'-night' if night else ''}", 160))
    # The pool of light has no detail, so a small raster stretched is as good and far quicker.
    picture = pygame.transform.smoothscale(light, pixels)
    weave = images.rasterize(f"tables/{name}-weave", weave_width)
    for x in range(0, pixels[0], weave.width):
        for y in range(0, pixels[1], weave.height):
            images.over(picture, weave, (x, y))
    return picture


def cloth(canvas: Canvas, name: str, night: bool) -> Surface:
    return _cloth(name, night, canvas.pixels, canvas.px(96))


def draw_backdrop(canvas: Canvas, name: str) -> None:
    night, spread = canvas.sky
    canvas.cover(cloth(canvas, name, night))
    if spread < 1 and canvas.reduced_motion:
        canvas.cover(cloth(canvas, name, not night), 1 - spread)
    elif spread < 1:
        canvas.sweep(cloth(canvas, name, not night), spread, from_middle=True)
