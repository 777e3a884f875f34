"""The frame of a portrait, and the features that several share."""

from game.records.cast import Mood
from tools.art.expressions import (
    INK,
    MOUTH,
    PINK,
    both,
    staged,
)
from tools.art.palette import WHITE
from tools.art.svg import (
    circle,
    document,
    ellipse,
    group,
    line,
    linear,
    padded,
    path,
    place,
    radial,
    rect,
    tag,
)

FUR = "url(#fur)"


def portrait(sky: tuple[str, str], fur: tuple[str, str], *parts: str, mood: Mood | None = None) -> str:
    return document(
        100,
        100,
        radial("sky", *sky, cy=0.35),
        radial("fur", fur[0], fur[0], fur[1], cy=0.3, r=0.78),
        linear("gold", "#FFE680", "#F5A623"),
        tag("clipPath", circle(50, 50, 50, WHITE), id="disc"),
        group(
            rect(0, 0, 100, 100, 0, "url(#sky)"), place(50, 0, staged(mood, *parts)), clip_path="url(#disc)"
        ),
    )


def body(color: str) -> str:
    return ellipse(0, 104, 31, 27, color) + ellipse(0, 81, 20, 8, INK, fill_opacity=0.2)


def eye(x: float, y: float, r: float = 4.4) -> str:
    return ellipse(x, y, r, r * 1.15, INK) + circle(x - r * 0.3, y - r * 0.42, r * 0.38, WHITE)


def eyes(x: float, y: float, r: float = 4.4) -> str:
    """A pair of eyes. They are not mirrored, so that both catch the light from the same side."""
    return eye(-x, y, r) + eye(x, y, r)


def cheeks(x: float, y: float) -> str:
    return both(ellipse(x, y, 5.4, 3.6, "#FF6B81", fill_opacity=0.55))


def grin(y: float, scale: float = 1) -> str:
    mouth = path("M-7 0Q0 1.5 7 0C7 11 -7 11 -7 0Z", MOUTH)
    return place(0, y, mouth, path("M-4.2 6.6Q0 2.6 4.2 6.6Q0 10 -4.2 6.6Z", PINK), scale=scale)


def nose(y: float, color: str) -> str:
    return place(0, y, padded("M-2.8 -1.2H2.8L0 1.6Z", color, 2.8))


def snout(y: float, color: str = INK, scale: float = 1) -> str:
    lips = both(line("M0 2V4.5Q3 9 7 5", INK, 1.7))
    return place(0, y, lips, nose(0, color), scale=scale)


def open_beak(mouth: str, y: float) -> str:
    return mouth + place(0, y, padded("M-7 2Q0 -3 7 2L0 5Z", "#FFA22E", 3))


def bow(x: float, y: float, color: str, knot: str, turn: float = 0) -> str:
    return place(x, y, both(padded("M0 0L10 -5V5Z", color, 4)), circle(0, 0, 3.6, knot), turn=turn)


def scarf(color: str, stripe: str) -> str:
    return (
        line("M14 88L18 102", "#C42B35", 10)
        + line("M-21 81Q0 93 21 81", color, 10)
        + line("M-12 82.5L-14 88M0 84V90M12 82.5L14 88", stripe, 2.4)
    )
