"""A table of stone and gold on the mountain top, over the clouds at sunrise."""

from tools.art.places.painting import LAMP, LEFT, RIGHT, Painting, around, garland, mountain, ring, shadow
from tools.art.svg import circle, ellipse, group, line, padded, path, place, polar, polygon
from tools.art.symbols import spikes

TABLE = ("#523A80", "#442E6E", "#36245A", "#261842")
_SUN = 1390, 214
_FLAGS = ("#D8484A", "#E8B840", "#3A9A62", "#3C7CD0")


def paint(p: Painting) -> None:
    p.sky(320, ("#1E2060", "#3E3480", "#B85C8E", "#FFB874"), ("#040620", "#0A1038", "#142454", "#24467A"))
    if p.night:
        _aurora(p)
    else:
        rays = "".join(
            polygon([(0, 0), polar(1000, at - 4), polar(1000, at + 4)]) for at in range(-54, 72, 18)
        )
        p.light(p.stars(60, 40), place(*_SUN, path(rays, "#FFD890", fill_opacity=0.08)))
        p.light(
            p.glow(*_SUN, 560, 260, "#FFC870", 0.85),
            circle(*_SUN, 96, "#FFE29A", fill_opacity=0.35),
            circle(*_SUN, 70, "#FFEEB0"),
        )
    p.add(p.peaks(340, 90, 170, "#B0729C", "#8A5C98", "#F0C0B8"))
    for x, height in ((580, 240), (330, 160), (1640, 150), (-150, 150), (2080, 230)):
        # Each has its lit side towards the sun.
        peak = mountain(0, 360, height, "#9A6AA6", "#403878", "#F6D0C8")
        p.add(group(peak, transform=f"translate({x} 0) scale({-1 if x < _SUN[0] else 1} 1)"))
    for y, size, colors in (
        (330, 44, ("#F2BCA8", "#C888A8")),
        (410, 62, ("#DCA0AC", "#A070A4")),
        (520, 84, ("#C890B4", "#7A5C9C")),
        (660, 110, ("#A47CB0", "#443C7C")),
    ):
        d, x = f"M{LEFT - 40} {y}", LEFT - 40
        while x < RIGHT:
            x += (width := p.between(size, size * 2.2))
            d += f"A{width * 0.6:g} {width * 0.5:g} 0 0 1 {x} {y + p.between(-12, 12)}"
        p.add(p.shaded(f"{d}V{y + 170 if y < 600 else 1260}H{LEFT - 40}Z", *colors))
    _peak(p)
    _table(p)


def _aurora(p: Painting) -> None:
    p.light(p.stars(320, 260))
    for width in (130, 90, 54, 22):
        p.light(
            line("M560 190C800 20 1000 200 1300 90S1900 130 2300 -20", "#4AE8B0", width, stroke_opacity=0.07)
        )
    p.light(p.moon(1390, 150))


def _peak(p: Painting) -> None:
    edge = "M-320 1160L-200 960L-60 900L20 740L150 660L240 520L420 430"
    edge += "H1500L1690 520L1780 640L1900 720L1990 890L2130 960L2240 1150"
    p.add(
        p.shaded(f"{edge}V1260H-320Z", "#5A4C84", "#241E48"),
        path(
            "M20 740L90 900L-20 1080L-60 900ZM1900 720L1850 900L1960 1100L1990 890Z",
            "#1C1840",
            fill_opacity=0.45,
        ),
        padded("M20 740L150 660L240 520L420 430L330 800L200 850L170 790L110 812L84 756Z", "#B8AAD4", 10),
        padded(
            "M1900 720L1780 640L1690 520L1500 430L1600 800L1730 840L1770 770L1830 786L1850 736Z",
            "#D8B8CC",
            10,
        ),
        padded(
            "M-200 960L-60 900L-40 950L-100 944L-130 984ZM2130 960L1990 890L1984 944L2040 936L2070 980Z",
            "#9A8CC0",
            8,
        ),
        shadow(124, 744, 60),
        *(
            ellipse(120 + shift, y, r, r * 0.44, color)
            for shift, y, r, color in (
                (0, 726, 48, "#4A4070"),
                (4, 696, 37, "#62568A"),
                (-3, 672, 27, "#50467A"),
                (2, 654, 17, "#7468A0"),
            )
        ),
        shadow(1846, 706, 34),
        line("M1842 704V176", "#4A3040", 9),
        circle(1842, 172, 10, "#E8B840"),
    )
    for start, end in (((1842, 330), (2240, 620)), ((-320, 520), (120, 646))):
        string, spots = garland(start, end, 30, round(abs(end[0] - start[0]) / 42))
        p.add(line(string, "#3A2848", 2.4))
        slope = (end[1] - start[1]) / (end[0] - start[0]) * 50
        p.add(
            *(
                place(x, y, path("M-14 0H14V32H-14Z", _FLAGS[index % 4]), turn=slope)
                for index, (x, y) in enumerate(spots)
            )
        )


def _table(p: Painting) -> None:
    p.round_table("#6A4416", ("#E8BE5E", "#B07C2C"), TABLE, 26)
    p.lamplight(TABLE[0])
    points = [spot for pair in zip(around(150, 20), around(330, 20, 0.5), strict=True) for spot in pair]
    p.add(
        path(polygon(points), LAMP, fill_opacity=0.04),
        line(ring(14), "#7A5018", 2, stroke_opacity=0.5),
        line(ring(40) + ring(84), LAMP, 2, stroke_opacity=0.4),
        # One for each star of the Tour.
        *(
            place(x, y, path(polygon(spikes(5, 5, 12)), "#D8AC50"), scale=0.6 + y / 1800)
            for x, y in around(62, 60)
        ),
    )
