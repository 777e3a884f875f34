"""The card faces and the back."""

from tools.art.lettering import outline
from tools.art.palette import CREAM, GOLD, NAVY, SUITS, VIOLET, WHITE
from tools.art.svg import (
    circle,
    document,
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
    rounded,
    xy,
)
from tools.art.symbols import REVERSE, SHAPES, SKIP, SPARKLE, chevron, disc, plus

# A tight fan shows only x < 56 and y < 112, so the index fills the face between the border and there.
INDEX_X = 34
# Each shape's scale and vertical offset, which place it behind the numeral and clear of the indices.
EMBLEMS = {"R": (1.92, -14), "Y": (2.0, -4), "G": (1.8, -4), "B": (1.92, 0)}
# An ornamental line in the two corners that have no index.
FILIGREE = "M70 21H210Q219 21 219 30V150M170 339H30Q21 339 21 330V210"


def _card(colors: tuple[str, ...], *children: str) -> str:
    return document(
        240,
        360,
        radial("face", *colors, r=0.47),
        rect(0, 0, 240, 360, 22, "#A89A80"),
        rect(1.3, 1.3, 237.4, 357.4, 20.7, CREAM),
        rect(9.5, 9.5, 221, 341, 13.5, "url(#face)"),
        *children,
    )


def _indices(rank: str, shape: str) -> str:
    index = place(INDEX_X, 43, rank) + place(INDEX_X, 93, shape)
    return index + place(240, 360, index, turn=180)


def _underline(y: float, half: float, thickness: float) -> str:
    corners = [(-half, y), (half, y), (half, y + thickness), (-half, y + thickness)]
    return rounded(corners, thickness / 2)


def _small_draw(count: str) -> str:
    return plus(-11.5, 1, 8.8, 3.3) + outline(count, 46, 24, x=9.6)


def _large_draw(count: str) -> str:
    return plus(-42, 2, 25, 9) + outline(count, 112, 78, x=27)


def _small_rank(rank: str, ink: str) -> str:
    match rank:
        case "S":
            return place(0, 0, path(SKIP, ink), scale=0.42)
        case "R":
            return place(0, 0, path(REVERSE, ink), scale=0.42)
        case "D":
            return path(_small_draw("2"), ink)
        case "6" | "9":
            return place(0, -2, path(outline(rank, 45, 40) + _underline(26, 16, 6), ink))
        case _:
            return path(outline(rank, 49, 41), ink)


def _raised(d: str, fill: str, edge: str, scale: float = 1) -> str:
    """A mark with an outline and a solid drop, so that it reads over both the emblem and the face."""
    width = 9 / scale
    drop = [place(1.5 * i, 3.2 * i, padded(d, edge, width), scale=scale) for i in (2, 1, 0)]
    return group(*drop, place(0, 0, path(d, fill), scale=scale))


def _large_rank(rank: str, fill: str, edge: str) -> str:
    match rank:
        case "S":
            return _raised(SKIP, fill, edge, 1.16)
        case "R":
            return _raised(REVERSE, fill, edge, 1.14)
        case "D":
            return _raised(_large_draw("2"), fill, edge, 0.92)
        case "6" | "9":
            return place(0, -6, _raised(outline(rank, 128) + _underline(74, 38, 13), fill, edge))
        case "1":
            # A 1 looks centred when its stem is, so it is shifted to the left.
            return _raised(outline(rank, 138, x=-8), fill, edge)
        case _:
            return _raised(outline(rank, 138), fill, edge)


def _sunburst(opacity: float) -> str:
    """Rays that end at the face's edge. A clip path would cost the rasterizer an extra layer."""

    def to_edge(degrees: float) -> tuple[float, float]:
        x, y = polar(1, degrees)
        reach = 1 / max(abs(x) / 110.5, abs(y) / 170.5)
        return x * reach, y * reach

    # No ray falls on a rounded corner, or on an index, whose contrast it would lower.
    angles = [a + half for a in (0, 20, 45, 67.5, 90, 112.5) for half in (0, 180)]
    wedges = (polygon([(0, 0), to_edge(a - 5.5), to_edge(a + 5.5)]) for a in angles)
    return place(120, 180, path("".join(wedges), WHITE, fill_opacity=opacity))


def colored(color: str, rank: str) -> str:
    suit, shape = SUITS[color], SHAPES[color]
    scale, drop = EMBLEMS[color]
    pale = suit.ink == CREAM
    emblem = (suit.corner, suit.deep) if pale else ("#FFF3BF", suit.light)
    rim = suit.light if pale else suit.deep
    return _card(
        (suit.light, suit.light, suit.base, suit.corner),
        linear("emblem", *emblem),
        linear("ink", *((WHITE, CREAM, "#FBE7C0") if pale else ("#5C380C", suit.ink))),
        _sunburst(0.07 if pale else 0.18),
        line(FILIGREE, CREAM, 1.6, stroke_opacity=0.45 if pale else 0.8),
        place(120, 180 + drop, path(shape, "url(#emblem)", stroke=rim, stroke_width=1.6), scale=scale),
        place(120, 178, _large_rank(rank, "url(#ink)", suit.shadow if pale else CREAM)),
        _indices(_small_rank(rank, suit.ink), place(0, 0, path(shape, suit.ink), scale=0.35)),
    )


def _suit_gradients() -> str:
    return "".join(linear(color, suit.light, suit.base) for color, suit in SUITS.items())


def _four_shapes() -> str:
    spots = {"R": (-9.5, -9), "Y": (9.5, -9), "B": (-9.5, 9.5), "G": (9.5, 9.5)}
    return "".join(
        place(x, y, path(SHAPES[color], SUITS[color].light), scale=0.19) for color, (x, y) in spots.items()
    )


def _stars(*spots: tuple[float, float, float]) -> str:
    return "".join(place(x, y, path(SPARKLE, GOLD[0]), scale=size / 100) for x, y, size in spots)


def wild() -> str:
    """A wheel of the four colors. It is round, so that it cannot be mistaken for the angular +4."""
    quarters = []
    for i, (color, suit) in enumerate(SUITS.items()):
        middle = 90 * i
        wedge = f"M0 0L{xy(polar(76, middle - 45))}A76 76 0 0 1 {xy(polar(76, middle + 45))}Z"
        quarters.append(path(wedge, f"url(#{color})", stroke=NAVY[2], stroke_width=4))
        quarters.append(place(*polar(48, middle), path(SHAPES[color], suit.ink), scale=0.4))
    return _card(
        NAVY,
        _suit_gradients(),
        _sunburst(0.06),
        line(FILIGREE, GOLD[1], 1.6, stroke_opacity=0.7),
        _stars((188, 62, 26), (160, 84, 12), (52, 298, 26), (80, 276, 12)),
        place(122, 186, path(disc(84), "#090B1E")),
        place(120, 180, path(disc(83), CREAM), *quarters, circle(0, 0, 18, NAVY[2]), _stars((0, 0, 28))),
        _indices(path(outline("W", 42, 42), CREAM), _four_shapes()),
    )


def wild_draw_four() -> str:
    def small_card(color: str, turn: float) -> str:
        suit = SUITS[color]
        body = rect(-25, -170, 50, 78, 7, f"url(#{color})", stroke=CREAM, stroke_width=3.5)
        shadow = rect(-30, -171, 54, 82, 9, NAVY[2], fill_opacity=0.45)
        mark = place(-5, -148, path(SHAPES[color], suit.ink), scale=0.27)
        return place(126, 240, shadow, body, mark, turn=turn, scale=0.9)

    return _card(
        NAVY,
        _suit_gradients(),
        linear("gold", *GOLD),
        _sunburst(0.06),
        line(FILIGREE, GOLD[1], 1.6, stroke_opacity=0.7),
        _stars((192, 50, 22), (52, 302, 26), (80, 284, 12)),
        *(small_card(color, -17 + 14 * i) for i, color in enumerate(SUITS)),
        place(118, 204, _raised(_large_draw("4"), "url(#gold)", "#090B1E", 0.96)),
        _indices(path(_small_draw("4"), GOLD[1]), _four_shapes()),
    )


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
    return _card(
        VIOLET,
        linear("gold", *GOLD),
        radial("plate", VIOLET[0], VIOLET[1], VIOLET[2], r=0.75),
        line("".join(rows), "#C79BFF", 1, stroke_opacity=0.16),
        line(frame, GOLD[1], 2.4),
        _stars(*((x, y, 13) for x in (22, 218) for y in (22, 338))),
        path("M120 52L202 92V226L120 308L38 226V92Z", "url(#plate)", stroke=GOLD[2], stroke_width=1.4),
        place(120, 184, motif("#22093F")),
    )
