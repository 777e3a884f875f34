"""SVG elements as strings, and the little geometry that they share."""

import math
from collections.abc import Iterable, Sequence

Value = str | float
Point = tuple[float, float]


def num(value: float, places: int = 2) -> str:
    """Rounded, and never "-0", so that every platform's trigonometry writes the same file."""
    return f"{round(round(value, 7), places) + 0.0:g}"


def tag(name: str, *children: str, **attrs: Value) -> str:
    """An element. An underscore in an attribute's name becomes a hyphen."""
    head = name + "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else num(value)}"'
        for key, value in attrs.items()
    )
    return f"<{head}>{''.join(children)}</{name}>" if children else f"<{head}/>"


def document(width: int, height: int, *children: str) -> str:
    lines = "\n" + "".join(f"{child}\n" for child in children)
    root = tag(
        "svg",
        lines,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    return root + "\n"


def group(*children: str, **attrs: Value) -> str:
    return tag("g", *children, **attrs)


def place(x: float, y: float, *children: str, scale: float = 1, turn: float = 0, **attrs: Value) -> str:
    """Moves drawings made around the origin to (x, y)."""
    transform = f"translate({num(x)} {num(y)})"
    if turn:
        transform += f" rotate({num(turn)})"
    if scale != 1:
        transform += f" scale({num(scale, 3)})"
    return group(*children, transform=transform, **attrs)


def define(name: str, d: str) -> str:
    """A path that is written once, for `use` to paint as often as needed."""
    return tag("defs", tag("path", id=name, d=d))


def use(name: str, **attrs: Value) -> str:
    return tag("use", href=f"#{name}", **attrs)


def path(d: str, fill: str, **attrs: Value) -> str:
    return tag("path", d=d, fill=fill, **attrs)


def line(d: str, color: str, width: float, **attrs: Value) -> str:
    return path(d, "none", stroke=color, stroke_width=width, **attrs)


def padded(d: str, color: str, width: float, **attrs: Value) -> str:
    """A filled path grown by half of `width`, which also rounds its corners."""
    return path(d, color, stroke=color, stroke_width=width, **attrs)


def circle(x: float, y: float, r: float, fill: str, **attrs: Value) -> str:
    return tag("circle", cx=x, cy=y, r=r, fill=fill, **attrs)


def ellipse(x: float, y: float, rx: float, ry: float, fill: str, **attrs: Value) -> str:
    return tag("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, **attrs)


def rect(x: float, y: float, w: float, h: float, r: float, fill: str, **attrs: Value) -> str:
    return tag("rect", x=x, y=y, width=w, height=h, rx=r, fill=fill, **attrs)


def stop(offset: float, color: str, opacity: float = 1) -> str:
    return tag("stop", offset=offset, stop_color=color, stop_opacity=opacity)


def _even_stops(colors: Sequence[str]) -> list[str]:
    return [stop(i / (len(colors) - 1), color) for i, color in enumerate(colors)]


def linear(name: str, *colors: str) -> str:
    """A gradient from top to bottom."""
    return tag("linearGradient", *_even_stops(colors), id=name, x2=0, y2=1)


def radial(name: str, *colors: str, cy: float = 0.5, r: float = 0.7) -> str:
    """A gradient from the middle outward."""
    return tag("radialGradient", *_even_stops(colors), id=name, cy=cy, r=r)


def polar(radius: float, degrees: float) -> Point:
    """The point at an angle that is measured clockwise from twelve o'clock."""
    angle = math.radians(degrees)
    return radius * math.sin(angle), -radius * math.cos(angle)


def xy(point: Point) -> str:
    return f"{num(point[0])} {num(point[1])}"


def polygon(points: Iterable[Point]) -> str:
    return "M" + "L".join(map(xy, points)) + "Z"


def rounded(points: Sequence[Point], *cuts: float) -> str:
    """A polygon with rounded corners. The corners take the given lengths in turn."""
    corners = []
    for i, corner in enumerate(points):
        cut = cuts[i % len(cuts)]
        start = _toward(corner, points[i - 1], cut)
        end = _toward(corner, points[(i + 1) % len(points)], cut)
        corners.append(f"{xy(start)}Q{xy(corner)} {xy(end)}")
    return "M" + "L".join(corners) + "Z"


def _toward(a: Point, b: Point, distance: float) -> Point:
    share = distance / math.dist(a, b)
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share
