"""The pictures on the menu's large choices. Each fills a box with rounded corners."""

from tools.art.frames import stars
from tools.art.palette import CREAM, GOLD, SUITS, WHITE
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
    polygon,
    radial,
    rect,
    tag,
)
from tools.art.symbols import SHAPES, star

_HEIGHT = 340


def _picture(width: int, sky: str, *parts: str) -> str:
    """`sky` is a gradient of that name."""
    frame = tag("clipPath", rect(0, 0, width, _HEIGHT, 30, WHITE), id="frame")
    background = rect(0, 0, width, _HEIGHT, 0, "url(#sky)")
    return document(width, _HEIGHT, sky, frame, group(background, *parts, clip_path="url(#frame)"))


def _sparkles(*spots: tuple[float, float, float]) -> str:
    return stars(*spots, color=CREAM)


def _card(x: float, y: float, suit: str, scale: float, turn: float) -> str:
    face = rect(-30, -44, 60, 88, 9, CREAM), rect(-25, -39, 50, 78, 6, SUITS[suit].base)
    return place(x, y, *face, place(0, 0, path(SHAPES[suit], CREAM), scale=0.3), scale=scale, turn=turn)


def _table() -> str:
    """The menu seats the cast around it."""
    return _picture(
        544,
        radial("sky", "#2B8C92", "#14525F", "#0B303C"),
        ellipse(272, 182, 222, 132, "#061E28", opacity=0.45),
        ellipse(272, 172, 218, 128, "#8A5428"),
        ellipse(272, 168, 218, 126, "#C98A45"),
        radial("felt", "#35B27A", "#16774F"),
        ellipse(272, 168, 202, 111, "url(#felt)"),
        ellipse(272, 168, 178, 92, "none", stroke=WHITE, stroke_width=2, opacity=0.18),
        _sparkles((36, 42, 22), (508, 300, 20), (500, 36, 13), (42, 304, 12)),
    )


def _tree(x: float, y: float, scale: float) -> str:
    crown = padded("M0 -46L17 -20H9L22 0H-22L-9 -20H-17Z", "#0A6439", 4)
    return place(x, y, rect(-4, 0, 8, 12, 2, "#6B4020"), crown, scale=scale)


def _tour() -> str:
    road = "M70 360C70 290 286 316 272 254C262 214 120 236 128 196C134 170 196 176 204 146"
    stops = ((92, 312, 21, "R"), (266, 266, 18, "B"), (136, 204, 14, "Y"))
    return _picture(
        356,
        linear("sky", "#3E8EEA", "#9ADCF5", "#E8F8E0"),
        line("M30 74H92M48 60H72M274 112H330M292 98H312", WHITE, 22, opacity=0.85),
        padded("M-20 220L62 118L150 220ZM220 220L306 140L390 220Z", "#7C93DB", 10),
        padded("M84 230L204 96L324 230Z", "#5A5FBD", 12),
        padded("M204 96L238 134L218 128L204 142L190 128L170 134Z", WHITE, 12),
        path("M0 196Q80 160 190 196T356 184V340H0Z", "#5BCB7E"),
        path("M0 250Q110 216 220 250T356 236V340H0Z", "#2FA862"),
        line(road, "#C99B55", 25),
        line(road, "#FFEBB8", 18),
        *(_tree(*tree) for tree in ((34, 250, 1), (72, 232, 0.7), (322, 318, 1.15), (310, 212, 0.65))),
        *(
            circle(x, y, size, SUITS[suit].base, stroke=CREAM, stroke_width=4)
            + padded(star(x, y, size * 0.55), CREAM, 2)
            for x, y, size, suit in stops
        ),
        circle(204, 54, 48, WHITE, opacity=0.22),
        linear("gold", *GOLD),
        padded(star(204, 57, 34), "#B86A00", 13),
        padded(star(204, 56, 34), "url(#gold)", 7),
        _sparkles((142, 32, 18), (268, 44, 22)),
    )


def _daily() -> str:
    """The menu writes the day of the month on the calendar's leaf."""
    rays = (polygon([(0, 0), polar(320, angle - 7), polar(320, angle + 7)]) for angle in range(0, 360, 30))
    return _picture(
        356,
        linear("sky", "#F0567A", "#FF9450", "#FFD36B"),
        place(178, 190, path("".join(rays), WHITE, opacity=0.15)),
        circle(178, 190, 138, "#FFE9A0", opacity=0.55),
        _card(76, 196, "B", 1.45, -20),
        _card(280, 196, "G", 1.45, 20),
        rect(92, 88, 172, 196, 20, "#8A2B1C", opacity=0.35),
        rect(92, 82, 172, 194, 20, "#E3D3B4"),
        rect(92, 78, 172, 188, 20, CREAM),
        path("M92 130V98Q92 78 112 78H244Q264 78 264 98V130Z", SUITS["R"].corner),
        line("M132 66V98M224 66V98", SUITS["R"].shadow, 17),
        line("M132 65V95M224 65V95", CREAM, 10),
        _sparkles((44, 52, 26), (314, 62, 20), (304, 310, 14)),
    )


def _phone(x: float, y: float, turn: float, suits: str) -> str:
    hand = (
        _card(step * 15, abs(step) * 4 + 12, suit, 0.52, step * 14) for step, suit in enumerate(suits, -1)
    )
    body = rect(-46, -78, 92, 156, 17, "#1A0B36"), rect(-39, -70, 78, 140, 11, "#1C6A73")
    return place(x, y, *body, line("M-9 -61H9", "#1A0B36", 6), *hand, turn=turn)


def _together() -> str:
    return _picture(
        356,
        radial("sky", "#A56BF0", "#6A35B8", "#3D1A78", r=0.8),
        *(
            circle(178, 116, size, "none", stroke=WHITE, stroke_width=3, opacity=0.14)
            for size in (132, 172, 212)
        ),
        line("M178 170V200M146 204H210", "#1A0B36", 16),
        rect(72, 40, 212, 142, 16, "#1A0B36"),
        rect(81, 49, 194, 124, 9, "#1F9D57"),
        _card(162, 112, "Y", 1, -14),
        _card(194, 110, "R", 1, 10),
        _phone(72, 250, -14, "GBR"),
        _phone(284, 250, 14, "BRY"),
        _card(178, 274, "B", 0.8, 6),
        _sparkles((34, 44, 22), (324, 110, 18), (318, 32, 12)),
    )


def drawings() -> dict[str, str]:
    return {"play": _table(), "tour": _tour(), "daily": _daily(), "together": _together()}
