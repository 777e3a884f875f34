"""White overlays: the burst, the rays and the ring that shows the direction of play."""

import math

from tools.art.palette import WHITE
from tools.art.svg import Point, document, path, place, polar, polygon, rounded, stop, tag


def burst() -> str:
    # Uneven on purpose: a regular star reads as a price tag.
    tips = (99, 84, 96, 87, 100, 83, 97, 88, 99, 82, 95, 100, 85, 93)
    step = 360 / len(tips)
    points = []
    for i, tip in enumerate(tips):
        points += [polar(tip, step * i + 8 + 2 * (i % 3)), polar(63 + 2 * (i % 3), step * (i + 0.5) + 10)]
    return document(200, 200, place(100, 100, path(rounded(points, 3, 4), WHITE)))


def rays() -> str:
    stops = stop(0, WHITE), stop(0.35, WHITE, 0.55), stop(0.7, WHITE, 0.16), stop(1, WHITE, 0)
    fade = tag("radialGradient", *stops, id="fade", gradientUnits="userSpaceOnUse", cx=0, cy=0, r=99)
    halves = (7, 3.5) * 8
    wedges = (
        polygon([(0, 0), polar(100, 22.5 * i - h), polar(100, 22.5 * i + h)]) for i, h in enumerate(halves)
    )
    return document(200, 200, fade, place(100, 100, path("".join(wedges), "url(#fade)")))


def _on_ring(degrees: float, out: float = 0, ahead: float = 0) -> Point:
    """A point of the ellipse, clockwise from its right end, moved along its normal and tangent."""
    rx, ry, angle = 412, 204, math.radians(degrees)
    dx, dy = -rx * math.sin(angle), ry * math.cos(angle)
    speed = math.hypot(dx, dy)
    return (
        rx * math.cos(angle) + (out * dy + ahead * dx) / speed,
        ry * math.sin(angle) + (ahead * dy - out * dx) / speed,
    )


def ring() -> str:
    tail, neck, steps = -44, 36, 64
    spine = [(tail + (neck - tail) * i / steps, 0.6 + 6.6 * (i / steps) ** 0.8) for i in range(steps + 1)]
    shaft = [_on_ring(a, w) for a, w in spine] + [_on_ring(a, -w) for a, w in reversed(spine)]
    head = [_on_ring(neck + 7), _on_ring(neck, -26, -13), _on_ring(neck, 0, -3), _on_ring(neck, 26, -13)]
    arrow = path(polygon(shaft), WHITE) + path(rounded(head, 6, 7, 2, 7), WHITE)
    return document(840, 420, place(420, 210, arrow), place(420, 210, arrow, turn=180))
