"""The table top behind every screen."""

from functools import cache, lru_cache

import pygame
from pygame import FRect, Surface

from game.progress.tour.rewards import stars_needed
from scenes.ui import images, theme
from scenes.ui.canvas import Canvas

#: The widths of the tiles: a plain cloth's weave, and the pattern and the hem of one from the Tour.
_WEAVE, _PATTERN, _HEM = 96, 288, 72


def _tile(picture: Surface, tile: Surface) -> None:
    for x in range(0, picture.width, tile.width):
        for y in range(0, picture.height, tile.height):
            images.over(picture, tile, (x, y))


def _light(name: str, night: bool, width: int) -> Surface:
    return images.opaque(images.rasterize(f"tables/{name}{'-night' if night else ''}", width))


@cache
def _plain_color(name: str, night: bool) -> theme.Rgb:
    red, green, blue, _ = pygame.transform.average_color(_light(name, night, 80))
    return red, green, blue


def _woven(name: str, night: bool, pixels: tuple[int, int], scale: float) -> Surface:
    # The pool of light has no detail, so a small raster stretched is as good and far quicker.
    picture = pygame.transform.smoothscale(_light(name, night, 160), pixels)
    width = _PATTERN if _is_of_a_place(name) else _WEAVE
    _tile(picture, images.rasterize(f"tables/{name}-weave", max(1, round(width * scale))))
    return picture


def _is_of_a_place(name: str) -> bool:
    return bool(stars_needed("cloth", name))


# Each is as large as the window, so only a day's and a night's are kept.
@lru_cache(maxsize=2)
def _cloth(name: str, night: bool, pixels: tuple[int, int], scale: float) -> Surface:
    picture = _woven(name, night, pixels, scale)
    if _is_of_a_place(name):
        hem = images.rasterize(f"tables/{name}-hem", round(_HEM * scale))
        hem = images.multiplied(hem, (130, 140, 180)) if night else hem
        (width, height), thick = pixels, hem.height
        sides = {
            90: (0, 0, thick, height),
            270: (width - thick, 0, thick, height),
            0: (0, 0, width, thick),
            180: (0, height - thick, width, thick),
        }
        for angle, side in sides.items():
            _tile(picture.subsurface(side), pygame.transform.rotate(hem, angle))
    return picture


def cloth(canvas: Canvas, name: str, night: bool) -> Surface:
    return _cloth(name, night, canvas.pixels, canvas.scale)


@images.art_cache
def _swatch(name: str, pixels: tuple[int, int], scale: float, radius: int) -> Surface:
    swatch = images.blank(*pixels)
    swatch.blit(_woven(name, False, pixels, scale))
    swatch.blit(images.box(*pixels, radius, (255, 255, 255), None, 1), special_flags=pygame.BLEND_RGBA_MULT)
    return swatch


def draw_swatch(canvas: Canvas, name: str, rect: FRect, radius: float = 14) -> None:
    """A piece of a cloth, with its pattern at half the size."""
    canvas.picture(
        _swatch(name, (canvas.px(rect.w), canvas.px(rect.h)), canvas.scale / 2, canvas.px(radius)),
        rect.center,
    )
    canvas.box(rect, None, radius, theme.EDGE, 3)


def draw_backdrop(canvas: Canvas, name: str) -> None:
    night, spread = canvas.sky
    canvas.cover(canvas.make(cloth, canvas, name, night) or _plain_color(name, night))
    if spread < 1 and canvas.reduced_motion:
        canvas.cover(cloth(canvas, name, not night), 1 - spread)
    elif spread < 1:
        canvas.sweep(cloth(canvas, name, not night), spread, from_middle=True)
