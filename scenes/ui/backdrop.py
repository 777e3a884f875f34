"""What lies behind every screen: a plain table top, or one of the Tour's places."""

from functools import cache

import pygame
from pygame import FRect, Surface

import assets
from scenes.ui import images, svg, theme
from scenes.ui.canvas import Canvas
from scenes.ui.life import LIFE, SCENE, draw_life, zoom_to_cover
from scenes.ui.slow_pictures import SlowPictures

#: The width of a plain cloth's tile.
_WEAVE = 96

#: Each is as large as the window, so only two are kept: a day's and a night's, or this screen's and the next.
backdrops = SlowPictures(2)
thumbnails = SlowPictures(12)


def is_place(name: str) -> bool:
    return name in LIFE


def _light(name: str, night: bool, width: int) -> Surface:
    return images.opaque(images.rasterize(f"tables/{name}{'-night' if night else ''}", width))


@cache
def _plain_color(name: str, night: bool) -> theme.Rgb:
    red, green, blue, _ = pygame.transform.average_color(_light(name, night and not is_place(name), 80))
    return red, green, blue


def _table_top(name: str, night: bool, pixels: tuple[int, int], scale: float) -> Surface:
    # The pool of light has no detail, so a small raster stretched is as good and far quicker.
    picture = pygame.transform.smoothscale(_light(name, night, 160), pixels)
    if not is_place(name):
        tile = images.rasterize(f"tables/{name}-weave", max(1, round(_WEAVE * scale)))
        for x in range(0, picture.width, tile.width):
            for y in range(0, picture.height, tile.height):
                images.over(picture, tile, (x, y))
    return picture


def _scene(name: str, night: bool, pixels: tuple[int, int], scale: float) -> Surface:
    """Draw as much of a place as fits, around its middle."""
    source = assets.path("art", f"places/{name}{'-night' if night else ''}.svg").read_text(encoding="utf-8")
    width, height = pixels
    scale *= zoom_to_cover(width / scale, height / scale)
    corner = (SCENE[0] * scale - width) / 2, (SCENE[1] * scale - height) / 2
    return svg.rasterize_opaque(source, scale, corner, pixels)


def cloth(canvas: Canvas, name: str, night: bool) -> Surface:
    return backdrops.now(_scene if is_place(name) else _table_top, name, night, canvas.pixels, canvas.scale)


def _cloth_if_ready(canvas: Canvas, name: str, night: bool) -> Surface | None:
    if is_place(name):
        return backdrops.soon(_scene, name, night, canvas.pixels, canvas.scale)
    return cloth(canvas, name, night)


def _rounded(picture: Surface, radius: int) -> Surface:
    rounded = images.blank(*picture.size)
    rounded.blit(picture)
    shape = images.box(*picture.size, radius, (255, 255, 255), None, 1)
    rounded.blit(shape, special_flags=pygame.BLEND_RGBA_MULT)
    return rounded


@images.art_cache
def _piece(name: str, pixels: tuple[int, int], scale: float, radius: int) -> Surface:
    return _rounded(_table_top(name, False, pixels, scale), radius)


def _thumbnail(name: str, pixels: tuple[int, int], radius: int) -> Surface:
    width, height = 2 * pixels[0], 2 * pixels[1]
    scale = max(width / theme.DESIGN_SIZE[0], height / theme.DESIGN_SIZE[1])
    # A wide one shows the top of the scene, where its landmarks are.
    whole = _scene(name, False, (width, round(theme.DESIGN_SIZE[1] * scale)), scale)
    return _rounded(pygame.transform.smoothscale(whole.subsurface(0, 0, width, height), pixels), radius)


def draw_table_top(canvas: Canvas, name: str, rect: FRect, radius: float) -> None:
    """Draw a piece of the table alone, which text can be read on."""
    pixels = canvas.px(rect.w), canvas.px(rect.h)
    canvas.picture(_piece(name, pixels, canvas.scale / 2, canvas.px(radius)), rect.center)
    canvas.box(rect, None, radius, theme.EDGE, 3)


def draw_swatch(canvas: Canvas, name: str, rect: FRect, radius: float = 14) -> None:
    """Draw a small picture of a place, or a piece of a plain table."""
    pixels = canvas.px(rect.w), canvas.px(rect.h)
    if is_place(name) and (picture := thumbnails.soon(_thumbnail, name, pixels, canvas.px(radius))):
        canvas.picture(picture, rect.center)
        canvas.box(rect, None, radius, theme.EDGE, 3)
    else:
        draw_table_top(canvas, name, rect, radius)


def draw_backdrop(canvas: Canvas, name: str, veil: float) -> None:
    """Draw the table. A place is darkened by `veil`, and comes to life if that is 0."""
    night, spread = canvas.sky
    picture = canvas.make(_cloth_if_ready, canvas, name, night)
    canvas.cover(picture or _plain_color(name, night))
    if spread < 1 and (before := _cloth_if_ready(canvas, name, not night)):
        if canvas.reduced_motion:
            canvas.cover(before, 1 - spread)
        else:
            canvas.sweep(before, spread, from_middle=True)
    if is_place(name) and veil:
        canvas.darken(veil)
    elif is_place(name) and picture:
        draw_life(canvas, name)
