"""The title mark and the application icon."""

from tools.art.cards import motif
from tools.art.lettering import outline
from tools.art.palette import CREAM, GOLD, SUITS, VIOLET, WHITE
from tools.art.svg import circle, document, group, line, linear, padded, path, place, radial, rect
from tools.art.symbols import SHAPES, SPARKLE, chevron

OUTLINE = "#1C0838"


def _slab(d: str, color: str, width: float, depth: int) -> str:
    return group(*(place(0, y, padded(d, color, width)) for y in range(depth, -1, -3)))


def _words(*words: tuple[float, float, str, str, str]) -> str:
    """Each is (x, y, outline, face, side). Drawn layer by layer, so that all share one plaque."""
    plaque = (("#A873F0", 42), (OUTLINE, 34))
    return group(
        *(place(x, y, _slab(d, color, width, 18)) for color, width in plaque for x, y, d, _, _ in words),
        *(
            place(
                x, y, _slab(d, side, 4, 12), path(d, face, stroke=WHITE, stroke_width=2, stroke_opacity=0.7)
            )
            for x, y, d, face, side in words
        ),
    )


def _card(x: float, y: float, turn: float, color: str) -> str:
    suit = SUITS[color]
    return place(
        x,
        y,
        rect(-59, -83, 118, 174, 15, OUTLINE, fill_opacity=0.55),
        rect(-56, -84, 112, 168, 12, CREAM),
        rect(-50, -78, 100, 156, 7, f"url(#{color})"),
        place(0, 0, path(SHAPES[color], suit.ink), scale=0.56),
        turn=turn,
    )


def title() -> str:
    one_card = (
        rect(-101, -146, 202, 302, 25, OUTLINE),
        rect(-94, -139, 188, 278, 19, CREAM),
        rect(-85, -130, 170, 260, 12, "url(#violet)"),
        rect(-76, -121, 152, 242, 7, "none", stroke=GOLD[1], stroke_width=2),
        place(0, 3, motif(OUTLINE), scale=0.98),
    )
    sparkles = ((868, 92, 0.4), (842, 52, 0.2), (34, 84, 0.26), (318, 34, 0.2))
    return document(
        900,
        420,
        linear("gold", *GOLD),
        linear("cream", WHITE, CREAM, "#F6DDB0"),
        radial("violet", *VIOLET),
        *(linear(color, suit.light, suit.corner) for color, suit in SUITS.items()),
        *(_card(x, y, turn, c) for c, x, y, turn in (("B", 96, 286, -42), ("G", 92, 220, -30))),
        *(_card(x, y, turn, c) for c, x, y, turn in (("Y", 116, 150, -18), ("R", 176, 104, -2))),
        place(222, 232, *one_card, turn=-7),
        place(
            606,
            204,
            _words(
                (0, -92, outline("DOWN", 128, tracking=14), "url(#cream)", "#B9915E"),
                (-188, 70, outline("to", 92, tracking=14), "url(#cream)", "#B9915E"),
                (70, 70, outline("ONE", 154, tracking=14), "url(#gold)", "#B85F0A"),
            ),
            turn=-4,
        ),
        *(place(x, y, path(SPARKLE, GOLD[0]), scale=size) for x, y, size in sparkles),
    )


def app_icon() -> str:
    # Two fat chevrons rather than the back's three, which would blur together at 16 px.
    steps = [chevron(y, half) for y, half in ((-30, 66), (24, 42))]
    return document(
        256,
        256,
        linear("gold", *GOLD),
        radial("violet", *VIOLET, cy=0.3, r=0.95),
        rect(4, 4, 248, 248, 56, CREAM),
        rect(14, 14, 228, 228, 47, "url(#violet)"),
        place(128, 134, line("".join(steps), OUTLINE, 28), circle(0, 72, 22, OUTLINE)),
        place(128, 128, *(line(step, "url(#gold)", 27) for step in steps), circle(0, 72, 22, CREAM)),
    )
