"""A carpet in the market's courtyard, at dusk."""

from tools.art.places.painting import LAMP, LEFT, RIGHT, Painting, dots, garland, shadow, strokes
from tools.art.places.props import fern, lantern
from tools.art.svg import Point, circle, ellipse, group, line, path, place, polygon, rect
from tools.art.symbols import spikes

TABLE = ("#84283A", "#702032", "#5A182A", "#421222")
_TILE, _WALL, _DOORWAY, _GILT = "#178F92", "#C98A58", "#48182F", "#D9A441"


def paint(p: Painting) -> None:
    p.sky(190, ("#3C1C5A", "#8E3A78", "#EE8A68"), ("#0A0826", "#1A1244", "#38246A"))
    p.light(p.stars(150, 140) + p.moon(604, 100) if p.night else p.glow(960, 180, 600, 150, "#FFCF7A", 0.7))
    _skyline(p)
    _courtyard(p)
    _stall(p, 150, "#C23438")
    _stall(p, 1770, _TILE)
    _stall(p, -250, _TILE)
    _stall(p, 2170, "#C23438")
    p.vignette()
    _carpet(p)
    _wares(p)
    for x, side in ((0, 1), (1920, -1)):
        drape = "M-320 -180H640Q560 20 380 110Q200 196 -320 200Z"
        folds = "M560 -180Q420 60 -320 120M400 -180Q260 0 -320 20"
        hem = "M640 -180Q560 20 380 110Q200 196 -320 200"
        p.add(
            group(
                path(drape, "#3E1230"),
                line(folds, "#541A3C", 26),
                line(hem, _GILT, 6),
                line(hem, _GILT, 15, stroke_dasharray=".1 26"),
                transform=f"translate({x} 0) scale({side} 1)",
            )
        )
    string, spots = garland((500, 30), (1420, 30), 26, 17)
    p.add(line(string, "#2E1026", 2.4), line("M452 60V130M1468 60V130", "#2E1026", 3))
    p.light(*(p.glow(x, y + 7, 24, 24, LAMP, 0.5) + circle(x, y + 7, 5, "#FFE3A0") for x, y in spots))
    p.light(lantern(452, 168, 1.25), lantern(1468, 168, 1.25, "#FF8A5A"))


def _arch(x: float, y: float, half: float, height: float) -> str:
    spring, top = y - height + half * 1.2, y - height
    left, right, bend = x - half, x + half, top + half * 0.5
    return f"M{left} {y}V{spring:g}Q{left} {bend:g} {x} {top}Q{right} {bend:g} {right} {spring:g}V{y}Z"


def _skyline(p: Painting) -> None:
    p.add(*(rect(x, p.between(124, 160), 84, 120, 0, "#8A4468") for x in range(LEFT, RIGHT, 76)))
    for x, size in ((676, 0.68), (1284, 0.56)):
        onion = "M-62 -40C-92 -100 -30 -122 0 -156C30 -122 92 -100 62 -40Z"
        p.add(
            place(
                x,
                186,
                rect(-62, -42, 124, 50, 0, "#B87850"),
                path(onion, _TILE),
                path("M0 -156C30 -122 92 -100 62 -40H26C52 -90 16 -120 0 -156Z", "#106C78"),
                path("".join(f"M{at} -72l9 -10l9 10l-9 10Z" for at in range(-60, 50, 25)), "#E8D098"),
                line("M0 -156V-176M-62 -41H62", _GILT, 5),
                scale=size,
            )
        )
    for x in (540, 1170, 1392):
        slits = line(f"M{x - 10} 122v30M{x} 122v30M{x + 10} 122v30", _DOORWAY, 4)
        p.add(rect(x - 20, 110, 40, 80, 0, "#C08458"), rect(x - 24, 104, 48, 8, 2, "#DDA670"), slits)


def _courtyard(p: Painting) -> None:
    p.add(
        p.band(176, 252, _WALL, "#9A5A44"),
        rect(LEFT, 172, 2560, 14, 0, _TILE),
        dots([(x, 179) for x in range(LEFT, RIGHT, 20)], "#E8D098", 6),
    )
    for index, x in enumerate(range(-300, RIGHT, 70)):
        p.add(path(_arch(x, 250, 22, 54), _DOORWAY, stroke="#DDA670", stroke_width=4))
        if index % 2:
            p.light(p.glow(x, 226, 21, 26, LAMP, 0.6), lantern(x, 222, 0.28))
    joints = "".join(f"M{LEFT} {y}H{RIGHT}" for y in (274, 300, 332, 368, 412, 468, 542, 634, 746, 880, 1040))
    joints += "".join(f"M{960 + i * 80} 250L{960 + i * 250} 1260" for i in range(-16, 17))
    p.add(p.band(250, 1260, "#94603F", "#653A32", "#3A1E26"), line(joints, "#2E1420", 3, stroke_opacity=0.3))


def _stall(p: Painting, x: int, color: str) -> None:
    stripes = (
        path(
            f"M{i * 36 - 144} -230h36l{(i - 3) * 6} 62v14a21 18 0 0 1 -42 0v-14Z",
            "#E2CFAA" if i % 2 else color,
        )
        for i in range(8)
    )
    heaps = (
        path(f"M{at - 34} -64Q{at} -134 {at + 34} -64Z", spice)
        + path(f"M{at - 40} -66h80l-10 18h-60Z", "#B8863A")
        for at, spice in ((-92, "#D8552A"), (0, "#E8B030"), (92, "#7A9A3A"))
    )
    p.add(
        place(
            x,
            430,
            shadow(0, 22, 190),
            rect(-146, -190, 292, 170, 0, "#341226"),
            line("M-146 -180V20M146 -180V20", "#5A3220", 10),
        )
    )
    p.light(p.glow(x, 310, 150, 80, LAMP, 0.45))
    p.add(
        place(
            x,
            430,
            *heaps,
            rect(-156, -50, 312, 72, 4, "#7A4226"),
            rect(-156, -50, 312, 12, 4, "#9A5E34"),
            path("".join(f"M{at} -8l18 -16l18 16l-18 16Z" for at in range(-138, 130, 48)), color),
            *stripes,
        )
    )


def _corners(inset: float) -> list[Point]:
    return [
        (470 + inset * 0.9, 264 + inset * 0.46),
        (1450 - inset * 0.9, 264 + inset * 0.46),
        (1850 - inset * 1.5, 1230 - inset),
        (70 + inset * 1.5, 1230 - inset),
    ]


def _along(a: Point, b: Point, count: int) -> list[Point]:
    return [(a[0] + (b[0] - a[0]) * i / count, a[1] + (b[1] - a[1]) * i / count) for i in range(count)]


def _carpet(p: Painting) -> None:
    p.add(
        path(polygon(_corners(-14)), "#000", fill_opacity=0.22),
        line(
            strokes(_along((472, 266), (1456, 266), 100), _along((475, 257), (1453, 257), 100)),
            "#DCC8A0",
            3.4,
        ),
        *(
            path(polygon(_corners(inset)), color)
            for inset, color in ((0, "#7A1E2C"), (9, _GILT), (13, "#123E4C"), (59, _GILT))
        ),
        p.shaded(polygon(_corners(63)), TABLE[2], TABLE[3]),
    )
    p.lamplight(TABLE[0])
    corners = _corners(36)
    for a, b in zip(corners, [*corners[1:], corners[0]], strict=True):
        for index, (x, y) in enumerate(_along(a, b, 20)):
            flower = (
                path(polygon(spikes(8, 10, 17)), "#C08E3E") + circle(0, 0, 6, "#8A2434")
                if index % 2 == 0
                else path("M-12 0L0 -11L12 0L0 11Z", "#2A9490")
            )
            p.add(place(x, y, flower, scale=0.36 + y / 1300))
    medallion = (
        line(polygon(spikes(16, size * 0.88, size)), _GILT, 3, stroke_opacity=0.12)
        for size in (290, 270, 170)
    )
    p.add(
        group(
            path(polygon(spikes(16, 238, 270)), "#000", fill_opacity=0.1),
            *medallion,
            transform="translate(960 680) scale(1.5 .95)",
        ),
        line(polygon(_corners(80)), _GILT, 4, stroke_opacity=0.35, stroke_dasharray=".1 14"),
    )


def _wares(p: Painting) -> None:
    for x, y, size, color in (
        (80, 800, 1.15, _TILE),
        (-130, 900, 1.5, "#B8603A"),
        (1850, 730, 0.95, "#B8603A"),
        (2060, 920, 1.5, _TILE),
    ):
        jar = "M-22 -128H22L16 -108C72 -84 58 -20 28 0H-28C-58 -20 -72 -84 -16 -108Z"
        p.add(
            place(
                x,
                y,
                shadow(10, 0, 62),
                fern(0, -118, 2.4, "#1E5A3C", "#2C7448"),
                path(jar, color),
                path("M16 -108C72 -84 58 -20 28 0H8C38 -30 42 -80 16 -108Z", "#000", fill_opacity=0.2),
                line("M-50 -72Q0 -58 50 -72M-48 -42Q0 -28 48 -42", "#E8D098", 3),
                dots([(at, -50 - abs(at) / 6) for at in range(-36, 37, 18)], "#E8D098", 8),
                scale=size,
            )
        )
    p.add(shadow(196, 868, 76), ellipse(190, 856, 70, 24, "#B8863A"), ellipse(190, 853, 60, 18, "#8A5E28"))
    for x, y in ((166, 838), (212, 836), (190, 846)):
        p.add(
            circle(x, y, 19, "#B82A38"),
            circle(x - 6, y - 6, 5, "#E0686A"),
            path(f"M{x - 4} {y - 17}l-3 -9l7 4l7 -4l-3 9Z", "#8A1C2C"),
        )
