"""The pictures on the Tour's map: a view of each place, a star, a lock and the trophy."""

from tools.art.frames import stars
from tools.art.palette import CREAM, GOLD, WHITE
from tools.art.places.props import LEAF, cloud, daisy
from tools.art.svg import (
    circle,
    document,
    ellipse,
    group,
    line,
    linear,
    padded,
    path,
    place,
    polygon,
    rect,
    tag,
)
from tools.art.symbols import spikes

_WIDTH, _HEIGHT = 320, 230


def _view(sky: tuple[str, ...], *parts: str) -> str:
    return document(
        _WIDTH,
        _HEIGHT,
        linear("sky", *sky),
        tag("clipPath", rect(0, 0, _WIDTH, _HEIGHT, 20, WHITE), id="frame"),
        group(rect(0, 0, _WIDTH, _HEIGHT, 0, "url(#sky)"), *parts, clip_path="url(#frame)"),
    )


def _garden() -> str:
    fence = "".join(f"M{x} 168V140l5 -7l5 7V168Z" for x in range(128, 320, 18))
    crown = ((44, 84, 38), (92, 78, 36), (66, 52, 36))
    return _view(
        ("#6CCBF2", "#D9F6E4"),
        circle(262, 48, 34, "#FFF3BF", opacity=0.5),
        circle(262, 48, 23, GOLD[1]),
        cloud(176, 52, 0.9),
        path("M0 130Q80 96 170 126T320 108V230H0Z", "#9BD86A"),
        line("M124 148H320M124 160H320", "#E2D5B5", 3),
        path(fence, CREAM),
        path("M0 156Q120 150 190 164T320 160V230H0Z", "#58B247"),
        path("M56 178Q64 130 60 100H76Q72 130 82 178Z", "#7A4A28"),
        *(
            circle(x, y, r, color)
            for (x, y, r), color in zip(crown, ("#2C8A42", "#35994A", "#43AB52"), strict=True)
        ),
        *(circle(x, y, 5.5, "#F0413F") for x, y in ((38, 86), (70, 50), (98, 82), (66, 92))),
        path("M150 180H246L272 216H124Z", CREAM),
        path("M169 180H188L183 216H154ZM208 180H227L242 216H213Z", "#F0413F", opacity=0.55),
        path("M143 190H253L262 202H134Z", "#F0413F", opacity=0.55),
        *(place(x, 222, path(LEAF, "#2C8A42"), turn=turn) for x in (26, 298) for turn in (-40, 30)),
        *(daisy(x, y, size) for x, y, size in ((26, 196, 0.8), (92, 208, 0.6), (296, 194, 0.8))),
    )


def _harbor() -> str:
    def swell(y: int, shift: int, color: str) -> str:
        return path(f"M{-shift} {y}" + "q20 12 40 0" * 9 + f"V230H{-shift}Z", color)

    return _view(
        ("#4BA8EC", "#CFEFFF", "#FFE9C2"),
        cloud(52, 44, 1),
        line("M150 38q7 -8 13 0q6 -8 13 0M186 60q5 -6 10 0q5 -6 10 0", WHITE, 2.6),
        rect(0, 142, 320, 90, 0, "#3BA5D8"),
        path("M258 56L150 74V34Z", "#FFF3BF", opacity=0.35),
        path("M200 176Q214 140 250 142T320 150V190Z", "#5B6480"),
        path("M238 150L246 66H272L280 150Z", CREAM),
        path("M244 86H274L276 106H242ZM240 126H278L280 150H238Z", "#E5383B"),
        rect(249, 46, 20, 20, 0, GOLD[1]),
        padded("M245 45L259 31L273 45ZM242 65H276V67H242Z", "#1B3470", 3),
        swell(166, 10, "#2488C6"),
        line("M104 168V70", "#6B4423", 4),
        path("M110 76Q150 112 154 158H110Z", WHITE),
        path("M98 92V158H58Q72 120 98 92Z", "#FFD9A0"),
        path("M104 68V56L124 62Z", "#E5383B"),
        padded("M52 168H162L144 192H70Z", "#B8452E", 4),
        swell(186, 30, "#176EAE"),
        swell(208, 14, "#10568F"),
    )


def _bazaar() -> str:
    def stall(x: int, color: str, goods: str) -> str:
        stripes = (path(f"M{i * 16} 0h16v20a8 8 0 0 1 -16 0Z", CREAM if i % 2 else color) for i in range(7))
        heaps = (path(f"M{at} 58q13 -30 26 0Z", goods if at != 43 else GOLD[1]) for at in (14, 43, 72))
        return place(
            x, 150, rect(6, 0, 100, 80, 0, "#4A1730"), *heaps, rect(2, 58, 108, 22, 0, "#8A4A2A"), *stripes
        )

    def wind_tower(x: int) -> str:
        slits = line("M-10 84V106M0 84V106M10 84V106", "#5A1B3A", 4)
        return place(x, 0, rect(-19, 74, 38, 70, 0, "#E8B074"), rect(-23, 68, 46, 8, 2, "#F2C288"), slits)

    lanterns = ((24, 18), (68, 27), (252, 27), (296, 18))
    return _view(
        ("#8E3A86", "#F2706A", "#FFCF7A"),
        circle(160, 84, 44, GOLD[0], opacity=0.7),
        wind_tower(56),
        wind_tower(264),
        rect(0, 130, 320, 100, 0, "#C98450"),
        rect(108, 92, 104, 138, 0, "#F2C288"),
        rect(102, 86, 116, 22, 3, "#16A5A0"),
        path("".join(f"M{x} 97l7 -7l7 7l-7 7Z" for x in range(108, 200, 18)), GOLD[0]),
        path(
            "M134 230V160Q134 138 160 122Q186 138 186 160V230Z", "#5A1B3A", stroke="#16A5A0", stroke_width=5
        ),
        stall(-6, "#E5383B", "#FF7A3D"),
        stall(214, "#16A5A0", "#E5383B"),
        line("M0 4Q60 30 130 0M320 4Q260 30 190 0", "#4A1730", 1.6),
        *(circle(x, y, 13, GOLD[0], opacity=0.3) + ellipse(x, y, 6, 8, GOLD[1]) for x, y in lanterns),
    )


def _observatory() -> str:
    specks = "".join(f"M{i * 83 % 310 + 5} {i * i * 17 % 130 + 6}h.1" for i in range(30))
    return _view(
        ("#10143A", "#3B3C96", "#B070B8"),
        line(specks, WHITE, 2.2, opacity=0.8),
        *(stars((x, y, 16)) for x, y in ((282, 34), (120, 30), (26, 110))),
        path("M62 22A27 27 0 1 0 84 62A23 23 0 0 1 62 22Z", GOLD[0]),
        path("M0 180L50 140L96 176L250 170L290 134L320 160V230H0Z", "#343078"),
        place(176, 112, rect(-9, -74, 18, 74, 2, "#C9A24E"), rect(-13, -84, 26, 16, 3, GOLD[0]), turn=44),
        path("M112 138A52 52 0 0 1 216 138Z", "#E4E8FA"),
        path("M172 87Q186 89 195 96Q202 116 200 138H182Q182 108 172 87Z", "#222A63"),
        rect(116, 138, 96, 58, 0, "#9BA3D6"),
        rect(108, 134, 112, 9, 3, "#6E76B4"),
        path("M153 196V168a11 11 0 0 1 22 0V196ZM128 156h12v16h-12ZM188 156h12v16h-12Z", GOLD[1]),
        path("M0 216Q90 184 164 188T320 210V230H0Z", "#1A1B4C"),
    )


def _volcano() -> str:
    sparks = ((112, 50, 4), (212, 44, 5), (96, 84, 3), (232, 82, 3.4), (190, 22, 3))
    return _view(
        ("#2A1024", "#8E2424", "#FF8A3A"),
        cloud(96, 30, 1.4, "#45202E"),
        cloud(250, 26, 1.2, "#45202E"),
        circle(160, 88, 62, "#FF8A3A", opacity=0.25),
        path("M140 96L120 54L146 70L158 26L172 68L202 50L180 96Z", "#FF7A2A"),
        path("M148 96L142 74L154 80L159 54L167 80L182 72L172 96Z", GOLD[0]),
        *(circle(x, y, r, GOLD[1]) for x, y, r in sparks),
        path("M0 190L44 150L90 190H240L286 146L320 176V230H0Z", "#5A2026"),
        path("M20 230Q104 170 130 92Q160 102 190 92Q216 170 300 230Z", "#38242A"),
        path("M172 97L190 92Q216 170 300 230H214Q184 170 172 97Z", "#281A20"),
        path("M130 92Q160 100 190 92L196 112Q184 124 176 112Q168 140 156 114Q140 128 124 110Z", "#FF6A24"),
        line("M164 120Q168 150 150 170T140 222M134 116Q126 150 104 172", "#FF6A24", 6),
        path("M0 216Q80 204 160 216T320 212V230H0Z", "#FF9626"),
    )


def _trophy() -> str:
    handles = "M52 38H24Q16 92 68 102M148 38H176Q184 92 132 102"
    cup = "M48 20H152Q154 104 110 124V142Q112 152 132 158H68Q88 152 90 142V124Q46 104 48 20Z"
    return document(
        200,
        200,
        linear("gold", *GOLD),
        line(handles, "#9A6410", 15),
        line(handles, GOLD[1], 8),
        padded(cup, "#9A6410", 7),
        path(cup, "url(#gold)"),
        path("M134 20H152Q154 104 110 124H100Q136 96 134 20Z", "#9A6410", opacity=0.22),
        line("M62 38Q63 72 74 92", WHITE, 6, opacity=0.7),
        rect(40, 10, 120, 16, 8, GOLD[0], stroke="#9A6410", stroke_width=3.5),
        place(
            100,
            68,
            padded(polygon(spikes(5, 12, 25)), "#9A6410", 8),
            padded(polygon(spikes(5, 12, 25)), CREAM, 3),
        ),
        rect(56, 158, 88, 28, 5, "#7A4A28"),
        rect(46, 183, 108, 12, 5, "#58321A"),
        rect(78, 165, 44, 12, 3, GOLD[1]),
    )


def drawings() -> dict[str, str]:
    views = (_garden, _harbor, _bazaar, _observatory, _volcano)
    points = polygon(spikes(5, 21, 43))
    gold = (
        linear("gold", *GOLD),
        place(50, 54, padded(points, "#9A6410", 12), padded(points, "url(#gold)", 5)),
    )
    hollow = place(50, 54, padded(points, "#8FA9B0", 10), padded(points, "#10242E", 1))
    lock = line("M33 46V33a17 17 0 0 1 34 0V46", WHITE, 10), rect(18, 44, 64, 48, 9, WHITE)
    return {
        **{f"tour/{view.__name__.lstrip('_')}": view() for view in views},
        "tour/star": document(100, 100, *gold),
        "tour/no-star": document(100, 100, hollow),
        "tour/trophy": _trophy(),
        "tour/lock": document(100, 100, *lock),
    }
