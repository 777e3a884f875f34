"""A chart table at the end of a pier, towards evening."""

from itertools import pairwise

from tools.art.places.painting import LAMP, LEFT, RIGHT, Painting, around, dots, ring, shadow, strokes
from tools.art.places.props import cloud, lighthouse, sailboat, standing_lantern
from tools.art.svg import circle, ellipse, group, line, padded, path, place, polygon, rect
from tools.art.symbols import spikes

TABLE = ("#1F5A84", "#184A72", "#133C60", "#0D2A48")
_HORIZON, _PIER = 218, 610


def paint(p: Painting) -> None:
    p.sky(
        _HORIZON + 2,
        ("#16336E", "#1E4585", "#4F7FB4", "#F0B58A"),
        ("#050A26", "#0A1438", "#12245A", "#2A447E"),
    )
    p.light(p.glow(0, 100, 700, 190, "#0A1438" if p.night else "#122860", 1))
    if p.night:
        p.light(p.stars(180, 180), p.moon(690, 96))
    else:
        p.light(p.glow(690, 206, 360, 190, "#FFC880", 0.85), circle(690, 204, 52, "#FFDF98"))
    p.add(
        *(
            cloud(*at)
            for at in (
                (560, 120, 1.6, "#D8A6A4"),
                (1230, 130, 2, "#B79AB4"),
                (1800, 150, 1.5, "#B79AB4"),
                (1100, -80, 2.6, "#3C5C9C"),
                (2100, 70, 2, "#5574AC"),
            )
        )
    )
    _sea(p)
    _town(p)
    p.add(
        path("M1370 290Q1400 236 1470 238Q1560 226 1610 262L1668 296Q1520 314 1370 290Z", "#4C5678"),
        path("M1500 300L1530 250L1580 246L1610 262L1668 296Z", "#363E60"),
        lighthouse(1490, 254, 1.45),
        line("M1356 294q30 10 60 2t70 6t80 2t116 -6", "#BFE0EE", 5, stroke_opacity=0.6),
        sailboat(1290, 232, 0.34),
        sailboat(2060, 300, 0.6, "#2A6E78"),
    )
    p.light(p.glow(1490, 89, 80, 80, LAMP, 0.7), rect(1479, 77, 22, 18, 2, "#FFF0B8"))
    _pier(p)
    _table(p)


def _sea(p: Painting) -> None:
    p.add(p.band(_HORIZON, 700, "#4C94BC", "#2272A8", "#155688"))
    for y, size, color in (
        (300, 44, "#2C7CB0"),
        (366, 60, "#226EA4"),
        (446, 80, "#1A6098"),
        (540, 104, "#135084"),
    ):
        crests = f"M{LEFT - p.between(0, size)} {y}" + f"q{size // 2} {size // 4} {size} 0" * (
            2560 // size + 2
        )
        p.add(path(f"{crests}V700H{LEFT}Z", color), line(crests, "#8CCBE6", 2.4, stroke_opacity=0.35))
    glints = "".join(
        f"M{690 - half + p.between(-14, 14)} {y}h{2 * half}"
        for y, half in ((226, 60), (238, 44), (251, 66), (265, 36), (280, 52), (296, 28))
    )
    p.light(line(glints, "#B8C8F0" if p.night else "#FFD898", 5, stroke_opacity=0.6))


def _town(p: Painting) -> None:
    p.add(path(f"M{LEFT} 176Q0 170 200 204T500 262L520 282H{LEFT}Z", "#2C5468"))
    walls = ("#C9705A", "#D8B070", "#6FA0A8", "#D4C4AC", "#B0607A")
    for index, x in enumerate(range(LEFT, 440, 58)):
        top = p.between(206, 226) + max(0, x - 250) // 9
        p.add(
            rect(x, top, 54, 280 - top, 0, walls[index % 5]),
            rect(x + 42, top, 12, 280 - top, 0, "#000", fill_opacity=0.16),
            padded(f"M{x - 2} {top}l29 -22l29 22Z", "#6E3640", 3),
        )
        p.light(
            path(
                f"M{x + 9} {top + 10}h10v13h-10ZM{x + 28} {top + 10}h10v13h-10Z",
                LAMP if index % 3 else "#28385C",
            )
        )
    p.add(rect(LEFT, 274, 850, 20, 6, "#48506E"), rect(LEFT, 294, 840, 12, 6, "#000", fill_opacity=0.18))


def _pier(p: Painting) -> None:
    p.add(p.band(_PIER, 1260, "#80583A", "#5A3A26", "#38241A"), rect(LEFT, _PIER - 8, 2560, 16, 0, "#9A6E46"))
    rows = (652, 700, 756, 820, 894, 978, 1072, 1176)
    seams = "".join(f"M{LEFT} {y}H{RIGHT}" for y in rows)
    for top, bottom in pairwise(rows):
        for x in range(LEFT + p.between(0, 300), RIGHT, 420):
            seams += f"M{x} {top}L{x + (x - 960) // 30} {bottom}"
            p.add(
                line(
                    f"M{x + 50} {p.between(top + 12, bottom - 12)}h{p.between(80, 220)}",
                    "#B08458",
                    2.4,
                    stroke_opacity=0.22,
                )
            )
    p.add(line(seams, "#24160E", 4, stroke_opacity=0.6))
    for posts in ((-260, 40, 300), (1620, 1880, 2180)):
        p.add(
            line(
                "".join(f"M{a} 540Q{(a + b) // 2} 610 {b} 540" for a, b in pairwise(posts)),
                "#C9A265",
                7,
            )
        )
        for x in posts:
            p.add(
                shadow(x + 8, 636, 44),
                rect(x - 23, 506, 46, 134, 12, "#6A4428"),
                rect(x + 7, 510, 16, 128, 8, "#50321E"),
                ellipse(x, 512, 23, 9, "#A87C50"),
                line(f"M{x - 23} 540q23 10 46 0M{x - 23} 550q23 10 46 0", "#C9A265", 7),
            )
    p.add(_barrel(96, 860), _barrel(-110, 800), _barrel(2060, 900), shadow(1830, 726, 84))
    p.add(
        ellipse(1826, 708, 58, 28, "none", stroke="#DDD2BC", stroke_width=26),
        ellipse(
            1826,
            708,
            58,
            28,
            "none",
            stroke="#C8403A",
            stroke_width=26,
            stroke_dasharray="35 35",
            stroke_linecap="butt",
        ),
    )
    p.light(p.glow(96, 690, 170, 150, LAMP, 0.45 if p.night else 0.25), standing_lantern(96, 684))


def _barrel(x: float, y: float) -> str:
    return place(
        x,
        y,
        shadow(14, 4, 86),
        path("M-54 -136Q-78 -66 -54 0Q0 22 54 0Q78 -66 54 -136Z", "#9A6436"),
        path("M24 -136Q38 -60 24 9L54 0Q78 -66 54 -136Z", "#74482A"),
        line("M-24 -124Q-34 -60 -24 8M2 -120V10", "#5A3820", 2.4),
        line("M-62 -102Q0 -80 62 -102M-62 -32Q0 -10 62 -32", "#39404E", 9),
        ellipse(0, -136, 54, 17, "#B88450", stroke="#5A3820", stroke_width=4),
    )


def _table(p: Painting) -> None:
    p.round_table("#2E1A10", ("#94552E", "#63341C"), TABLE, 44)
    p.lamplight(TABLE[0])
    rose = (
        path(polygon(spikes(4, 46, 300)), "#BFE0EE"),
        place(0, 0, path(polygon(spikes(4, 46, 200)), "#BFE0EE"), turn=45),
    )
    p.add(
        group(
            *rose,
            circle(0, 0, 236, "none", stroke="#BFE0EE", stroke_width=5),
            transform="translate(960 680) scale(1.6 .95)",
            fill_opacity=0.045,
            stroke_opacity=0.06,
        ),
        line(ring(84) + strokes(around(72, 96), around(84, 96)), "#BFE0EE", 2, stroke_opacity=0.16),
        line(ring(44), "#6E4E26", 17),
        line(strokes(around(39, 220), around(49, 220, 0.7)), "#CDA868", 8),
        dots(around(18, 24, 0.5), "#E0B860", 9),
        shadow(366, 722, 44),
        place(
            362,
            708,
            padded(polygon(spikes(5, 12, 34)), "#D8764E", 9),
            dots(spikes(5, 5, 22), "#F2B890", 4),
            turn=20,
        ),
    )
