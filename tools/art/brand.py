"""The title mark and the application icon."""

from tools.art.cards import motif
from tools.art.lettering import outline
from tools.art.palette import CREAM, GOLD, SUITS, VIOLET, WHITE
from tools.art.svg import circle, document, group, line, linear, padded, path, place, radial, rect
from tools.art.symbols import SHAPES, SPARKLE, chevron

OUTLINE = "#1C0838"
RIM = "#A873F0"


def _slab(d: str, color: str, width: float, depth: int) -> str:
    return group(*(place(0, y, padded(d, color, width)) for y in range(depth, -1, -3)))


def _wordmark() -> str:
    """Drawn layer by layer, so that the three words share one plaque."""
    words = (
        (0, -80, outline("DOWN", 120, 470, tracking=14), "url(#cream)", "#B9915E"),
        (-184, 90, outline("to", 84, 102, tracking=20), "url(#cream)", "#B9915E"),
        (62, 68, outline("ONE", 140, 342, tracking=14), "url(#gold)", "#B85F0A"),
    )
    # Fills the holes in letters and the gaps between words, where the rim would show as specks.
    backing = "M-215 -115H215V125H-215Z"
    plaque = (
        padded(backing, color, width)
        + "".join(place(x, y, _slab(d, color, width, 18)) for x, y, d, _, _ in words)
        for color, width in ((RIM, 44), (OUTLINE, 35))
    )
    letters = (
        place(x, y, _slab(d, side, 4, 12), path(d, face, stroke=WHITE, stroke_width=2, stroke_opacity=0.7))
        for x, y, d, face, side in words
    )
    return group(*plaque, *letters)


def _fan() -> str:
    """A hand that counts down from five to the card that bears the motif."""

    def held(turn: float, *parts: str) -> str:
        return place(0, 0, place(0, -166, *parts), turn=turn)

    def blank(fill: str) -> str:
        return (
            rect(-85, -123, 170, 246, 19, OUTLINE, fill_opacity=0.6)
            + rect(-82, -120, 164, 240, 16, CREAM)
            + rect(-75, -113, 150, 226, 10, fill)
        )

    turns = (-32, -23, -14, -5, 5)
    plaque = [
        held(turn, rect(-82, -120, 164, 248, 16, color, stroke=color, stroke_width=width))
        for color, width in ((RIM, 27), (OUTLINE, 18))
        for turn in turns
    ]
    faces = [
        held(
            turn,
            blank(f"url(#{color})"),
            place(-59, -90, path(outline(rank, 30), SUITS[color].ink)),
            place(-60, -59, path(SHAPES[color], SUITS[color].ink), scale=0.2),
        )
        for turn, color, rank in zip(turns, "BGYR", "5432", strict=False)
    ]
    frame = rect(-67, -105, 134, 210, 6, "none", stroke=GOLD[1], stroke_width=2)
    last = held(turns[-1], blank("url(#violet)"), frame, place(0, 0, motif(OUTLINE), scale=0.88))
    return group(*plaque, *faces, last)


def title() -> str:
    sparkles = ((92, 62, 0.4), (56, 96, 0.2), (74, 340, 0.24), (868, 382, 0.3), (400, 34, 0.24))
    return document(
        900,
        420,
        linear("gold", *GOLD),
        linear("cream", WHITE, CREAM, "#F6DDB0"),
        radial("violet", *VIOLET),
        *(linear(color, suit.base, suit.corner) for color, suit in SUITS.items()),
        place(242, 368, _fan()),
        place(630, 204, _wordmark(), turn=-4),
        *(place(x, y, path(SPARKLE, GOLD[0]), scale=size) for x, y, size in sparkles),
    )


def app_icon(framed: bool = True) -> str:
    """Without its frame it fills the square, and leaves room for a phone to cut its own shape."""
    # Two fat chevrons rather than the back's three, which would blur together at 16 px.
    steps = [chevron(y, half) for y, half in ((-30, 66), (24, 42))]
    mark = (
        place(128, 134, line("".join(steps), OUTLINE, 28), circle(0, 72, 22, OUTLINE)),
        place(128, 128, *(line(step, "url(#gold)", 27) for step in steps), circle(0, 72, 22, CREAM)),
    )
    parts = (
        (rect(4, 4, 248, 248, 56, CREAM), rect(14, 14, 228, 228, 47, "url(#violet)"), *mark)
        if framed
        else (rect(0, 0, 256, 256, 0, "url(#violet)"), place(25.6, 25.6, *mark, scale=0.8))
    )
    return document(256, 256, linear("gold", *GOLD), radial("violet", *VIOLET, cy=0.3, r=0.95), *parts)
