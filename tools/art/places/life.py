"""What moves in the places. A thing that sways has its pivot in the middle of its picture."""

from tools.art.frames import stars
from tools.art.palette import WHITE
from tools.art.places.painting import LAMP
from tools.art.places.props import butterfly, daisy, fern, sailboat, tulip
from tools.art.svg import circle, document, ellipse, line, path, place, polygon, stop, tag
from tools.art.symbols import spikes


def _halo(color: str, opacity: float) -> str:
    stops = stop(0, color, opacity), stop(0.4, color, opacity * 0.4), stop(1, color, 0)
    return tag("radialGradient", *stops, id="halo") + ellipse(50, 50, 49, 49, "url(#halo)")


def _ray(d: str, color: str, opacity: float) -> str:
    """A shape that fades from left to right."""
    fading = tag("linearGradient", stop(0, color, opacity), stop(1, color, 0), id="ray")
    return fading + path(d, "url(#ray)")


def drawings() -> dict[str, str]:
    flowers = (
        line("M50 100Q60 70 72 48", "#3E9147", 3),
        daisy(72, 44, 1.1),
        tulip(46, 100, 1.05, "#F08AA6", -8),
    )
    star = place(52, 38, path(polygon(spikes(5, 9, 22)), "#FFF0B8"))
    return {
        "butterfly": document(64, 56, butterfly(32, 28, 1, "#F59A3A")),
        "flowers": document(100, 200, *flowers, fern(50, 104, 1, "#2C7A3C", "#3E9147")),
        "firefly": document(100, 100, _halo("#D8F06A", 0.7), circle(50, 50, 8, "#F4FFB8")),
        "boat": document(
            140, 156, sailboat(68, 142, 1), line("M14 146q14 7 28 0t28 0t28 0t28 0", "#9CD2E8", 5)
        ),
        "gull": document(60, 30, line("M4 16Q18 2 30 22Q42 2 56 16", "#F3E6CF", 4)),
        "beam": document(300, 70, _ray("M0 31L300 2V68L0 39Z", "#FFF0B8", 0.6)),
        "glow": document(100, 100, _halo(LAMP, 0.6)),
        "twinkle": document(100, 100, _halo("#C3C9EE", 0.4), stars((50, 50, 70), color=WHITE)),
        "meteor": document(160, 16, _ray("M6 4L160 8L6 12Z", WHITE, 0.9), circle(7, 8, 5, WHITE)),
        "ember": document(100, 100, _halo("#FF7A2A", 0.8), circle(50, 50, 13, "#FFD978")),
        "flag": document(
            130, 80, path("M1 8Q34 -2 64 8T128 8L106 40L128 70Q96 80 64 70T1 70Z", "#D8484A"), star
        ),
        "eagle": document(
            80, 30, path("M2 8Q22 2 36 14L40 9L44 14Q58 2 78 8Q58 12 46 22L40 28L34 22Q22 12 2 8Z", "#2A1E48")
        ),
    }
