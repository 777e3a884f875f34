"""The wild faces. Each has a picture of its own, and shows the four colors of its side."""

from collections.abc import Mapping

from game.cards import Rank
from tools.art.frames import FILIGREE, day_card, glowing, indices, night_card, stars, sunburst
from tools.art.lettering import outline
from tools.art.palette import CREAM, GOLD, MIDNIGHT, NAVY, NEONS, SUITS, WHITE, Neon, Suit
from tools.art.ranks import large_draw, raised, small_draw
from tools.art.svg import circle, group, line, linear, padded, path, place, polar, polygon, rect, xy
from tools.art.symbols import REVERSE, SHAPES, TICKET, disc, spikes

Colors = Mapping[str, Suit | Neon]
_FIRE = ("#FFF3B0", "#FFB02E", "#F2401B")
_ICE = (WHITE, "#CDEBFF", "#7DB8F0")


def _gradients(colors: Colors) -> str:
    return "".join(linear(color, suit.light, suit.base) for color, suit in colors.items())


def _four_shapes(colors: Colors) -> str:
    spots = (-9.5, -9), (9.5, -9), (9.5, 9.5), (-9.5, 9.5)
    return "".join(
        place(x, y, path(SHAPES[color], suit.light), scale=0.19)
        for (color, suit), (x, y) in zip(colors.items(), spots, strict=True)
    )


def _by_day(*children: str, ground: tuple[str, ...] = NAVY) -> str:
    ornament = line(FILIGREE, GOLD[1], 1.6, stroke_opacity=0.7)
    return day_card(ground, _gradients(SUITS), linear("gold", *GOLD), sunburst(0.06), ornament, *children)


def _by_night(*children: str) -> str:
    return night_card(
        ("#2C2A5E", "#17163A", "#0C0C22"),
        "url(#tube)",
        "none",
        linear("tube", *(NEONS[color].base for color in "PVTO")),
        _gradients(NEONS),
        stars((204, 40, 26), (36, 320, 26), color=WHITE),
        *children,
    )


def _wheel(colors: Colors, hub: str) -> str:
    """It is round, so that it cannot be mistaken for the angular penalties."""
    quarters = []
    for i, (color, suit) in enumerate(colors.items()):
        middle = 90 * i
        wedge = f"M0 0L{xy(polar(76, middle - 45))}A76 76 0 0 1 {xy(polar(76, middle + 45))}Z"
        quarters.append(path(wedge, f"url(#{color})", stroke=hub, stroke_width=4))
        quarters.append(place(*polar(48, middle), path(SHAPES[color], suit.ink), scale=0.4))
    return group(*quarters, circle(0, 0, 18, hub), stars((0, 0, 28)))


def _fan(colors: Colors, count: int, first: float, step: float, border: str = CREAM) -> str:
    """Small cards that stand behind a penalty's number, in the four colors by turns."""
    cards = []
    for i in range(count):
        color, suit = list(colors.items())[i % 4]
        body = rect(-25, -170, 50, 78, 7, f"url(#{color})", stroke=border, stroke_width=3.5)
        shadow = rect(-30, -171, 54, 82, 9, NAVY[2], fill_opacity=0.45)
        mark = place(-5, -148, path(SHAPES[color], suit.ink), scale=0.27)
        cards.append(place(126, 240, shadow, body, mark, turn=first + step * i, scale=0.9))
    return "".join(cards)


def _penalty(count: str, fill: str = "url(#gold)") -> str:
    return place(118, 204, raised(large_draw(count), fill, MIDNIGHT, 0.96))


def _wild() -> str:
    return _by_day(
        stars((188, 62, 26), (160, 84, 12), (52, 298, 26), (80, 276, 12)),
        place(122, 186, path(disc(84), MIDNIGHT)),
        place(120, 180, path(disc(83), CREAM), _wheel(SUITS, NAVY[2])),
        indices(path(outline("W", 42, 42), CREAM), _four_shapes(SUITS)),
    )


def night_wild() -> str:
    return _by_night(
        place(120, 180, glowing(disc(82), MIDNIGHT, "#E4DCFF", 1), _wheel(NEONS, MIDNIGHT)),
        indices(path(outline("W", 42, 42), WHITE), _four_shapes(NEONS)),
    )


def _wild_two() -> str:
    def two_colored(upper: str, lower: str, x: float, turn: float) -> str:
        marks = (
            place(0, y, path(SHAPES[color], SUITS[color].ink), scale=0.26)
            for color, y in ((upper, -21), (lower, 21))
        )
        halves = rect(-28, -42, 56, 50, 7, f"url(#{upper})"), rect(-28, 0, 56, 42, 3, f"url(#{lower})")
        border = rect(-28, -42, 56, 84, 7, "none", stroke=CREAM, stroke_width=3.5)
        return place(x, 102, *halves, border, *marks, turn=turn)

    return _by_day(
        stars((52, 302, 26), (80, 284, 12)),
        two_colored("R", "B", 106, -9),
        two_colored("Y", "G", 164, 10),
        place(0, 6, _penalty("2")),
        indices(path(small_draw("2"), GOLD[1]), _four_shapes(SUITS)),
    )


def _wild_four() -> str:
    return _by_day(
        stars((192, 50, 22), (52, 302, 26), (80, 284, 12)),
        _fan(SUITS, 4, -17, 14),
        _penalty("4"),
        indices(path(small_draw("4"), GOLD[1]), _four_shapes(SUITS)),
    )


def _draw_color() -> str:
    """Nobody knows how many cards it will cost."""
    return _by_night(
        linear("ink", WHITE, WHITE, "#C9BCFF"),
        _fan(NEONS, 4, -17, 14, MIDNIGHT),
        _penalty("?", "url(#ink)"),
        indices(path(small_draw("?"), WHITE), _four_shapes(NEONS)),
    )


def _wild_six() -> str:
    burst = polygon((x * 0.74, y) for x, y in spikes(8, 84, 136))
    return _by_day(
        linear("ice", *_ICE),
        place(120, 184, path(burst, _ICE[2], fill_opacity=0.3, stroke=_ICE[2], stroke_width=2)),
        _fan(SUITS, 6, -16, 8.6),
        _penalty("6", "url(#ice)"),
        indices(path(small_draw("6"), _ICE[1]), _four_shapes(SUITS)),
        ground=("#4C8FC4", "#26547F", "#142A42"),
    )


def _wild_ten() -> str:
    """A horned beast in a blaze, with the number between its jaws."""
    soot = "#12040A"
    head = "M0 -100Q50 -100 66 -62Q108 -4 76 56Q46 116 0 122Q-46 116 -76 56Q-108 -4 -66 -62Q-50 -100 0 -100Z"
    mouth = "M-68 -44Q0 -26 68 -44Q94 4 64 58Q0 132 -64 58Q-94 4 -68 -44Z"
    upper = (
        (-68, -44),
        (-58, -8),
        (-48, -36),
        (-36, -19),
        (-25, -33),
        (-12, -18),
        (0, -32),
        (0, -37),
        (-34, -39),
    )
    lower = (-54, 70), (-44, 44), (-35, 79), (-24, 62), (-15, 88), (0, 68), (0, 96), (-28, 90)
    left = (
        path("M-20 -92Q-44 -104 -36 -152Q-74 -112 -50 -72Z", CREAM, stroke=soot, stroke_width=3)
        + path("M-50 -80L-7 -58Q-44 -40 -50 -80Z", _FIRE[0], stroke=_FIRE[2], stroke_width=3)
        + line("M-30 -68V-58", soot, 5)
        + padded(polygon(upper) + polygon(lower), CREAM, 1.5)
    )
    # The blaze leans away from the two indices.
    blaze = polygon((x * 0.66, y) for x, y in spikes(16, 116, 162))
    return day_card(
        ("#FF5A1F", "#B3121A", "#560812", "#1E030A"),
        linear("fire", *_FIRE),
        linear("blaze", _FIRE[2], _FIRE[1], _FIRE[2]),
        place(120, 180, path(blaze, "url(#blaze)"), turn=13, scale=0.93),
        place(
            120,
            178,
            path(head, soot),
            path(mouth, "#8E0B18"),
            left,
            group(left, transform="scale(-1 1)"),
            scale=0.9,
        ),
        place(118, 200, raised(large_draw("10"), "url(#fire)", soot, 0.68)),
        indices(path(small_draw("10"), _FIRE[0]), _four_shapes(SUITS)),
    )


def _wild_reverse_four() -> str:
    """Four arrows chase each other round the number. The index has the Reverse's mark."""
    arrow = (
        f"M{xy(polar(92, -40))}A92 92 0 0 1 {xy(polar(92, 18))}L{xy(polar(104, 18))}L{xy(polar(80, 44))}"
        f"L{xy(polar(57, 18))}L{xy(polar(69, 18))}A69 69 0 0 0 {xy(polar(69, -40))}Z"
    )
    arrows = (
        place(0, 0, path(arrow, f"url(#{color})", stroke=CREAM, stroke_width=3), turn=90 * i - 10)
        for i, color in enumerate(SUITS)
    )
    return _by_day(
        stars((188, 56, 24), (52, 304, 24)),
        place(120, 180, *arrows),
        place(117, 176, raised(large_draw("4"), "url(#gold)", MIDNIGHT, 0.74)),
        indices(path(small_draw("4"), GOLD[1]), place(0, 0, path(REVERSE, CREAM), scale=0.38)),
    )


def _lottery() -> str:
    """A golden ticket, and the four balls that may be drawn."""
    spots = (100, 92), (158, 82), (82, 278), (140, 268)
    balls = (
        place(
            x,
            y,
            circle(1.5, 4, 27, MIDNIGHT),
            circle(0, 0, 25, f"url(#{color})", stroke=CREAM, stroke_width=3),
            place(0, 0, path(SHAPES[color], suit.ink), scale=0.27),
        )
        for (color, suit), (x, y) in zip(SUITS.items(), spots, strict=True)
    )
    plum = ("#A23C8E", "#64205F", "#3A123D")
    ticket = (
        raised(TICKET, "url(#gold)", MIDNIGHT, 1.7),
        line("M-56 -42V42M56 -42V42", plum[2], 3, stroke_dasharray="1 7.3"),
        path(outline("?", 88), plum[2]),
    )
    return _by_day(
        stars((200, 48, 18), (40, 312, 18)),
        *balls,
        place(120, 178, *ticket, turn=-10),
        indices(path(outline("?", 48, 40), GOLD[1]), _four_shapes(SUITS)),
        ground=plum,
    )


WILDS = {
    Rank.WILD: _wild,
    Rank.WILD_TWO: _wild_two,
    Rank.WILD_FOUR: _wild_four,
    Rank.DRAW_COLOR: _draw_color,
    Rank.WILD_SIX: _wild_six,
    Rank.WILD_TEN: _wild_ten,
    Rank.WILD_REVERSE_FOUR: _wild_reverse_four,
    Rank.LOTTERY: _lottery,
}
