"""The cloths and the card backs of the Tour's places. Each place has one pattern, which both wear."""

from collections.abc import Callable
from typing import NamedTuple

from tools.art.cards import motif
from tools.art.frames import day_card
from tools.art.palette import CREAM, GOLD, WHITE
from tools.art.svg import circle, document, group, line, linear, path, place, polar, polygon, rect, tag
from tools.art.symbols import SPARKLE, spikes
from tools.art.tables import pool

#: The side of a pattern's tile, and the size of a piece of the hem.
_TILE, _HEM = 288, (72, 18)
LEAF = "M0 0C-9 -8 -8 -20 0 -28C8 -20 9 -8 0 0Z"


def daisy(x: float, y: float, scale: float, petal: str = WHITE) -> str:
    petals = (circle(*polar(9, 60 * i), 5.5, petal) for i in range(6))
    return place(x, y, *petals, circle(0, 0, 4.6, GOLD[1]), scale=scale)


def _gingham() -> list[str]:
    bands = [rect(0, at, _TILE, 72, 0, "#000", opacity=0.09) for at in (0, 144)]
    bands += [rect(at, 0, 72, _TILE, 0, "#000", opacity=0.09) for at in (0, 144)]
    sprig = [place(0, 14, path(LEAF, "#C8F08A"), turn=turn) for turn in (-50, 0, 50)]
    flowers = [daisy(at, at, 1.2) for at in (108, 252)]
    return [*bands, group(*flowers, place(252, 108, *sprig), place(108, 252, *sprig), opacity=0.11)]


def _waves() -> list[str]:
    crests = "".join(
        f"M{x - radius} {y}a{radius} {radius * 0.55:g} 0 0 0 {2 * radius} 0"
        for y in range(-36, _TILE + 1, 36)
        for x in range(y // 36 % 2 * 48, _TILE + 49, 96)
        for radius in (48, 30)
    )
    anchor = "M0 -14V20M-10 -6H10M-18 8Q-14 21 0 21Q14 21 18 8M0 -14a5 5 0 1 1 .1 0"
    anchors = (place(x, y, line(anchor, WHITE, 4)) for x, y in ((48, 66), (192, 210)))
    return [line(crests, "#000", 2.6, opacity=0.13), group(*anchors, opacity=0.09)]


def _carpet() -> list[str]:
    corners = [(x, y) for x in (0, _TILE) for y in (0, _TILE)]
    rosette = (
        line(polygon(spikes(8, 40, 54)) + polygon(spikes(8, 16, 30)), GOLD[1], 3),
        circle(0, 0, 7, GOLD[1]),
    )
    buds = [place(0, 0, place(0, -6, path(LEAF, "#5FE0D0")), turn=turn) for turn in (0, 90, 180, 270)]
    return [
        path("M144 26L262 144L144 262L26 144Z", "#000", opacity=0.12),
        group(
            *(place(x, y, *rosette) for x, y in (*corners, (144, 144))),
            line("M144 40L248 144L144 248L40 144Z", GOLD[1], 3, stroke_dasharray="1 9"),
            *(place(x, y, *buds, scale=0.7) for x, y in ((144, 0), (0, 144), (144, _TILE), (_TILE, 144))),
            opacity=0.11,
        ),
    ]


def _star_chart() -> list[str]:
    figures = (
        ((22, 58), (58, 40), (92, 54), (116, 82), (110, 118), (154, 124), (162, 90), (116, 82)),
        ((150, 232), (178, 196), (204, 228), (238, 204), (262, 246)),
    )
    threads = "".join(polygon(figure).removesuffix("Z") for figure in figures)
    specks = "".join(f"M{i * 97 % 280 + 4} {i * i * 31 % 280 + 4}h.1" for i in range(22))
    return [
        line(threads, WHITE, 1.5, opacity=0.08),
        group(
            *(circle(x, y, 3.4, WHITE) for figure in figures for x, y in figure),
            line(specks, WHITE, 2.4),
            place(236, 52, path(SPARKLE, GOLD[1]), scale=0.2),
            opacity=0.15,
        ),
        group(circle(60, 212, 13, GOLD[0]), line("M42 213q-22 16 20 6t16 -15", GOLD[0], 2.4), opacity=0.1),
    ]


def _basalt() -> list[str]:
    # Each crack leaves the tile where another comes in on the opposite side.
    cracks = (
        "M0 60L44 78L96 48L150 84L214 56L250 74L288 60M0 206L58 186L104 222L176 196L230 228L288 206"
        "M96 48L84 0M84 288L104 222M214 56L224 0M224 288L230 228M44 78L34 132L58 186"
        "M150 84L146 140L176 196M34 132L0 140M288 140L262 146L250 74"
    )
    slabs = "M44 78L96 48L150 84L146 140L176 196L104 222L58 186L34 132Z"
    return [
        path(slabs, "#000", opacity=0.1),
        line(cracks, "#FF4A1A", 9, opacity=0.06),
        line(cracks, "#FF8A3A", 2.2, opacity=0.17),
    ]


class _Look(NamedTuple):
    day: tuple[str, ...]
    night: tuple[str, ...]
    back: tuple[str, ...]
    pattern: Callable[[], list[str]]
    #: The color of the hem, and what is stitched on it.
    hem: str
    stitches: str


_LOOKS = {
    "garden": _Look(
        ("#3A6628", "#2F5824", "#24481F", "#173318"),
        ("#163C3A", "#102E30", "#0A2024", "#051216"),
        ("#5DAE45", "#357F34", "#1C5426"),
        _gingham,
        "#173318",
        line("M0 9Q18 3 36 9T72 9", "#6FA544", 2) + daisy(18, 9, 0.48, CREAM) + daisy(54, 9, 0.4, "#FFA3B5"),
    ),
    "harbor": _Look(
        ("#1A6090", "#14507E", "#0F3D66", "#0A2A4A"),
        ("#14305E", "#0E234A", "#091634", "#040B1E"),
        ("#2A9BC9", "#176A9E", "#0D3F6E"),
        _waves,
        "#4A3218",
        line("".join(f"M{x} 15l9 -12" for x in range(-12, 73, 12)), "#C9A265", 6),
    ),
    "bazaar": _Look(
        ("#86283A", "#722032", "#58182A", "#3C1020"),
        ("#451A48", "#331338", "#220C28", "#120618"),
        ("#C93558", "#921D42", "#5A1030"),
        _carpet,
        "#10404A",
        path("M4 9L18 3L32 9L18 15Z", "#D9A441") + place(54, 9, path(polygon(spikes(8, 4, 7)), "#F0DDB4")),
    ),
    "observatory": _Look(
        ("#3C4A94", "#303B7E", "#232A62", "#161A42"),
        ("#1A1F52", "#12163E", "#0B0D2A", "#040516"),
        ("#3B4591", "#222A63", "#10143A"),
        _star_chart,
        "#14163A",
        line("M0 16H72M0 16V4M72 16V4M36 16V7M12 16V11M24 16V11M48 16V11M60 16V11", "#C9A24E", 2),
    ),
    "volcano": _Look(
        ("#54403E", "#443233", "#3A2424", "#42180F"),
        ("#2A1C2C", "#1F1420", "#1C0C12", "#2A0806"),
        ("#5A4440", "#38282A", "#4A140C"),
        _basalt,
        "#D8501A",
        path("M0 0H72V10L60 14L50 7L36 13L24 6L12 14L0 10Z", "#21120F"),
    ),
}


def _back(look: _Look) -> str:
    # A card is small, so the pattern is laid three times over to be seen.
    pattern = (tag("use", href="#pattern", x=x, y=y) for x in (-144, 144) for y in (-36, _TILE - 36))
    return day_card(
        look.back,
        linear("gold", *GOLD),
        tag("clipPath", rect(0, 0, _TILE, _TILE, 0, WHITE), id="tile"),
        tag("clipPath", rect(21, 21, 198, 318, 8, WHITE), id="field"),
        tag("defs", group(*look.pattern() * 3, id="pattern", clip_path="url(#tile)")),
        group(place(120 - 144 * 0.7, 180 - 252 * 0.7, *pattern, scale=0.7), clip_path="url(#field)"),
        rect(21, 21, 198, 318, 8, "none", stroke=GOLD[1], stroke_width=2.4),
        circle(120, 180, 66, look.back[2], stroke=GOLD[1], stroke_width=2.4),
        place(120, 170, motif("#00000055"), scale=0.62),
    )


def drawings() -> dict[str, str]:
    files: dict[str, str] = {}
    for name, look in _LOOKS.items():
        files |= {
            f"tables/{name}": pool(look.day),
            f"tables/{name}-night": pool(look.night),
            f"tables/{name}-weave": document(_TILE, _TILE, *look.pattern()),
            f"tables/{name}-hem": document(*_HEM, rect(0, 0, *_HEM, 0, look.hem), look.stitches),
            f"backs/{name}": _back(look),
        }
    return files
