"""The ten characters, and the puppy that a person usually wears.

Each is drawn around x = 0, so that one half can be mirrored into the other.
"""

from game.records.cast import Mood
from tools.art.expressions import (
    INK,
    MOUTH,
    PINK,
    both,
    by_mood,
    gritted_teeth,
    laugh,
    laughing_eyes,
    shut_eyes,
    smirk,
    smug_eyes,
    wail,
)
from tools.art.palette import CREAM, WHITE
from tools.art.portrait_parts import (
    FUR,
    body,
    bow,
    cheeks,
    eye,
    eyes,
    grin,
    nose,
    open_beak,
    portrait,
    scarf,
    snout,
)
from tools.art.svg import (
    circle,
    ellipse,
    line,
    padded,
    path,
    place,
    polar,
    rect,
)
from tools.art.symbols import SHAPES


def sprout(mood: Mood | None) -> str:
    leaves = (
        path("M0 22C-6 26 -19 24 -22 11C-11 7 -1 12 0 22Z", "#2C9B47")
        + path("M0 21C1 8 13 4 25 9C22 22 9 26 0 21Z", "#A5E84F")
        + line("M0 32Q-1 18 15 13", "#2C9B47", 2.6)
    )
    wilted = line("M0 32Q-2 12 10 16", "#7FA23C", 2.6) + path(
        "M8 15C20 12 28 22 26 35C14 33 8 25 8 15Z", "#B9C24A"
    )
    return portrait(
        ("#4FD6D2", "#1690A6"),
        ("#FFFDF0", "#DDE6AE"),
        body("#DDE6AE"),
        by_mood(mood, leaves, leaves, wilted),
        path("M0 27C6 35 32 37 32 61C32 78 17 85 0 85C-17 85 -32 78 -32 61C-32 37 -6 35 0 27Z", FUR),
        both(path("M0 87Q12 84 22 81Q22 97 0 90Z", "#3DB356")),
        by_mood(
            mood,
            eyes(13, 58, 4.8) + both(line("M10 48.5Q14 46.5 18 49", "#A9B267", 1.8)),
            laughing_eyes(13, 56),
            shut_eyes(13, 56),
        ),
        cheeks(21, 67),
        by_mood(mood, grin(66), laugh(65, 1.1), wail(67)),
        mood=mood,
    )


def cat(mood: Mood | None) -> str:
    return portrait(
        ("#FFA06B", "#E65F45"),
        ("#9AA0BD", "#62678C"),
        body("#62678C"),
        both(padded("M9 32L28 16L30 46Z", "#757B9F", 6), padded("M16 33L26 23L27 40Z", PINK, 2)),
        line("M-18 83Q0 93 18 83", "#1FC2B0", 6),
        ellipse(0, 57, 34, 27, FUR),
        line("M0 33V42M-8 34L-7 40M8 34L7 40", "#4D5173", 3.2),
        path("M0 52C5 64 19 63 19 73C16 87 -16 87 -19 73C-19 63 -5 64 0 52Z", CREAM),
        by_mood(
            mood,
            both(ellipse(15, 55, 7, 6.6, "#E6F58A"), line("M8 52Q15 45 23.5 51", INK, 2))
            + eyes(14.5, 55.3, 4.3),
            smug_eyes(15, 53, "#E6F58A", 1.1),
            shut_eyes(15, 54),
        ),
        cheeks(24, 66),
        by_mood(
            mood,
            snout(66, "#F0627E"),
            smirk(70) + nose(65, "#F0627E"),
            gritted_teeth(71, 0.9) + nose(65, "#F0627E"),
        ),
        both(line("M27 64L41 61M27 69L40 71", CREAM, 1.4)),
        circle(0, 91, 5.4, "url(#gold)"),
        line("M0 92V95", "#9A5B0A", 1.6),
        mood=mood,
    )


def bear(mood: Mood | None) -> str:
    return portrait(
        ("#B39BFF", "#7256D6"),
        ("#BC7F4A", "#84502B"),
        body("#84502B"),
        both(circle(24, 29, 12, "#965D33"), circle(24, 29, 6.5, "#EBBE8D")),
        ellipse(0, 55, 33, 30, FUR),
        ellipse(0, 67, 15, 13, "#F8DDB4"),
        by_mood(
            mood,
            eyes(14, 51, 4) + both(line("M10.5 41.5Q15 39.5 19.5 43", "#573017", 3)),
            laughing_eyes(15, 49),
            shut_eyes(15, 49),
        ),
        cheeks(23, 62),
        by_mood(mood, grin(68.5, 0.85), laugh(68), wail(69, 0.9)),
        ellipse(0, 62, 6, 4.2, INK),
        ellipse(-1.6, 60.6, 2, 1, WHITE, fill_opacity=0.7),
        bow(0, 89, "#F0413F", "#B51E2B"),
        mood=mood,
    )


def rabbit(mood: Mood | None) -> str:
    ear = ellipse(0, -18, 8.5, 21, "#F6ECF3") + ellipse(0, -17, 4.2, 15, PINK)
    droop = 62 if mood == "wincing" else 0
    return portrait(
        ("#FF94C6", "#D9478F"),
        (WHITE, "#E3CFE3"),
        body("#4A8DF0"),
        place(-10, 44, ear, turn=-10 - droop),
        place(11, 45, ear, turn=24 + droop * 0.8),
        path("M0 36C19 36 26 49 29 62C32 79 16 86 0 86C-16 86 -32 79 -29 62C-26 49 -19 36 0 36Z", FUR),
        by_mood(mood, eyes(12.5, 59), laughing_eyes(12.5, 57), shut_eyes(12.5, 57)),
        cheeks(20, 69),
        by_mood(
            mood,
            rect(-3.6, 72, 7.2, 7.5, 2, WHITE, stroke=INK, stroke_width=1.2) + snout(66.5, "#F0627E", 0.95),
            laugh(69) + rect(-3.6, 70, 7.2, 7, 2, WHITE) + nose(64.5, "#F0627E"),
            wail(71, 0.95) + rect(-3.2, 70, 6.4, 5, 1.5, WHITE) + nose(64.5, "#F0627E"),
        ),
        bow(17, 41, "#FFC83A", "#E8930C", 28),
        mood=mood,
    )


def fox(mood: Mood | None) -> str:
    return portrait(
        ("#5C6FD6", "#2D3688"),
        ("#FF9A3D", "#E55F1A"),
        body("#E55F1A"),
        both(
            padded("M8 33Q15 18 28 13Q34 28 29 45Z", "#EE7222", 4),
            path("M16 33L26 20Q29 30 26 40Z", "#5B2A1E"),
        ),
        padded("M-21 80H21L0 98Z", "#2CC5A0", 4),
        path(
            "M0 28C20 28 29 40 31 51L40 62C28 77 12 80 0 85C-12 80 -28 77 -40 62L-31 51C-29 40 -20 28 0 28Z",
            FUR,
        ),
        both(path("M40 62C28 77 12 82 -0.3 86V72C6 70 8 59 19 59Q29 59 40 62Z", CREAM)),
        by_mood(
            mood,
            eye(-14, 53)
            + line("M9.5 54.5Q14.5 48 20 54", INK, 2.8)
            + line("M-19 43L-11 42M11 44L18 44.5", CREAM, 2.8),
            smug_eyes(14.5, 51) + line("M-20 42L-9 45M10 42Q15 35 21 39", CREAM, 2.8),
            shut_eyes(14.5, 52) + both(line("M9 39L19 43", CREAM, 2.8)),
        ),
        cheeks(23, 66),
        by_mood(
            mood,
            line("M-6 76Q3 81 10 73", INK, 1.8) + ellipse(0, 70, 4.6, 3.4, INK),
            smirk(70, 1.15) + ellipse(0, 66, 4.6, 3.4, INK),
            gritted_teeth(72, 0.9) + ellipse(0, 66, 4.6, 3.4, INK),
        ),
        mood=mood,
    )


def owl(mood: Mood | None) -> str:
    return portrait(
        ("#B9E26B", "#5FA53A"),
        ("#A06F5A", "#5F3B38"),
        both(padded("M8 28Q22 25 32 17Q34 32 27 42Z", "#5F3B38", 3)),
        path("M0 23C24 23 34 38 34 56Q38 80 33 102H-33Q-38 80 -34 56C-34 38 -24 23 0 23Z", FUR),
        ellipse(0, 97, 22, 23, "#EFD2A4"),
        line("M-11 83q3.5 5 7 0M4 83q3.5 5 7 0M-3.5 91q3.5 5 7 0", "#A06F5A", 2),
        both(circle(14, 52, 18, "#EFD2A4")),
        both(
            circle(14.5, 52, 12, WHITE, stroke="#E59A12", stroke_width=3),
            line("M27 50L33 47", "#E59A12", 2.4),
        ),
        by_mood(
            mood,
            eyes(13.5, 52.5, 5.8)
            + both(line("M6 36Q16 29 27 33", CREAM, 3.4))
            + padded("M-4 62Q0 59 4 62L0 71Z", "#FF8A2B", 3),
            both(path("M4 52A10.5 10.5 0 0 1 25 52Z", "#A06F5A"))
            + smug_eyes(14.5, 53, scale=1.25)
            + line("M-27 36L-6 38M6 34Q15 22 27 30", CREAM, 3.4)
            + open_beak(laugh(66, 0.85), 62),
            shut_eyes(14.5, 52, scale=1.1)
            + both(line("M5 29Q14 36 27 37", CREAM, 3.4))
            + open_beak(wail(68, 0.85), 62),
        ),
        mood=mood,
    )


def panda(mood: Mood | None) -> str:
    dark = "#322D40"
    return portrait(
        ("#FFE27A", "#F5AE22"),
        (WHITE, "#D5D5E6"),
        body(dark),
        both(circle(25, 29, 11.5, dark)),
        ellipse(0, 56, 34, 29, FUR),
        both(place(15, 54, ellipse(0, 0, 8.5, 11, dark), turn=-30)),
        by_mood(
            mood,
            both(circle(14, 53, 5, WHITE)) + eyes(13.6, 53.2, 3.3),
            laughing_eyes(15, 54, WHITE),
            shut_eyes(14.5, 54, WHITE, 0.85),
        ),
        cheeks(24, 68),
        by_mood(
            mood,
            line("M3 72L33 79", "#4CAF3F", 3.2)
            + path("M27 78Q30 66 42 64Q40 76 27 78M26 78Q35 81 34 90Q25 87 26 78", "#2E9440")
            + snout(65, dark, 1.1),
            laugh(68.5) + nose(63.5, dark),
            wail(70, 0.95) + nose(63.5, dark),
        ),
        mood=mood,
    )


def lion(mood: Mood | None) -> str:
    def mane(radius: float, tuft: float, start: float, color: str) -> str:
        return place(0, 54, *(circle(*polar(radius, start + 30 * i), tuft, color) for i in range(12)))

    crown = padded("M-9 3L-12 -10L-5 -5L0 -14L5 -5L12 -10L9 3Z", "url(#gold)", 2.4)
    return portrait(
        ("#7CCBFF", "#2F86E0"),
        ("#FFD470", "#F0A437"),
        body("#F0A437"),
        mane(30, 11, 15, "#A8431B"),
        mane(25, 10, 0, "#D16424"),
        both(circle(20, 35, 7.5, "#F7BC52"), circle(20, 35, 4, "#C9662A")),
        ellipse(0, 56, 26, 25, FUR),
        by_mood(
            mood,
            eyes(11, 52, 3.9) + both(line("M7.5 43.5Q12 41.5 15.5 44.5", "#A8431B", 2.2)),
            smug_eyes(11.5, 50, scale=0.9) + line("M-17 43L-7 45M7 42Q12 36 17 40", "#A8431B", 2.4),
            shut_eyes(11.5, 50, scale=0.9),
        ),
        cheeks(18.5, 62),
        by_mood(
            mood,
            grin(69, 0.8) + both(ellipse(5.5, 66, 7.2, 5.4, CREAM)),
            laugh(65.5, 1.1),
            gritted_teeth(68),
        ),
        padded("M-4 60H4L0 64Z", "#6B2A1C", 3),
        place(19, 29, crown, turn=48) if mood == "wincing" else place(2, 27, crown, turn=8),
        mood=mood,
    )


def frog(mood: Mood | None) -> str:
    petals = (circle(*polar(5.6, 72 * i), 4.4, WHITE) for i in range(5))
    return portrait(
        ("#FF7B7B", "#CF2F4A"),
        ("#8FDE5A", "#3FA343"),
        body("#3FA343"),
        ellipse(0, 102, 17, 16, "#EDF7B5"),
        both(circle(18, 36, 14, "#85D757")),
        ellipse(0, 60, 37, 24, FUR),
        by_mood(
            mood,
            both(circle(18, 36, 9.6, WHITE)) + eyes(17, 36.5, 5.4),
            laughing_eyes(18, 36),
            shut_eyes(18, 36, scale=1.2),
        ),
        both(circle(3.5, 52, 1.2, "#23692F")),
        both(ellipse(27, 59, 5.4, 3.8, PINK)),
        by_mood(
            mood,
            path("M-19 59Q0 64 19 59C16 80 -16 80 -19 59Z", MOUTH)
            + path("M-10 72Q0 63 10 72Q0 78 -10 72Z", PINK),
            laugh(57, 1.7) + line("M2 74Q8 78 9 87", PINK, 10),
            gritted_teeth(61, 1.4),
        ),
        place(30, 26, *petals, circle(0, 0, 3.4, "#FFC02E"), scale=0.85),
        mood=mood,
    )


def penguin(mood: Mood | None) -> str:
    sunglasses = both(padded("M0 49H25Q25 61 14 61Q4 61 3 51H0Z", INK, 2)) + line(
        "M-18 57L-13 52M10 57L15 52", WHITE, 1.8
    )
    return portrait(
        ("#DDF6FF", "#7CC4E8"),
        ("#414E80", "#1D2447"),
        ellipse(0, 104, 34, 30, "#1D2447"),
        ellipse(0, 104, 19, 22, WHITE),
        ellipse(0, 54, 31, 30, FUR),
        both(path("M-0.3 50C4 36 25 37 25 60C25 76 12 82 -0.3 82Z", WHITE)),
        by_mood(mood, eyes(12, 56, 4.1), sunglasses, shut_eyes(12.5, 55)),
        cheeks(18, 66),
        by_mood(
            mood,
            padded("M-4 67H4L0 71Z", "#E06A12", 3) + padded("M-6 64Q0 59 6 64L0 67Z", "#FFA22E", 3),
            open_beak(laugh(67, 0.85), 63),
            open_beak(wail(68, 0.8), 62),
        ),
        scarf("#F0413F", "#FFC9B8"),
        path("M-26 35C-24 9 24 9 26 35Z", "#F0413F"),
        line("M-26 37Q0 27 26 37", CREAM, 7.5),
        place(0, 22.5, path(SHAPES["Y"], CREAM), scale=0.09),
        circle(0, 11, 6, CREAM),
        mood=mood,
    )


def puppy(mood: Mood | None) -> str:
    return portrait(
        ("#FFE9A8", "#F7B23B"),
        ("#FFF6E4", "#EBD3A9"),
        body("#EBD3A9"),
        ellipse(0, 55, 30, 30, FUR),
        ellipse(13, 50, 11, 12, "#D9964F"),
        both(path("M17 28C32 22 45 38 43 58C42 68 32 69 29 59C27 50 24 38 17 28Z", "#8A4B22")),
        ellipse(0, 68, 15, 11, WHITE),
        by_mood(mood, eyes(13, 51, 4.4), laughing_eyes(13, 50), shut_eyes(13, 50)),
        by_mood(mood, ellipse(0, 76, 4.4, 6, PINK) + snout(63), laugh(68), wail(70, 0.9)),
        ellipse(0, 62, 6, 4.4, INK),
        line("M-20 88Q0 97 20 88", "#2473DB", 6),
        circle(0, 95, 4, "#FFD04D"),
        mood=mood,
    )


DRAWINGS = (sprout, cat, bear, rabbit, fox, owl, panda, lion, frog, penguin, puppy)
