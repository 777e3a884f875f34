"""The parts of a face that gloats or winces. They are broad, so that they show on a small name plate."""

from game.records.cast import Mood
from tools.art.palette import WHITE
from tools.art.svg import group, line, path, place, polar, polygon, rect

INK = "#2B1B2E"
PINK = "#FF8FA3"
MOUTH = "#5B1A2B"


def both(*parts: str) -> str:
    return group(*parts) + group(*parts, transform="scale(-1 1)")


def by_mood(mood: Mood | None, usual: str, gloating: str, wincing: str) -> str:
    return {None: usual, "gloating": gloating, "wincing": wincing}[mood]


def staged(mood: Mood | None, *parts: str) -> str:
    """A gloater leans back in a sunburst. A wincer shrinks the other way under a dark sky, and sweats."""
    beams = "".join(polygon([(0, 0), polar(75, turn), polar(75, turn + 15)]) for turn in range(0, 360, 30))
    sunburst = rect(-50, 0, 100, 100, 0, "#FFC93A", fill_opacity=0.9) + place(0, 52, path(beams, "#FFEE9C"))
    gloom = rect(-50, 0, 100, 100, 0, "#35306E", fill_opacity=0.88)
    drop = path(
        "M0 -11C3 -5 7 -1 7 3A7 7 0 0 1 -7 3C-7 -1 -3 -5 0 -11Z", "#8FE3FF", stroke=WHITE, stroke_width=1.6
    )
    return by_mood(
        mood,
        "".join(parts),
        sunburst + group(*parts, transform="rotate(-11 0 62)"),
        gloom + group(*parts, transform="translate(0 3) rotate(10 0 62)") + place(-30, 36, drop, turn=15),
    )


def laughing_eyes(x: float, y: float, ink: str = INK) -> str:
    return both(place(x, y, line("M-6 2.5Q0 -7 6 2.5", ink, 3.6)))


def smug_eyes(x: float, y: float, white: str = WHITE, scale: float = 1) -> str:
    """Half shut, and glancing aside."""
    eye = (
        path("M-7.5 -1H7.5A7.5 6.5 0 0 1 -7.5 -1Z", white)
        + path("M-1 -1H7A4 4.6 0 0 1 -1 -1Z", INK)
        + line("M-8 -1H8", INK, 2.8)
    )
    return place(-x, y, eye, scale=scale, turn=8) + place(x, y, eye, scale=scale, turn=-8)


def shut_eyes(x: float, y: float, ink: str = INK, scale: float = 1) -> str:
    return both(place(x, y, line("M5 -5L-5 0L5 5", ink, 3.6), scale=scale))


def laugh(y: float, scale: float = 1) -> str:
    return place(
        0,
        y,
        path("M-12 -1Q0 2 12 -1C11 18 -11 18 -12 -1Z", MOUTH),
        path("M-10.4 0.6Q0 3.2 10.4 0.6L9.6 4Q0 6.4 -9.6 4Z", WHITE),
        path("M-6 11Q0 5.5 6 11Q0 15 -6 11Z", PINK),
        scale=scale,
    )


def smirk(y: float, scale: float = 1) -> str:
    """A lopsided grin, all teeth."""
    teeth = path("M-12 0Q2 3 14 -4C12 12 -8 13 -12 0Z", WHITE, stroke=INK, stroke_width=2)
    return place(0, y, teeth, line("M-4 1.5V8M3 1V8M9 -1V4", INK, 1.1), scale=scale)


def gritted_teeth(y: float, scale: float = 1) -> str:
    teeth = path("M-10 0Q0 -3 10 0Q15 9 10 10Q0 7 -10 10Q-15 9 -10 0Z", WHITE, stroke=INK, stroke_width=2)
    return place(0, y, teeth, line("M-12 5Q0 2 12 5M-5 -1V8M5 -1V8", INK, 1.2), scale=scale)


def wail(y: float, scale: float = 1) -> str:
    return place(
        0,
        y,
        path("M-10 11C-12 -5 12 -5 10 11Q0 8 -10 11Z", MOUTH, stroke=MOUTH, stroke_width=2),
        path("M-6 9.6Q0 3 6 9.6Q0 8.4 -6 9.6Z", PINK),
        scale=scale,
    )
