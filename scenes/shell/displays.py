"""What SDL knows about screens and windows, and pygame does not pass on."""

import ctypes
import sys
from functools import cache
from typing import Literal

import pygame
from pygame import Rect

#: SDL's window flags.
_FULL_SCREEN, _MINIMIZED, _MAXIMIZED = 0x01, 0x40, 0x80


@cache
def sdl() -> ctypes.CDLL:
    """The copy of SDL that pygame has loaded."""
    # Windows finds a loaded library by its name. Other systems look through the module that links to it.
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)


def usable_areas() -> list[Rect]:
    """Each screen without its task bar or dock, the main screen first."""
    areas = []
    for index, size in enumerate(pygame.display.get_desktop_sizes()):
        bounds = (ctypes.c_int * 4)(0, 0, *size)
        sdl().SDL_GetDisplayUsableBounds(index, bounds)
        areas.append(Rect(*bounds))
    return areas


def _handle(window: pygame.Window) -> ctypes.c_void_p:
    sdl().SDL_GetWindowFromID.restype = ctypes.c_void_p
    return ctypes.c_void_p(sdl().SDL_GetWindowFromID(window.id))


class _DisplayMode(ctypes.Structure):
    _fields_ = (
        ("format", ctypes.c_uint32),
        ("width", ctypes.c_int),
        ("height", ctypes.c_int),
        ("refresh_rate", ctypes.c_int),
        ("driver_data", ctypes.c_void_p),
    )


def refresh_rate(window: pygame.Window) -> int:
    """How many pictures a second the window's screen shows, or 0 if the system does not say."""
    mode = _DisplayMode()
    sdl().SDL_GetCurrentDisplayMode(sdl().SDL_GetWindowDisplayIndex(_handle(window)), ctypes.byref(mode))
    return int(mode.refresh_rate)


def window_state(window: pygame.Window) -> Literal["normal", "maximized", "minimized", "full screen"]:
    flags = sdl().SDL_GetWindowFlags(_handle(window))
    if flags & _MINIMIZED:
        return "minimized"
    if flags & _FULL_SCREEN:
        return "full screen"
    return "maximized" if flags & _MAXIMIZED else "normal"
