"""The small things that move at the edges of a place."""

from collections.abc import Callable
from math import cos, pi, sin, tau
from typing import Literal, NamedTuple

from scenes.ui import images, theme
from scenes.ui.canvas import Canvas, LifeLayers
from scenes.ui.layer_list import stepped

#: The size of a place's picture. A 16:9 window shows its middle, and things are placed in that part.
SCENE = (2560, 1440)
#: The seconds between two pictures. Every one costs a flip of the window, even at a waiting table.
LIFE_STEP = 0.08
_MOONLIT = (104, 120, 176)


class _Pose(NamedTuple):
    x: float = 0
    y: float = 0
    angle: float = 0
    #: Shares of the full size. A negative width mirrors the picture.
    width: float = 1
    height: float = 1
    opacity: float = 1


# Each motion gives the pose at a share of its period.


def _sway(at: float) -> _Pose:
    return _Pose(angle=5 * sin(tau * at))


def _bob(at: float) -> _Pose:
    return _Pose(y=3 * sin(tau * at), angle=2.5 * cos(tau * at))


def _wander(at: float) -> _Pose:
    return _Pose(90 * sin(tau * at), 30 * sin(2 * tau * at) + 6 * sin(9 * tau * at))


def _flutter(at: float) -> _Pose:
    return _wander(at)._replace(angle=10 * round(2 * cos(tau * at)), width=0.7 + 0.3 * cos(44 * tau * at))


def _glimmer(at: float) -> _Pose:
    return _wander(at)._replace(opacity=0.55 + 0.45 * cos(6 * tau * at))


def _soar(at: float) -> _Pose:
    return _Pose(70 * sin(tau * at), 14 * cos(tau * at), height=0.8 + 0.2 * cos(12 * tau * at))


def _turn(at: float) -> _Pose:
    """A beam 300 long that goes round its lamp."""
    width = stepped(-cos(tau * at), 32)
    return _Pose(x=150 * width, width=width)


def _flicker(at: float) -> _Pose:
    return _Pose(opacity=0.7 + 0.18 * sin(2 * tau * at) + 0.12 * sin(7 * tau * at))


def _twinkle(at: float) -> _Pose:
    return _Pose(opacity=0.55 + 0.45 * cos(tau * at))


def _shoot(at: float) -> _Pose:
    flown = min(1, at * 12)
    return _Pose(-300 * flown, 100 * flown, -18, opacity=sin(pi * flown))


def _rise(at: float) -> _Pose:
    return _Pose(16 * sin(1.5 * tau * at), -210 * at, opacity=min(1, 2 * sin(pi * at)))


def _wave(at: float) -> _Pose:
    """A flag 120 long, with one edge on its pole."""
    width = stepped(0.92 + 0.08 * cos(tau * at), 32)
    return _Pose(x=-60 * width, width=-width, height=0.97 + 0.03 * sin(tau * at))


class _Thing(NamedTuple):
    art: str
    x: float
    y: float
    width: float
    motion: Callable[[float], _Pose]
    period: float
    phase: float = 0
    #: The night darkens what is `lit`, and leaves what `shines`. The others are out only by day or by night.
    kind: Literal["lit", "shines", "day", "night"] = "shines"


LIFE = {
    "garden": (
        _Thing("flowers", 112, 940, 130, _sway, 5, 0, "lit"),
        _Thing("flowers", 1862, 770, 110, _sway, 6, 0.4, "lit"),
        _Thing("butterfly", 520, 226, 46, _flutter, 22, 0, "day"),
        _Thing("firefly", 500, 250, 44, _glimmer, 24, 0, "night"),
        _Thing("firefly", 120, 660, 52, _glimmer, 29, 0.3, "night"),
        _Thing("firefly", 1720, 260, 44, _glimmer, 26, 0.6, "night"),
    ),
    "harbor": (
        _Thing("beam", 1490, 87, 300, _turn, 16),
        _Thing("boat", 1760, 262, 132, _bob, 5, 0, "lit"),
        _Thing("gull", 620, 70, 44, _soar, 20, 0, "day"),
    ),
    "bazaar": (
        _Thing("glow", 452, 170, 170, _flicker, 4.3),
        _Thing("glow", 1468, 170, 170, _flicker, 5.1, 0.4),
    ),
    "observatory": (
        _Thing("meteor", 1440, 30, 150, _shoot, 13, 0.6),
        _Thing("twinkle", 590, 50, 40, _twinkle, 4),
        _Thing("twinkle", 1620, 220, 44, _twinkle, 5, 0.3),
        _Thing("twinkle", 770, 200, 30, _twinkle, 6, 0.6),
    ),
    "volcano": (
        _Thing("ember", 110, 860, 40, _rise, 7, 0.2),
        _Thing("ember", 190, 640, 30, _rise, 8, 0.7),
        _Thing("ember", 360, 400, 28, _rise, 9, 0.4),
        _Thing("ember", 1660, 420, 30, _rise, 8, 0.1),
        _Thing("ember", 1840, 760, 38, _rise, 7.5, 0.55),
        _Thing("ember", 1440, 110, 26, _rise, 6, 0.3),
    ),
    "summit": (
        _Thing("flag", 1839, 220, 120, _wave, 2.4, 0, "lit"),
        _Thing("eagle", 690, 150, 56, _soar, 26, 0, "day"),
        _Thing("meteor", 900, 20, 150, _shoot, 15, 0.6, "night"),
    ),
}


def zoom_to_cover(width: float, height: float) -> float:
    """Return how much a place must be enlarged to fill a window of that size, which is 1 up to 21:9."""
    return max(1, width / SCENE[0], height / SCENE[1])


def draw_life(canvas: Canvas, place: str) -> None:
    start, night = len(canvas.layers), canvas.sky.night
    seconds = 0 if canvas.reduced_motion else canvas.life_steps * LIFE_STEP
    with canvas.mirroring(False), canvas.zoomed(zoom_to_cover(*canvas.area.size)):
        left, top = (canvas.area.w - theme.DESIGN_SIZE[0]) / 2, (canvas.area.h - theme.DESIGN_SIZE[1]) / 2
        for thing in LIFE[place]:
            if thing.kind == ("day" if night else "night"):
                continue
            pose = thing.motion((seconds / thing.period + thing.phase) % 1)
            picture = images.art(f"life/{thing.art}", canvas.px(thing.width))
            if night and thing.kind == "lit":
                picture = images.tinted(picture, _MOONLIT)
            if pose.width < 0:
                picture = images.mirrored(picture)
            size = round(picture.width * stepped(abs(pose.width), 32)), round(picture.height * pose.height)
            picture = images.transformed(picture, *size, stepped(pose.angle, 2))
            canvas.picture(picture, (left + thing.x + pose.x, top + thing.y + pose.y), pose.opacity)
    canvas.life = LifeLayers(place, start, len(canvas.layers))


def redraw_life(canvas: Canvas) -> None:
    """Move the life in the last frame on, and keep all its other layers, which is far less work."""
    if life := canvas.life:
        above = canvas.layers[life.end :]
        canvas.layers = canvas.layers[: life.start]
        draw_life(canvas, life.place)
        canvas.layers += above
