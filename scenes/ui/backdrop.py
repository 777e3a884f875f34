"""The table top behind every screen."""

from functools import lru_cache

import pygame
from pygame import Surface

from scenes.ui import images
from scenes.ui.canvas import Canvas


@lru_cache(maxsize=1)
def _cloth(name: str, pixels: tuple[int, int], weave_width: int) -> Surface:
    light = images.opaque(images.rasterize(f"tables/{name}", 160))
    # The pool of light has no detail, so a small raster stretched is as good and far quicker.
    cloth = pygame.transform.smoothscale(light, pixels)
    weave = images.rasterize(f"tables/{name}-weave", weave_width)
    for x in range(0, pixels[0], weave.width):
        for y in range(0, pixels[1], weave.height):
            images.over(cloth, weave, (x, y))
    return cloth


def draw_backdrop(canvas: Canvas, name: str) -> None:
    canvas.cover(_cloth(name, canvas.pixels, canvas.px(96)))
