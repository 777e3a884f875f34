"""The mark of each rank: small for the index, and large for the middle of a card."""

from game.cards import Card, Rank
from tools.art.lettering import outline
from tools.art.svg import define, group, path, place, rounded, use
from tools.art.symbols import FLIP, REVERSE, SHAPES, SKIP, SKIP_ALL, SUN, SWEEP, plus

#: Each picture, and its scale in the middle of a card.
_PICTURES = {
    Rank.SKIP: (SKIP, 1.16),
    Rank.REVERSE: (REVERSE, 1.14),
    Rank.SKIP_ALL: (SKIP_ALL, 1.24),
    Rank.SWEEP: (SWEEP, 1.3),
    Rank.FLIP: (FLIP, 1.2),
}


def _underline(y: float, half: float, thickness: float) -> str:
    corners = [(-half, y), (half, y), (half, y + thickness), (-half, y + thickness)]
    return rounded(corners, thickness / 2)


def small_draw(count: str) -> str:
    if len(count) > 1:
        return plus(-15.5, 1, 6.5, 2.6) + outline(count, 46, 30, x=7)
    return plus(-11.5, 1, 8.8, 3.3) + outline(count, 46, 24, x=9.6)


def large_draw(count: str) -> str:
    if len(count) > 1:
        return plus(-66, 2, 22, 8) + outline(count, 112, 126, x=25)
    return plus(-42, 2, 25, 9) + outline(count, 112, 78, x=27)


def small(card: Card, ink: str) -> str:
    if card.rank in _PICTURES:
        return place(0, 0, path(_PICTURES[card.rank][0], ink), scale=0.42)
    if card.penalty:
        return path(small_draw(str(card.penalty)), ink)
    if card.number in (6, 9):
        return place(0, -2, path(outline(card.rank, 45, 40) + _underline(26, 16, 6), ink))
    return path(outline(card.rank, 49, 41), ink)


def raised(d: str, fill: str, edge: str, scale: float = 1) -> str:
    """A mark with an outline and a solid drop, so that it reads over both the emblem and the face."""
    drop = [place(1.5 * i, 3.2 * i, use("mark"), scale=scale) for i in (2, 1, 0)]
    return group(
        define("mark", d),
        group(*drop, fill=edge, stroke=edge, stroke_width=9 / scale),
        place(0, 0, use("mark", fill=fill), scale=scale),
    )


def _large_flip(fill: str, edge: str) -> str:
    """There is room here for the sun and the moon, and for an arrow that leads over from one to the other."""
    panels = rounded([(-66, -46), (-5, -30), (-5, 52), (-66, 68)], 8)
    panels += rounded([(5, -30), (66, -46), (66, 68), (5, 52)], 8)
    arrow = "M-40 -54Q-6 -92 27 -70L34 -79L43 -51L13 -49L19 -58Q-6 -72 -34 -51Z"
    return group(
        raised(panels + arrow, fill, edge),
        path(rounded([(11, -25), (60, -38), (60, 60), (11, 47)], 4), edge),
        place(-36, 11, path(SUN, edge), scale=0.5),
        place(36, 11, path(SHAPES["V"], fill), scale=0.42),
    )


def large(card: Card, fill: str, edge: str) -> str:
    if card.rank is Rank.FLIP:
        return _large_flip(fill, edge)
    if card.rank in _PICTURES:
        picture, scale = _PICTURES[card.rank]
        return raised(picture, fill, edge, scale)
    if card.penalty:
        return raised(large_draw(str(card.penalty)), fill, edge, 0.92)
    if card.number in (6, 9):
        return place(0, -6, raised(outline(card.rank, 128) + _underline(74, 38, 13), fill, edge))
    # A 1 looks centred when its stem is, so it is shifted to the left.
    return raised(outline(card.rank, 138, x=-8 if card.number == 1 else 0), fill, edge)
