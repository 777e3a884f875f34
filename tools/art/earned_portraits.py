"""The five portraits that the Tour's stars open, one for each place. Only people wear them."""

from tools.art.expressions import INK, PINK, both
from tools.art.palette import CREAM, WHITE
from tools.art.portrait_parts import FUR, body, cheeks, eyes, grin, portrait, snout
from tools.art.svg import circle, ellipse, line, padded, path, rect


def bee() -> str:
    return portrait(
        ("#A9E37A", "#3E9E55"),
        ("#FFE066", "#F5A91E"),
        both(ellipse(33, 76, 15, 10, WHITE, fill_opacity=0.85), ellipse(28, 88, 11, 7, "#DDF6FF")),
        body("#F5A91E"),
        line("M-23 91Q0 100 23 91", INK, 6),
        both(line("M8 30Q10 17 19 15", INK, 2.4), circle(20, 15, 4.2, INK)),
        ellipse(0, 56, 31, 29, FUR),
        path("M-26 40C-15 22 15 22 26 40Q10 36 0 45Q-10 36 -26 40Z", INK),
        eyes(13, 57, 4.8),
        cheeks(21, 67),
        grin(66),
    )


def seal() -> str:
    return portrait(
        ("#58B7F0", "#1C62B8"),
        ("#EEF3F8", "#A9B9CC"),
        body("#A9B9CC"),
        line("M-22 87Q0 97 22 87", "#1B3470", 6),
        ellipse(0, 58, 33, 27, FUR),
        eyes(15, 55, 5),
        both(ellipse(6.5, 69, 8.5, 6.5, WHITE), line("M13 68L27 66M13 72L26 74", "#6B7C93", 1.2)),
        snout(64),
        path("M-19 33C-19 12 19 12 19 33Z", WHITE),
        path("M-27 27Q0 20 27 27L23 39Q0 33 -23 39Z", CREAM),
        line("M-23 37Q0 31 23 37", "#1B3470", 4),
        circle(0, 16, 4, "#F0413F"),
    )


def elephant() -> str:
    return portrait(
        ("#F2698A", "#A3204F"),
        ("#C9C3E6", "#8F87BC"),
        body("#8F87BC"),
        both(ellipse(30, 52, 17, 22, "#A39BCB"), ellipse(31, 53, 11, 15, PINK)),
        ellipse(0, 54, 26, 27, FUR),
        both(line("M11 72Q13 81 19 82", CREAM, 4)),
        line("M0 62V80Q0 92 10 89", "#B7B0DB", 12),
        line("M-3 70H3M-3 76H3", "#8F87BC", 1.4),
        eyes(12, 55, 4),
        cheeks(18, 64),
        padded("M-17 33Q0 21 17 33L0 45Z", "#16A5A0", 3),
        line("M-17 34L0 46L17 34", "#FFD04D", 2.4),
        circle(0, 35, 3.2, "#FFD04D"),
    )


def robot() -> str:
    return portrait(
        ("#6A62D8", "#27226E"),
        ("#F1F5FA", "#A7B4CB"),
        body("#A7B4CB"),
        circle(0, 93, 4.5, "#FF6B81"),
        line("M0 30V18", "#A7B4CB", 3),
        circle(0, 15, 5, "#FFD04D"),
        both(rect(27, 46, 9, 20, 4, "#FF9626")),
        rect(-30, 29, 60, 52, 17, FUR),
        rect(-23, 39, 46, 33, 12, "#151A3D"),
        both(ellipse(11, 52, 4.4, 5.6, "#6BFBE6")),
        line("M-7 62Q0 68 7 62", "#6BFBE6", 2.6),
    )


def dragon() -> str:
    return portrait(
        ("#FFD35C", "#F07A1E"),
        ("#F2584E", "#B01F35"),
        both(padded("M20 88L30 66L36 75L45 72L42 92Z", "#7E1430", 3)),
        body("#B01F35"),
        ellipse(0, 102, 15, 16, "#FFE3A1"),
        both(
            padded("M12 34Q14 20 25 14Q22 26 24 38Z", CREAM, 3), padded("M27 45L40 41L30 56Z", "#7E1430", 3)
        ),
        padded("M-5 32L0 21L5 32Z", "#7E1430", 3),
        ellipse(0, 55, 30, 26, FUR),
        ellipse(0, 70, 21, 13, "#FF9A7A"),
        both(ellipse(14, 50, 7, 7, "#FFF3BF"), ellipse(7, 64, 2.2, 1.6, "#7E1430")),
        eyes(13.5, 50.5, 4.2),
        both(padded("M6 75L8 79L10 74Z", WHITE, 1.2)),
        line("M-13 72Q0 79 13 72", "#5B1A2B", 1.8),
    )


DRAWINGS = {draw.__name__: draw for draw in (bee, seal, elephant, robot, dragon)}
