"""A star chart on the observatory's terrace."""

from tools.art.frames import stars
from tools.art.places.painting import LAMP, LEFT, RIGHT, Painting, around, dots, ring, shadow, strokes
from tools.art.places.props import dome, pine, ringed_planet, standing_lantern
from tools.art.svg import circle, ellipse, line, path, place, polygon, rect

TABLE = ("#323C86", "#283070", "#1E245A", "#14183E")
_BRASS = "#C9A24E"


def paint(p: Painting) -> None:
    p.sky(380, ("#141848", "#2E2E80", "#7A54A6", "#E08EA0"), ("#04051A", "#0A0C32", "#161A52", "#2C2C74"))
    for x, y, color in ((760, 150, "#8A6AD8"), (1080, 60, "#4A8AD8"), (1400, -50, "#B05AB8")):
        p.light(p.glow(x, y, 420, 130, color, 0.36))
    plough = [
        (1160, 150),
        (1206, 118),
        (1256, 124),
        (1298, 146),
        (1306, 192),
        (1368, 190),
        (1376, 140),
        (1298, 146),
    ]
    p.light(
        p.stars(520 if p.night else 300, 280),
        line(polygon(plough).removesuffix("Z"), "#C3C9EE", 1.6, stroke_opacity=0.4),
        stars(*((x, y, 15) for x, y in plough[:-1])),
        p.moon(690, 100),
        ringed_planet(1500, 150, 1.05),
    )
    p.add(p.peaks(390, 200, 210, "#55489A", "#40388A", "#9C8CCC"), p.band(386, 640, "#40388A", "#1E1E52"))
    p.add(path(p.hills(470, 70, 300, 640), "#2A2868"))
    p.light(dots(p.scatter(70, LEFT, 470, RIGHT, 560), LAMP, 4, 0.7))
    p.add(path("M100 480Q240 272 440 272T760 400V600H120Z", "#222058"), dome(440, 284, 1.3))
    p.light(
        p.glow(440, 262, 110, 60, LAMP, 0.35),
        place(
            440,
            284,
            path("M-11 0V-28a11 11 0 0 1 22 0V0ZM-36 -40h12v16h-12ZM24 -40h12v16h-12Z", LAMP),
            scale=1.3,
        ),
    )
    p.add(
        *(
            pine(x, y, size, "#20285C", "#161A46")
            for x, y, size in (
                (330, 316, 0.8),
                (276, 350, 1),
                (548, 296, 0.6),
                (20, 560, 2.2),
                (-140, 570, 2.8),
                (1900, 560, 2.3),
                (2120, 570, 2.9),
            )
        )
    )
    _terrace(p)
    _telescope(p)
    _table(p)


def _terrace(p: Painting) -> None:
    baluster = "h22q-8 10 3 34q4 18 -6 34h-16q-10 -16 -6 -34q11 -24 3 -34Z"
    joints = "".join(f"M{LEFT} {y}H{RIGHT}" for y in (660, 730, 820, 930, 1064))
    joints += "".join(f"M{960 + i * 130} 610L{960 + i * 240} 1260" for i in range(-10, 11))
    p.add(
        path("".join(f"M{x} 534{baluster}" for x in range(LEFT, RIGHT, 48)), "#5A5EA0"),
        rect(LEFT, 516, 2560, 20, 0, "#7478B8"),
        p.band(598, 1260, "#44468A", "#2A2A62", "#16163C"),
        rect(LEFT, 596, 2560, 14, 0, "#6468A8"),
        line(joints, "#0E0E2E", 3, stroke_opacity=0.45),
        shadow(110, 852, 110),
    )
    for y, shift, color in ((824, 0, "#7A2E4A"), (796, 10, "#1E6470"), (768, -4, "#8A6230")):
        p.add(
            rect(26 + shift, y, 150, 28, 5, color),
            rect(60 + shift, y + 6, 116, 16, 2, "#C8BEA4"),
            line(f"M{42 + shift} {y + 3}v22", _BRASS, 3),
        )
    p.light(p.glow(96, 740, 190, 160, LAMP, 0.36), standing_lantern(96, 724))
    p.add(
        shadow(-150, 930, 80), line("M-150 926V840M-190 928h80", _BRASS, 10), circle(-150, 770, 22, "#E9A868")
    )
    p.add(
        *(
            place(-150, 770, ellipse(0, 0, 76, down, "none", stroke=_BRASS, stroke_width=5), turn=turn)
            for down, turn in ((76, 0), (26, 24), (30, -56))
        )
    )


def _telescope(p: Painting) -> None:
    tube = (
        rect(-150, -30, 190, 60, 4, _BRASS),
        rect(40, -20, 80, 40, 3, "#A8803A"),
        rect(120, -10, 40, 20, 3, "#6E5226"),
        rect(-150, -22, 190, 10, 0, "#EBD590"),
        rect(-176, -38, 36, 76, 6, "#8A642C"),
        rect(-50, -33, 16, 66, 3, "#6E5226"),
    )
    p.add(
        shadow(1830, 730, 130),
        line("M1818 310L1750 720M1818 310L1900 730M1818 310L1830 700", "#7A5238", 13),
        place(1806, 272, *tube, turn=32, scale=0.8),
        circle(1818, 304, 17, "#8A642C"),
        circle(1818, 304, 7, "#EBD590"),
    )


def _table(p: Painting) -> None:
    p.round_table("#4A3618", ("#C4A058", "#8A6830"), TABLE, 34)
    p.lamplight(TABLE[0])
    p.add(
        line(
            strokes(around(18, 180), around(31, 180)) + strokes(around(7, 36), around(31, 36)), "#4A3618", 2
        ),
        line(
            ring(52) + ring(104) + strokes(around(52, 12, 0.5), around(104, 12, 0.5)),
            _BRASS,
            2,
            stroke_opacity=0.3,
        ),
        line(
            ring(250) + ring(400) + strokes(around(104, 12, 0.5), around(400, 12, 0.5)),
            "#C3C9EE",
            1.6,
            stroke_opacity=0.06,
        ),
    )
    for x, y in around(78, 12):
        figure = [(x + dx, y + p.between(-11, 11)) for dx in (-20, -7, 7, 20)]
        p.add(
            line(polygon(figure).removesuffix("Z"), _BRASS, 1.6, stroke_opacity=0.5),
            dots(figure, "#EBD590", 5, 0.7),
        )
