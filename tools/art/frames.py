"""What the cards share: the border by day and by night, the indices and the ornaments."""

from tools.art.palette import CREAM, GOLD, MIDNIGHT, WHITE
from tools.art.svg import define, document, group, line, path, place, polar, polygon, radial, rect, use
from tools.art.symbols import SPARKLE

# A tight fan shows only x < 56 and y < 112, so the index fills the face between the border and there.
INDEX_X = 34
# An ornamental line in the two corners that have no index.
FILIGREE = "M70 21H210Q219 21 219 30V150M170 339H30Q21 339 21 330V210"


def day_card(colors: tuple[str, ...], *children: str) -> str:
    return document(
        240,
        360,
        radial("face", *colors, r=0.47),
        rect(0, 0, 240, 360, 22, "#A89A80"),
        rect(1.3, 1.3, 237.4, 357.4, 20.7, CREAM),
        rect(9.5, 9.5, 221, 341, 13.5, "url(#face)"),
        *children,
    )


def night_card(colors: tuple[str, ...], tube: str, core: str, *children: str) -> str:
    """A dark card with a tube of light for its border."""
    specks = (
        (96, 34),
        (132, 58),
        (204, 96),
        (170, 30),
        (26, 150),
        (36, 264),
        (108, 304),
        (70, 330),
        (144, 326),
    )
    return document(
        240,
        360,
        radial("face", *colors, r=0.55),
        rect(0, 0, 240, 360, 22, MIDNIGHT),
        rect(7, 7, 226, 346, 16, "url(#face)"),
        *(
            rect(7, 7, 226, 346, 16, "none", stroke=color, stroke_width=width)
            for color, width in ((tube, 8), (core, 2.5))
        ),
        line("".join(f"M{x} {y}h.1" for x, y in specks), WHITE, 3, stroke_opacity=0.55),
        *children,
    )


def glowing(d: str, fill: str, color: str, scale: float) -> str:
    """A lit outline. Its halo is made of faint wide strokes, because a blur is slow to rasterize."""
    halo = [use("glow", stroke_width=width / scale) for width in (30, 21, 12)]
    return place(
        0,
        0,
        define("glow", d),
        group(*halo, fill="none", stroke_opacity=0.11),
        use("glow", fill=fill, stroke_width=4 / scale),
        scale=scale,
        stroke=color,
    )


def indices(rank: str, shape: str) -> str:
    index = group(place(INDEX_X, 43, rank), place(INDEX_X, 93, shape), id="index")
    return index + place(240, 360, use("index"), turn=180)


def sunburst(opacity: float) -> str:
    """Rays that end at the face's edge. A clip path would cost the rasterizer an extra layer."""

    def to_edge(degrees: float) -> tuple[float, float]:
        x, y = polar(1, degrees)
        reach = 1 / max(abs(x) / 110.5, abs(y) / 170.5)
        return x * reach, y * reach

    # No ray falls on a rounded corner, or on an index, whose contrast it would lower.
    angles = [a + half for a in (0, 20, 45, 67.5, 90, 112.5) for half in (0, 180)]
    wedges = (polygon([(0, 0), to_edge(a - 5.5), to_edge(a + 5.5)]) for a in angles)
    return place(120, 180, path("".join(wedges), WHITE, fill_opacity=opacity))


def stars(*spots: tuple[float, float, float], color: str = GOLD[0]) -> str:
    return "".join(place(x, y, path(SPARKLE, color), scale=size / 100) for x, y, size in spots)
