"""The fanfares, in the notation of `score.py`. Most quote the four notes that open the menu's tune."""

from tools.sounds.score import Fanfare, Part

_TRIUMPH = Fanfare(
    0.11,
    [
        Part("trumpet", ">G4 >C5 >E5 >G5:2 >E5 >G5+C6:7"),
        Part("brass", "r:3 >C4+E4+G4:2 r >E4+G4+C5:7", -3, -0.4),
        Part("glockenspiel", "r:6 C6 E6 G6 C7:4", -8, 0.5),
        Part("timpani", "r:3 G2:3 >C3:6", -8),
    ],
)
_ROUND = Fanfare(
    0.11,
    [
        Part("vibraphone", "G4 C5 E5 >C5+E5+G5:7", 0, 0.2),
        Part("pizzicato", "G3:3 >C3+G3+E4:5", -5, -0.3),
        Part("flute", "r:3 C6:6", -5, -0.2),
    ],
)
_WIN = Fanfare(
    0.13,
    [
        Part("trumpet", ">G4 >C5 >E5 >G5:3 >F5 >G5 >A5 >B5:2 >G5 >E5+C6:9", 0, 0.15),
        Part("brass", "r:3 >C4+E4+G4:3 >C4+F4+A4:3 >D4+G4+B4:3 >E4+G4+C5:9", -3, -0.4),
        Part("timpani", "r:3 >C3:3 F2:3 G2 G2 G2 >C3:9", -8),
        Part("glockenspiel", "r:12 C6 E6 G6 C7:6", -9, 0.5),
        Part("drums", "r:9 snare snare snare >crash:9", -12, 0.3),
    ],
)
_LOSS = Fanfare(
    0.2,
    [
        Part("clarinet", "G5 E5 C5 D5:2 C5:5", 0, 0.2),
        Part("pizzicato", "A3+E4:3 F3+A3:2 C3+G3+E4:5", -5, -0.3),
    ],
)
_DECIDER = Fanfare(
    0.12,
    [
        Part("trumpet", ">A4:2 A4 >A4:2 A4 >A4+E5:7", 0, 0.2),
        Part("horn", "A3+E4:3 A3+E4:3 >A3+E4:7", -5, -0.4),
        Part("timpani", ">A2:3 A2 A2 A2 >A2:6", -8),
    ],
)
_REWARD = Fanfare(
    0.06,
    [
        Part("harp", "C4 E4 G4 C5 E5 G5 C6:10", -2, -0.4),
        Part("celesta", "r:6 >G5+C6:3 >E6:3 >C6+G6:10", 0, 0.4),
        Part("strings", "r:4 E4+G4+C5+E5:16", -4),
    ],
)
_FINALE = Fanfare(
    0.2,
    [
        Part(
            "trumpet",
            """G4 C5 E5 >G5:3 E5:2   >A5:2 G5 E5:3 r:2   F5 G5 A5 >C6:3 A5:2
            >B5:2 A5 G5:2 A5 >B5:2   >E5+G5+C6:9""",
        ),
        Part("horn", "r:3 C4+E4+G4:5 C4+E4+A4:8 C4+F4+A4:8 D4+G4+B4:8 >E4+G4+C5:9", -4, -0.5),
        Part("strings", "r:3 C3+G4+E5:5 A2+A4+E5:8 F2+A4+F5:8 G2+B4+D5:8 >C3+C5+G5:9", -5, 0.5),
        Part("timpani", "G2 G2 G2 >C3:5 >A2:6 A2:2 >F2:8 >G2:4 G2 G2 G2 G2 >C3:9", -9),
        Part("glockenspiel", "r:32 G5 C6 E6 G6 C7:5", -10, 0.4),
        Part("drums", "r:3 crash:25 snare snare snare >snare >crash:9", -13, -0.3),
    ],
)
#: Like the sun, it starts softly and climbs through chords from outside the key.
_ALL_STARS = Fanfare(
    0.2,
    [
        Part("harp", "C4 G4 C5 E5 G5 C6 E6:2   C4 A4 C5 F5 A5 C6 F6:2", -5, -0.5),
        Part("flute", "G4 C5 E5 G5:5   A4 C5 F5 A5:5", -4, 0.2),
        Part("trumpet", "r:16 Ab4 C5 Eb5 >Ab5:3   Bb4 D5 F5 >Bb5:3   >E5+G5+C6:11"),
        Part("choir", "C4+E4+G4:8 C4+F4+A4:8 >C4+Eb4+Ab4:6 >D4+F4+Bb4:6 >E4+G4+C5:11", -5, 0.4),
        Part("brass", "r:16 Ab2+Eb4+C5:6 Bb2+F4+D5:6 >C3+G4+E5:11", -4, -0.4),
        Part("timpani", "r:16 >Ab2:6 >Bb2:3 Bb2 Bb2 Bb2 >C3:9", -9),
        Part("chimes", "r:28 C5:2 G4:2 E5:2 C5:5", -8, 0.5),
        Part("drums", "triangle:8 triangle:8 crash:12 >crash:9", -14, -0.3),
    ],
)


def _star(low: str, high: str) -> Fanfare:
    bells = f"{low} >{high}:7"
    return Fanfare(0.07, [Part("celesta", bells, 0, 0.2), Part("harp", bells, -3, -0.2, octave=-1)])


FANFARES = {
    "triumph": [_TRIUMPH],
    "round": [_ROUND],
    "win": [_WIN],
    "loss": [_LOSS],
    "decider": [_DECIDER],
    "star": [_star("G5", "C6"), _star("C6", "E6"), _star("E6", "G6")],
    "reward": [_REWARD],
    "finale": [_FINALE],
    "all_stars": [_ALL_STARS],
}
