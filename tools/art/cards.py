"""The colored faces and the back."""

from game.cards import Card
from tools.art import ranks
from tools.art.frames import FILIGREE, day_card, glowing, indices, night_card, stars, sunburst
from tools.art.palette import CREAM, GOLD, MIDNIGHT, NEONS, SUITS, VIOLET, WHITE
from tools.art.svg import circle, group, line, linear, path, place, radial, xy
from tools.art.symbols import SHAPES, chevron

# Each shape's scale and vertical offset, which place it behind the numeral and clear of the indices.
EMBLEMS = {
    "R": (1.92, -14),
    "Y": (2.0, -4),
    "G": (1.8, -4),
    "B": (1.92, 0),
    "P": (1.7, 14),
    "T": (1.86, -8),
    "O": (2.2, 4),
    "V": (1.74, -4),
}


def _by_day(card: Card, color: str) -> str:
    suit, shape = SUITS[color], SHAPES[color]
    scale, drop = EMBLEMS[color]
    pale = suit.ink == CREAM
    emblem = (suit.corner, suit.deep) if pale else ("#FFF3BF", suit.light)
    rim = suit.light if pale else suit.deep
    return day_card(
        (suit.light, suit.light, suit.base, suit.corner),
        linear("emblem", *emblem),
        linear("ink", *((WHITE, CREAM, "#FBE7C0") if pale else ("#5C380C", suit.ink))),
        sunburst(0.07 if pale else 0.18),
        line(FILIGREE, CREAM, 1.6, stroke_opacity=0.45 if pale else 0.8),
        place(120, 180 + drop, path(shape, "url(#emblem)", stroke=rim, stroke_width=1.6), scale=scale),
        place(120, 178, ranks.large(card, "url(#ink)", suit.shadow if pale else CREAM)),
        indices(ranks.small(card, suit.ink), place(0, 0, path(shape, suit.ink), scale=0.35)),
    )


def _by_night(card: Card, color: str) -> str:
    neon, shape = NEONS[color], SHAPES[color]
    scale, drop = EMBLEMS[color]
    return night_card(
        (neon.haze, neon.haze, neon.corner),
        neon.base,
        neon.light,
        linear("emblem", neon.light, neon.base, neon.base),
        linear("ink", WHITE, WHITE, neon.light),
        stars((204, 40, 26), (36, 320, 26), color=neon.light),
        place(120, 180 + drop, glowing(shape, "url(#emblem)", neon.base, scale)),
        place(120, 178, ranks.large(card, "url(#ink)", MIDNIGHT)),
        indices(ranks.small(card, WHITE), place(0, 4, path(shape, neon.light), scale=0.37)),
    )


def colored(card: Card, color: str) -> str:
    return _by_night(card, color) if color in NEONS else _by_day(card, color)


def motif(shadow: str) -> str:
    """Three chevrons narrowing to a dot, about 130 by 170 around the origin. Needs a "gold" gradient."""
    steps = [chevron(y, half) for y, half in ((-38, 56), (-3, 41), (30, 26))]
    return group(
        place(0, 4, line("".join(steps), shadow, 17), circle(0, 68, 17, shadow)),
        *(line(step, "url(#gold)", 14) for step in steps),
        circle(0, 68, 15.5, CREAM),
    )


def back() -> str:
    # Each row zigzags between the frame's sides; together they weave a lattice of diamonds.
    rows = (
        "M" + "L".join(xy((24 + 16 * i, 24 + 13 * (row + (i + row) % 2))) for i in range(13))
        for row in range(24)
    )
    frame = (
        "M36 21H204A15 15 0 0 0 219 36V324A15 15 0 0 0 204 339H36A15 15 0 0 0 21 324V36A15 15 0 0 0 36 21Z"
    )
    return day_card(
        VIOLET,
        linear("gold", *GOLD),
        radial("plate", VIOLET[0], VIOLET[1], VIOLET[2], r=0.75),
        line("".join(rows), "#C79BFF", 1, stroke_opacity=0.16),
        line(frame, GOLD[1], 2.4),
        stars(*((x, y, 13) for x in (22, 218) for y in (22, 338))),
        path("M120 52L202 92V226L120 308L38 226V92Z", "url(#plate)", stroke=GOLD[2], stroke_width=1.4),
        place(120, 184, motif("#22093F")),
    )
