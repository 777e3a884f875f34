"""The ten characters. Each is drawn around x = 0, so that one half can be mirrored into the other."""

from tools.art.palette import CREAM, WHITE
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
    polar,
    radial,
    rect,
    tag,
)
from tools.art.symbols import SHAPES

INK = "#2B1B2E"
PINK = "#FF8FA3"
FUR = "url(#fur)"


def _portrait(sky: tuple[str, str], fur: tuple[str, str], *parts: str) -> str:
    return document(
        100,
        100,
        radial("sky", *sky, cy=0.35),
        radial("fur", fur[0], fur[0], fur[1], cy=0.3, r=0.78),
        linear("gold", "#FFE680", "#F5A623"),
        tag("clipPath", circle(50, 50, 50, WHITE), id="disc"),
        group(rect(0, 0, 100, 100, 0, "url(#sky)"), place(50, 0, *parts), clip_path="url(#disc)"),
    )


def _both(*parts: str) -> str:
    return group(*parts) + group(*parts, transform="scale(-1 1)")


def _body(color: str) -> str:
    return ellipse(0, 104, 31, 27, color) + ellipse(0, 81, 20, 8, INK, fill_opacity=0.2)


def _eye(x: float, y: float, r: float = 4.4) -> str:
    return ellipse(x, y, r, r * 1.15, INK) + circle(x - r * 0.3, y - r * 0.42, r * 0.38, WHITE)


def _eyes(x: float, y: float, r: float = 4.4) -> str:
    """A pair of eyes. They are not mirrored, so that both catch the light from the same side."""
    return _eye(-x, y, r) + _eye(x, y, r)


def _cheeks(x: float, y: float) -> str:
    return _both(ellipse(x, y, 5.4, 3.6, "#FF6B81", fill_opacity=0.55))


def _grin(y: float, scale: float = 1) -> str:
    mouth = path("M-7 0Q0 1.5 7 0C7 11 -7 11 -7 0Z", "#5B1A2B")
    return place(0, y, mouth, path("M-4.2 6.6Q0 2.6 4.2 6.6Q0 10 -4.2 6.6Z", PINK), scale=scale)


def _snout(y: float, nose: str = INK, scale: float = 1) -> str:
    lips = _both(line("M0 2V4.5Q3 9 7 5", INK, 1.7))
    return place(0, y, lips, padded("M-2.8 -1.2H2.8L0 1.6Z", nose, 2.8), scale=scale)


def _bow(x: float, y: float, color: str, knot: str, turn: float = 0) -> str:
    return place(x, y, _both(padded("M0 0L10 -5V5Z", color, 4)), circle(0, 0, 3.6, knot), turn=turn)


def _scarf(color: str, stripe: str) -> str:
    return (
        line("M14 88L18 102", "#C42B35", 10)
        + line("M-21 81Q0 93 21 81", color, 10)
        + line("M-12 82.5L-14 88M0 84V90M12 82.5L14 88", stripe, 2.4)
    )


def sprout() -> str:
    return _portrait(
        ("#4FD6D2", "#1690A6"),
        ("#FFFDF0", "#DDE6AE"),
        _body("#DDE6AE"),
        path("M0 22C-6 26 -19 24 -22 11C-11 7 -1 12 0 22Z", "#2C9B47"),
        path("M0 21C1 8 13 4 25 9C22 22 9 26 0 21Z", "#A5E84F"),
        line("M0 32Q-1 18 15 13", "#2C9B47", 2.6),
        path("M0 27C6 35 32 37 32 61C32 78 17 85 0 85C-17 85 -32 78 -32 61C-32 37 -6 35 0 27Z", FUR),
        _both(path("M0 87Q12 84 22 81Q22 97 0 90Z", "#3DB356")),
        _eyes(13, 58, 4.8),
        _both(line("M10 48.5Q14 46.5 18 49", "#A9B267", 1.8)),
        _cheeks(21, 67),
        _grin(66),
    )


def cat() -> str:
    return _portrait(
        ("#FFA06B", "#E65F45"),
        ("#9AA0BD", "#62678C"),
        _body("#62678C"),
        _both(padded("M9 32L28 16L30 46Z", "#757B9F", 6), padded("M16 33L26 23L27 40Z", PINK, 2)),
        line("M-18 83Q0 93 18 83", "#1FC2B0", 6),
        ellipse(0, 57, 34, 27, FUR),
        line("M0 33V42M-8 34L-7 40M8 34L7 40", "#4D5173", 3.2),
        path("M0 52C5 64 19 63 19 73C16 87 -16 87 -19 73C-19 63 -5 64 0 52Z", CREAM),
        _both(ellipse(15, 55, 7, 6.6, "#E6F58A"), line("M8 52Q15 45 23.5 51", INK, 2)),
        _eyes(14.5, 55.3, 4.3),
        _cheeks(24, 66),
        _snout(66, "#F0627E"),
        _both(line("M27 64L41 61M27 69L40 71", CREAM, 1.4)),
        circle(0, 91, 5.4, "url(#gold)"),
        line("M0 92V95", "#9A5B0A", 1.6),
    )


def bear() -> str:
    return _portrait(
        ("#B39BFF", "#7256D6"),
        ("#BC7F4A", "#84502B"),
        _body("#84502B"),
        _both(circle(24, 29, 12, "#965D33"), circle(24, 29, 6.5, "#EBBE8D")),
        ellipse(0, 55, 33, 30, FUR),
        ellipse(0, 67, 15, 13, "#F8DDB4"),
        _eyes(14, 51, 4),
        _both(line("M10.5 41.5Q15 39.5 19.5 43", "#573017", 3)),
        _cheeks(23, 62),
        _grin(68.5, 0.85),
        ellipse(0, 62, 6, 4.2, INK),
        ellipse(-1.6, 60.6, 2, 1, WHITE, fill_opacity=0.7),
        _bow(0, 89, "#F0413F", "#B51E2B"),
    )


def rabbit() -> str:
    ear = ellipse(0, -18, 8.5, 21, "#F6ECF3") + ellipse(0, -17, 4.2, 15, PINK)
    return _portrait(
        ("#FF94C6", "#D9478F"),
        (WHITE, "#E3CFE3"),
        _body("#4A8DF0"),
        place(-10, 44, ear, turn=-10),
        place(11, 45, ear, turn=24),
        path("M0 36C19 36 26 49 29 62C32 79 16 86 0 86C-16 86 -32 79 -29 62C-26 49 -19 36 0 36Z", FUR),
        _eyes(12.5, 59),
        _cheeks(20, 69),
        rect(-3.6, 72, 7.2, 7.5, 2, WHITE, stroke=INK, stroke_width=1.2),
        _snout(66.5, "#F0627E", 0.95),
        _bow(17, 41, "#FFC83A", "#E8930C", 28),
    )


def fox() -> str:
    return _portrait(
        ("#5C6FD6", "#2D3688"),
        ("#FF9A3D", "#E55F1A"),
        _body("#E55F1A"),
        _both(
            padded("M8 33Q15 18 28 13Q34 28 29 45Z", "#EE7222", 4),
            path("M16 33L26 20Q29 30 26 40Z", "#5B2A1E"),
        ),
        padded("M-21 80H21L0 98Z", "#2CC5A0", 4),
        path(
            "M0 28C20 28 29 40 31 51L40 62C28 77 12 80 0 85C-12 80 -28 77 -40 62L-31 51C-29 40 -20 28 0 28Z",
            FUR,
        ),
        _both(path("M40 62C28 77 12 82 -0.3 86V72C6 70 8 59 19 59Q29 59 40 62Z", CREAM)),
        _eye(-14, 53),
        line("M9.5 54.5Q14.5 48 20 54", INK, 2.8),
        line("M-19 43L-11 42M11 44L18 44.5", CREAM, 2.8),
        _cheeks(23, 66),
        line("M-6 76Q3 81 10 73", INK, 1.8),
        ellipse(0, 70, 4.6, 3.4, INK),
    )


def owl() -> str:
    return _portrait(
        ("#B9E26B", "#5FA53A"),
        ("#A06F5A", "#5F3B38"),
        _both(padded("M8 28Q22 25 32 17Q34 32 27 42Z", "#5F3B38", 3)),
        path("M0 23C24 23 34 38 34 56Q38 80 33 102H-33Q-38 80 -34 56C-34 38 -24 23 0 23Z", FUR),
        ellipse(0, 97, 22, 23, "#EFD2A4"),
        line("M-11 83q3.5 5 7 0M4 83q3.5 5 7 0M-3.5 91q3.5 5 7 0", "#A06F5A", 2),
        _both(circle(14, 52, 18, "#EFD2A4")),
        _both(
            circle(14.5, 52, 12, WHITE, stroke="#E59A12", stroke_width=3),
            line("M27 50L33 47", "#E59A12", 2.4),
        ),
        _eyes(13.5, 52.5, 5.8),
        _both(line("M6 36Q16 29 27 33", CREAM, 3.4)),
        padded("M-4 62Q0 59 4 62L0 71Z", "#FF8A2B", 3),
    )


def panda() -> str:
    dark = "#322D40"
    return _portrait(
        ("#FFE27A", "#F5AE22"),
        (WHITE, "#D5D5E6"),
        _body(dark),
        _both(circle(25, 29, 11.5, dark)),
        ellipse(0, 56, 34, 29, FUR),
        _both(place(15, 54, ellipse(0, 0, 8.5, 11, dark), turn=-30), circle(14, 53, 5, WHITE)),
        _eyes(13.6, 53.2, 3.3),
        _cheeks(24, 68),
        line("M3 72L33 79", "#4CAF3F", 3.2),
        path("M27 78Q30 66 42 64Q40 76 27 78M26 78Q35 81 34 90Q25 87 26 78", "#2E9440"),
        _snout(65, dark, 1.1),
    )


def lion() -> str:
    def mane(radius: float, tuft: float, start: float, color: str) -> str:
        return place(0, 54, *(circle(*polar(radius, start + 30 * i), tuft, color) for i in range(12)))

    return _portrait(
        ("#7CCBFF", "#2F86E0"),
        ("#FFD470", "#F0A437"),
        _body("#F0A437"),
        mane(30, 11, 15, "#A8431B"),
        mane(25, 10, 0, "#D16424"),
        _both(circle(20, 35, 7.5, "#F7BC52"), circle(20, 35, 4, "#C9662A")),
        ellipse(0, 56, 26, 25, FUR),
        _eyes(11, 52, 3.9),
        _both(line("M7.5 43.5Q12 41.5 15.5 44.5", "#A8431B", 2.2)),
        _cheeks(18.5, 62),
        _grin(69, 0.8),
        _both(ellipse(5.5, 66, 7.2, 5.4, CREAM)),
        padded("M-4 60H4L0 64Z", "#6B2A1C", 3),
        place(2, 27, padded("M-9 3L-12 -10L-5 -5L0 -14L5 -5L12 -10L9 3Z", "url(#gold)", 2.4), turn=8),
    )


def frog() -> str:
    petals = (circle(*polar(5.6, 72 * i), 4.4, WHITE) for i in range(5))
    return _portrait(
        ("#FF7B7B", "#CF2F4A"),
        ("#8FDE5A", "#3FA343"),
        _body("#3FA343"),
        ellipse(0, 102, 17, 16, "#EDF7B5"),
        _both(circle(18, 36, 14, "#85D757")),
        ellipse(0, 60, 37, 24, FUR),
        _both(circle(18, 36, 9.6, WHITE)),
        _eyes(17, 36.5, 5.4),
        _both(circle(3.5, 52, 1.2, "#23692F")),
        _both(ellipse(27, 59, 5.4, 3.8, PINK)),
        path("M-19 59Q0 64 19 59C16 80 -16 80 -19 59Z", "#5B1A2B"),
        path("M-10 72Q0 63 10 72Q0 78 -10 72Z", PINK),
        place(30, 26, *petals, circle(0, 0, 3.4, "#FFC02E"), scale=0.85),
    )


def penguin() -> str:
    return _portrait(
        ("#DDF6FF", "#7CC4E8"),
        ("#414E80", "#1D2447"),
        ellipse(0, 104, 34, 30, "#1D2447"),
        ellipse(0, 104, 19, 22, WHITE),
        ellipse(0, 54, 31, 30, FUR),
        _both(path("M-0.3 50C4 36 25 37 25 60C25 76 12 82 -0.3 82Z", WHITE)),
        _eyes(12, 56, 4.1),
        _cheeks(18, 66),
        padded("M-4 67H4L0 71Z", "#E06A12", 3),
        padded("M-6 64Q0 59 6 64L0 67Z", "#FFA22E", 3),
        _scarf("#F0413F", "#FFC9B8"),
        path("M-26 35C-24 9 24 9 26 35Z", "#F0413F"),
        line("M-26 37Q0 27 26 37", CREAM, 7.5),
        place(0, 22.5, path(SHAPES["Y"], CREAM), scale=0.09),
        circle(0, 11, 6, CREAM),
    )


DRAWINGS = (sprout, cat, bear, rabbit, fox, owl, panda, lion, frog, penguin)
