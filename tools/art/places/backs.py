"""The card backs that stars open: a little picture of each place, in a gilt frame."""

from tools.art.frames import day_card, stars
from tools.art.palette import CREAM, GOLD, WHITE
from tools.art.places.painting import dots, mountain
from tools.art.places.props import (
    butterfly,
    cloud,
    crater,
    daisy,
    dome,
    fern,
    lantern,
    lighthouse,
    pine,
    ringed_planet,
    sailboat,
    tulip,
)
from tools.art.svg import circle, group, line, linear, padded, path, place, polar, polygon, rect, tag
from tools.art.symbols import spikes

#: An arched window. No face has one, so a back is never taken for a card of its color.
_WINDOW = "M26 326V112Q26 48 120 24Q214 48 214 112V326Q214 334 206 334H34Q26 334 26 326Z"


def _back(frame: tuple[str, ...], sky: tuple[str, ...], *picture: str, trim: str = GOLD[1]) -> str:
    return day_card(
        frame,
        linear("sky", *sky),
        tag("clipPath", path(_WINDOW, WHITE), id="window"),
        group(rect(20, 20, 200, 320, 0, "url(#sky)"), *picture, clip_path="url(#window)"),
        line(_WINDOW, trim, 4),
        stars((32, 34, 22), (208, 34, 22), color=trim),
    )


def _rays(x: float, y: float, color: str, opacity: float) -> str:
    wedges = (polygon([(0, 0), polar(260, at - 6), polar(260, at + 6)]) for at in range(0, 360, 24))
    return place(x, y, path("".join(wedges), color, fill_opacity=opacity))


def _garden() -> str:
    return _back(
        ("#1F6A3A", "#14482A"),
        ("#3F9FD8", "#A8DDE0", "#E8F2B8"),
        _rays(120, 132, WHITE, 0.14),
        path("M20 236Q80 200 150 226T220 216V340H20Z", "#84C45E"),
        path("".join(f"M{x} 268V236l6 -8l6 8V268Z" for x in range(24, 220, 20)), CREAM),
        path("M20 262Q120 246 220 264V340H20Z", "#3E9447"),
        tulip(62, 330, 1.3, "#F0566E", -8),
        tulip(178, 330, 1.3, "#FFC63E", 8),
        fern(120, 344, 1.9, "#1C5E30", "#27763A"),
        daisy(120, 284, 1.7),
        butterfly(120, 136, 2.4, "#F58A2A", -12),
    )


def _harbor() -> str:
    def swell(y: int, shift: int, color: str) -> str:
        return path(f"M{-shift} {y}" + "q20 14 40 0" * 7 + f"V340H{-shift}Z", color)

    return _back(
        ("#174A84", "#0D2C58"),
        ("#1E4585", "#5C94C8", "#FFC894", "#FFC894"),
        path("M146 106L20 66V136ZM146 106L220 86V124Z", "#FFF0B8", fill_opacity=0.5),
        cloud(64, 170, 0.8, "#FFE6D0"),
        rect(20, 244, 200, 96, 0, "#3B9AD0"),
        path("M92 284Q108 244 150 248T220 256V290Z", "#454E74"),
        lighthouse(146, 260, 1.35),
        swell(274, 10, "#2480C0"),
        sailboat(72, 298, 0.68),
        swell(296, 26, "#1766A6"),
        swell(316, 4, "#104E88"),
    )


def _bazaar() -> str:
    onion = "M70 262C40 212 96 196 120 170C144 196 200 212 170 262Z"
    return _back(
        ("#8A1C3E", "#54102C"),
        ("#3C1C5A", "#A8407A", "#F2806A", "#FFCF7A"),
        *(circle(120, 112, r, GOLD[1], fill_opacity=0.16) for r in (66, 48)),
        line("M120 20V64M58 40V112M182 40V112", "#2E1026", 2.4),
        lantern(120, 112, 1.4),
        lantern(58, 134, 0.66, "#5FE0D0"),
        lantern(182, 134, 0.66, "#FF8A5A"),
        path("M38 280V204l8 -16l8 16V280ZM186 280V204l8 -16l8 16V280Z", "#7A3458"),
        path(onion, "#16A5A0"),
        path("M120 170C144 196 200 212 170 262H142C164 220 134 198 120 170Z", "#107C86"),
        path("".join(f"M{x} 236l8 -9l8 9l-8 9Z" for x in range(70, 160, 21)), GOLD[0]),
        rect(20, 262, 200, 80, 0, "#E0A468"),
        rect(20, 260, 200, 9, 0, "#107C86"),
        path("".join(f"M{x} 340V304q0 -14 19 -24q19 10 19 24V340Z" for x in (43, 101, 159)), "#5A1B3A"),
    )


def _observatory() -> str:
    return _back(
        ("#2A2E74", "#14163E"),
        ("#10143A", "#34368E", "#A868B8", "#F0A0A8"),
        dots([(i * 83 % 190 + 25, i * i * 17 % 190 + 30) for i in range(36)], WHITE, 2.4, 0.8),
        ringed_planet(112, 104, 1.15),
        stars((184, 146, 24), (52, 168, 18)),
        mountain(44, 300, 70, "#55489A", "#40388A"),
        mountain(204, 300, 84, "#55489A", "#40388A"),
        dome(112, 306, 0.98),
        path("M20 318Q120 286 220 318V340H20Z", "#1A1B4C"),
        pine(42, 326, 0.5, "#20285C", "#161A46"),
        pine(196, 328, 0.6, "#20285C", "#161A46"),
    )


def _volcano() -> str:
    return _back(
        ("#4A2226", "#24121A"),
        ("#2A1024", "#8E2424", "#FF8A3A", "#FFB03A"),
        _rays(120, 170, "#FF8A3A", 0.16),
        cloud(70, 84, 1.2, "#45202E"),
        cloud(170, 72, 1.3, "#45202E"),
        crater(120, 176, 1.15),
        dots([(62, 140), (180, 146), (88, 104), (156, 102), (194, 180), (46, 186)], GOLD[1], 7),
        path("M20 316Q70 304 120 316T220 312V340H20Z", "#FF9626"),
    )


def _summit() -> str:
    star = polygon(spikes(5, 21, 43))
    return _back(
        ("#FFE27A", "#F0B030", "#C8861A"),
        ("#D8861A", "#FFC840", "#FFF0B0", "#FFE08A"),
        _rays(120, 116, WHITE, 0.28),
        circle(120, 116, 58, "#FFF6D0", fill_opacity=0.55),
        place(
            120,
            118,
            padded(star, "#8A5410", 13),
            padded(star, "#FFD84A", 6),
            path("M0 -43L12 -17L41 -13L0 0ZM0 0L25 35L0 21ZM0 0L-20 6L-41 -13Z", "#FFF6D0"),
        ),
        mountain(44, 320, 84, "#D8982C", "#A86C18", CREAM),
        mountain(200, 320, 92, "#D8982C", "#A86C18", CREAM),
        mountain(120, 334, 156, "#B87418", "#6E400E", WHITE),
        *(cloud(x, y, 1.4, "#FFF0C4") for x, y in ((48, 322), (196, 320), (122, 336))),
        trim="#7A480E",
    )


def drawings() -> dict[str, str]:
    backs = _garden, _harbor, _bazaar, _observatory, _volcano, _summit
    return {back.__name__.lstrip("_"): back() for back in backs}
