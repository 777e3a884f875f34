"""The themes, in the notation of `score.py`.

Each has a tune, an answer to it, a contrasting middle and a quiet strain. The keys lie close to C major,
in which the effects are. A layer keeps to notes that have no neighbor a semitone away in its theme.
"""

from tools.sounds.score import Part, Strain, Theme


def _menu() -> Theme:
    """A small jazz band in C major, in a swung 4/4."""
    bass = Part("upright bass", "1:3 1 5:4 | 1:4 5:2 8:2", -6, lowest="E1")
    guitar = Part("jazz guitar", "x:2 r x r:4 | r:2 x r:2 x:2 r", -7, -0.5, "G3")
    brushes = Part("brushes", "ride:2 >snare+pedal ride ride:2 >snare+pedal ride", -14, 0.3)
    strings = Part("slow strings", "x:8", -11, 0.4, "G3")
    piano = Part("piano", "a b c d:5", -7, -0.4, "E3")
    vibes, clarinet = Part("vibraphone", pan=0.2), Part("clarinet", pan=0.15, octave=-1)
    rhythm = [bass, guitar, brushes]
    return Theme(
        "C D E F G A Bb B",
        meter=8,
        eighth=0.26,
        swing=0.28,
        strains={
            "tune": Strain(
                "C Am7 Dm7 G7 Em7 Am7 Dm7 G7",
                """G4 C5 E5 >G5:3 E5:2 | A5:2 G5 E5:3 r:2 | F5 E5 D5 >A4:3 C5:2 | B4:2 D5 G4:3 r:2 |
                G4 B4 E5 >G5:3 E5:2 | C6:2 A5 E5:3 G5:2 | F5:2 A5 F5 D5:2 C5:2 | D5:5 r:3""",
            ),
            "answer": Strain(
                "C C7 F Dm7 C Am7 G7 C",
                """G4 C5 E5 >G5:3 E5:2 | Bb5:2 G5 E5:3 r:2 | A5 G5 F5 >C5:3 A5:2 | F5:2 E5 D5:3 r:2 |
                E5 F5 G5 >C6:3 G5:2 | A5:2 G5 E5:3 C5:2 | D5:2 F5 D5 B4:2 D5:2 | C5:5 r:3""",
            ),
            "middle": Strain(
                "F G Em7 Am7 Dm7 Em7 F G7",
                """A5:6 G5 A5 | B5:3 G5:3 D5:2 | G5:6 E5 G5 | A5:3 E5:3 C5:2 |
                F5:4 r D5 E5 F5 | G5:4 r E5 F5 G5 | A5:2 C6:2 A5:2 F5:2 | G5:4 r:4""",
            ),
            "quiet": Strain(
                "Am Em F C Dm Am F G",
                """r:2 E5 C5 A4:4 | r:2 B4 E5 G4:4 | r:2 A4 C5 F5:2 A5:2 | G5:3 E5:5 |
                r:2 F5 D5 A4:4 | r:2 C5 E5 A4:4 | A4:2 C5:2 F5:2 A5:2 | G5:2 D5:2 B4:2 r:2""",
            ),
        },
        form=[
            ("tune", [vibes, *rhythm]),
            ("answer", [vibes, *rhythm]),
            ("middle", [clarinet, *rhythm, strings]),
            ("answer", [Part("piano"), *rhythm]),
            ("quiet", [Part("vibraphone", level=-2, pan=0.2), piano, bass]),
            ("middle", [Part("flute", level=-1, pan=-0.15), *rhythm, strings]),
        ],
        layer=[
            Part("pizzicato", ">G4 G4 D5 >G4 G4 D5 >G5 D5 | >G4 G4 D5 >G4 G4 D5 >G5 G5", 0, -0.4),
            Part("drums", ">kick+hat hat >rim hat kick+hat kick >rim hat", -3, 0.3),
        ],
    )


def _garden() -> Theme:
    """A waltz for woodwind and guitar, in G major."""
    bass = Part("pizzicato", "1:6 | 1:4 5:2", -7, 0.1, "C2")
    guitar = Part("nylon guitar", "r:2 x:2 x:2", -7, -0.5, "G3")
    harp = Part("harp", "a b c d c b", -7, 0.5, "G3")
    cello = Part("cello", "a:6", -10, -0.3, "D3")
    triangle = Part("drums", "triangle:6 | r:6 | r:6 | r:6", -20, 0.6)
    flute = Part("flute", pan=0.1)
    return Theme(
        "G A B C D E F#",
        meter=6,
        eighth=0.27,
        strains={
            "tune": Strain(
                "G G C G Am Em Am D",
                """D5:2 G5:2 A5 B5 | D6:4 B5:2 | C6:2 G5:2 E5:2 | D5:4 r:2 |
                E5:2 A5:2 B5 C6 | B5:3 G5 E5:2 | A5:2 E5 G5 C6 B5 | A5:4 r:2""",
            ),
            "answer": Strain(
                "G Bm C Am G C D7 G",
                """D5:2 G5:2 A5 B5 | D6:4 B5:2 | E6:3 D6 C6:2 | A5:4 r:2 |
                B5:2 D6 B5 G5:2 | E5:2 G5:2 C6:2 | A5:3 G5 F#5:2 | G5:4 r:2""",
            ),
            "middle": Strain(
                "Em Bm C G Am Em C D",
                """B4 E5 G5 E5 B5:2 | F#5:4 D5:2 | C5 E5 G5 E5 C6:2 | B5:4 G5:2 |
                A5 G5 E5 C5 A4:2 | G5 F#5 E5 B4 G4:2 | C5:2 E5:2 G5:2 | F#5:2 A5:2 r:2""",
            ),
            "quiet": Strain(
                "C G Am G C Em Am D",
                """E5:6 | D5:4 B4:2 | C5:4 E5:2 | D5:6 |
                G5:4 E5:2 | B4:4 E5:2 | C5:3 B4 A4:2 | D5:4 r:2""",
            ),
        },
        form=[
            ("tune", [flute, bass, guitar]),
            ("answer", [flute, bass, guitar, cello]),
            ("middle", [Part("oboe", level=-1, pan=-0.2), bass, harp]),
            ("answer", [Part("clarinet", octave=-1), Part("celesta", "", -7, 0.4), bass, guitar, triangle]),
            ("quiet", [Part("bassoon", level=-2, octave=-1), harp]),
            ("middle", [flute, bass, guitar, cello, triangle]),
        ],
        layer=[
            Part("marimba", ">D5 D5 A4 D5 A5 D5 | >D5 D5 A4 D5 >A5:0.5 A5:0.5 A5", 0, 0.4),
            Part("drums", ">wood shaker block shaker block shaker", -4, -0.4),
        ],
    )


def _harbor() -> Theme:
    """A sea song for accordion and fiddle, in F major and 6/8."""
    bass = Part("tuba", "1:2 r 5:2 r", -8, lowest="F1")
    guitar = Part("steel guitar", "r x x r x x | r:2 x r:2 x", -8, 0.5, "A3")
    bellows = Part("accordion", "x:6", -11, -0.4, "A3")
    swell = Part("steel guitar", "a b c d c b", -6, 0.5, "F3")
    drums = Part("drums", "floor:3 tambourine:2 tambourine", -16, -0.3)
    accordion, fiddle = Part("accordion", pan=-0.15), Part("fiddle", level=-1, pan=0.2)
    return Theme(
        "F G A Bb C D E",
        meter=6,
        eighth=0.26,
        strains={
            "tune": Strain(
                "F F Bb F Dm Am Gm C",
                """C5:2 F5 F5:2 G5 | A5:2 F5 C5:3 | D5:2 F5 Bb5:2 G5 | A5:3 F5:2 r |
                D5:2 F5 A5:2 F5 | E5:2 C5 A4:3 | Bb4 C5 D5 G5:2 F5 | E5:3 C5:2 r""",
            ),
            "answer": Strain(
                "F F Bb Gm F Dm C F",
                """C5:2 F5 F5:2 G5 | A5:2 F5 C6:3 | Bb5:2 A5 F5:2 D5 | G5:5 r |
                A5 G5 F5 C5:2 F5 | D5:2 F5 A5:3 | G5:2 E5 C5 D5 E5 | F5:5 r""",
            ),
            "middle": Strain(
                "Dm Dm C C Bb F Gm C",
                """A5:3 D5:3 | F5 E5 D5 A5:3 | G5:3 C5:3 | E5 D5 C5 G5:3 |
                F5:2 D5 Bb4:2 D5 | C5:2 F5 A5:3 | Bb5:2 A5 G5:2 D5 | C5:5 r""",
            ),
            "quiet": Strain(
                "Bb F Gm Dm Bb F Gm C",
                """D5:6 | C5:3 A4:3 | Bb4:3 D5:3 | A4:5 r |
                F5:6 | A5:3 F5:3 | D5:3 Bb4:2 A4 | G4:5 r""",
            ),
        },
        form=[
            ("tune", [accordion, bass, guitar]),
            ("answer", [accordion, bass, guitar, drums]),
            ("middle", [fiddle, bass, guitar, bellows]),
            ("answer", [Part("recorder", level=-1), bass, guitar, bellows, drums]),
            ("quiet", [Part("harmonica", level=-3, pan=-0.2), swell]),
            ("middle", [accordion, Part("fiddle", "", -6, 0.4, octave=-1), bass, guitar, drums]),
        ],
        layer=[
            Part("banjo", ">C5 G4 C5 >G5 C5 G4 | >C5 G4 C5 >G5 G5 G5", 0, -0.5),
            Part("drums", ">floor snare snare >snare snare:0.5 snare:0.5 snare", -3, 0.3),
        ],
    )


def _bazaar() -> Theme:
    """A dance for dulcimer and hand drums, in the Hijaz scale on E, and in 7/8 counted 2, 2, 3."""
    bass = Part("upright bass", ">1:4 5:3 | >1:2 1:2 5:3", -7, lowest="C2")
    lute = Part("nylon guitar", ">a c b c >a b c", -7, -0.5, "E3")
    drums = Part(
        "drums", ">conga:2 slap bongo >conga slap bongo | >conga bongo slap:2 >conga slap:2", -9, 0.4
    )
    jingles = Part("drums", "r:2 tambourine:2 r tambourine:2", -18, -0.6)
    strings = Part("slow strings", "1+5:7", -11, 0.3, "C3")
    dulcimer, reed = Part("dulcimer", pan=0.15), Part("english horn", pan=-0.15)
    return Theme(
        "E F G# A B C D",
        meter=7,
        eighth=0.25,
        strains={
            "tune": Strain(
                "E E Dm E Am Dm F E",
                """E5:2 F5 G#5 B5:2 G#5 | A5 G#5 F5 G#5 E5:3 | D5:2 F5:2 A5 G#5 F5 | E5:4 r:3 |
                A5:2 B5 C6 A5:2 E5 | F5 G#5 A5:2 F5:2 D5 | C5:2 F5:2 A5 G#5 F5 | E5:4 r:3""",
            ),
            "answer": Strain(
                "E E Am Am Dm F Dm E",
                """E5:2 F5 G#5 B5:2 G#5 | B5 C6 D6 C6 B5:3 | C6:2 B5 A5 E5:2 A5 | A5:4 r:3 |
                D6:2 C6 B5 A5:2 F5 | A5:2 G#5 A5 F5:3 | D5 E5 F5:2 A5 F5 D5 | E5:4 r:3""",
            ),
            "middle": Strain(
                "Am Am Dm Dm F F Dm E",
                """A4:2 C5:2 E5:3 | E5 D5 C5 B4 A4:3 | A4:2 D5:2 F5:3 | F5 E5 D5 C5 D5:3 |
                C5:2 F5:2 A5:3 | A5 G#5 F5 E5 F5:3 | F5:2 D5:2 A4 C5 D5 | B4:4 r:3""",
            ),
            "quiet": Strain(
                "Dm Dm Am Am F Dm E E",
                """A5:7 | F5:4 E5 F5 D5 | E5:7 | C5:4 B4 C5 A4 |
                C5:4 F5:3 | A5:4 F5:3 | G#5:4 F5 G#5 F5 | E5:4 r:3""",
            ),
        },
        form=[
            ("tune", [dulcimer, bass, drums, strings]),
            ("answer", [dulcimer, bass, lute, drums]),
            ("middle", [reed, bass, lute, drums, jingles]),
            ("answer", [Part("clarinet", octave=-1), Part("dulcimer", "", -5, 0.4), bass, drums, jingles]),
            ("quiet", [Part("pan flute", level=-2), strings, lute]),
            ("middle", [dulcimer, Part("strings", "", -5, -0.4, octave=-1), bass, lute, drums]),
        ],
        layer=[
            Part("pizzicato", ">D5 D4 >D5 D4 >D5 D5 D4", -1, -0.4),
            Part("drums", ">floor+tambourine shaker >bongo shaker >tom bongo:0.5 bongo:0.5 bongo", 0, 0.3),
        ],
    )


def _observatory() -> Theme:
    """Celesta, harp and strings, in the Lydian scale on B flat, and in 5/4."""
    harp = Part("harp", "a b c d e d c d c b", -6, -0.5, "F3")
    strings = Part("slow strings", "x:10", -9, 0.4, "F3")
    bass = Part("cello", "1:10", -11, lowest="C2")
    choir = Part("choir", "x:10", -10, 0.3, "A3")
    stars = Part("glockenspiel", "r:6 c:2 a:2 | r:10", -13, 0.6, "F5")
    celesta = Part("celesta", pan=0.15)
    return Theme(
        "Bb C D E F G A",
        meter=10,
        eighth=0.23,
        room=0.55,
        strains={
            "tune": Strain(
                "Bb C Bb C Dm Am Gm C",
                """F5:4 Bb5:2 D6:4 | E6:6 C6:2 G5:2 | F5:4 Bb5:2 D6:2 F6:2 | E6:8 r:2 |
                D6:4 A5:2 F5:4 | E5:4 A5:2 C6:4 | Bb5:4 A5 G5 D5:4 | G5:8 r:2""",
            ),
            "answer": Strain(
                "Bb C Am Dm Gm C Bb Bb",
                """F5:4 Bb5:2 D6:4 | E6:6 C6:2 G5:2 | A5:4 C6:2 E6:4 | F6:6 D6:2 r:2 |
                D6:4 Bb5:2 G5:4 | C6:4 G5:2 E5:4 | F5:4 E5 F5 D5:4 | Bb4:6 r:4""",
            ),
            "middle": Strain(
                "Gm Dm Bb F Gm Am Bb C",
                """G4:6 Bb4:2 D5:2 | F5:6 D5:4 | D5:6 C5 D5 F5:2 | C5:6 A4:4 |
                Bb4:6 D5:2 G5:2 | E5:6 C5:4 | D5:4 F5:2 Bb4:4 | C5:8 r:2""",
            ),
            "quiet": Strain(
                "Dm Bb Dm C Dm Bb Gm C",
                """A5 D6 A5:4 r:4 | F5 Bb5 F5:4 r:4 | A5 D6 F6:4 D6:4 | E6:6 r:4 |
                D6 A5 F5:4 r:4 | Bb5 F5 D5:4 r:4 | G5:2 Bb5:2 D6:2 G5:4 | E5:6 r:4""",
            ),
        },
        form=[
            ("tune", [celesta, harp, bass]),
            ("answer", [celesta, harp, bass, strings]),
            ("middle", [Part("horn", "", -1, -0.2, octave=-1), harp, bass, stars]),
            ("answer", [Part("flute", "", -1, octave=-1), harp, bass, choir]),
            ("quiet", [Part("piano", level=-2), strings]),
            ("middle", [Part("strings", level=-1), harp, bass, stars]),
        ],
        layer=[
            Part("kalimba", ">G5 D5 C5 >G5 D5 C5 >G5 D5 >G5 D5", 0, 0.5),
            Part("drums", ">floor floor block:2 wood:2 >block:2 wood:2", -3, -0.3),
        ],
    )


def _volcano() -> Theme:
    """Horns over driving strings and drums, in D minor and 9/8."""
    drive = Part("strings", ">1 1 5 >8 1 5 >8 5 1", -6, -0.4, "F2")
    bass = Part("tuba", "1:5 r 1:2 r", -10, lowest="F1")
    timpani = Part("timpani", ">1:6 1:2 1 | >1:9", -9, 0.2, "F2")
    drums = Part("drums", ">floor:2 floor tom:3 floor tom tom", -12, 0.4)
    choir = Part("choir", "x:9", -8, 0.4, "D4")
    embers = Part("marimba", "a b c d c b c b a", -7, -0.4, "D4")
    horn, violins = Part("horn", pan=0.15), Part("strings", pan=-0.15)
    return Theme(
        "D E F G A Bb C",
        meter=9,
        eighth=0.21,
        room=0.4,
        strains={
            "tune": Strain(
                "Dm Dm Bb C Dm F Gm Am",
                """D4:3 >A4:5 G4 | F4:2 G4 A4:3 D4:3 | F4:3 >Bb4:5 A4 | G4:6 r:3 |
                D4:3 >A4:5 Bb4 | C5:3 A4:3 F4:3 | G4:2 A4 Bb4:3 D5:3 | A4:6 r:3""",
            ),
            "answer": Strain(
                "Dm Dm Bb F Gm Bb C Dm",
                """D4:3 >A4:5 G4 | F4:2 G4 A4:3 D5:3 | >F5:5 E5 D5:3 | C5:6 r:3 |
                D5:3 Bb4:2 A4 G4:3 | F4:3 Bb4:3 D5:3 | C5:3 G4:3 E4:3 | D4:6 r:3""",
            ),
            "middle": Strain(
                "Bb C Dm Dm Gm F Bb Am",
                """D5 C5 D5 F5:3 Bb5:3 | G5:5 F5 E5:3 | F5 E5 F5 A5:3 D6:3 | A5:6 r:3 |
                Bb5 A5 G5 D5:3 G5:3 | A5 G5 F5 C5:3 F5:3 | D5:3 F5:3 Bb5:3 | A5:3 E5:3 r:3""",
            ),
            "quiet": Strain(
                "Gm Dm Gm Dm Bb F C Am",
                """Bb4:6 D5:3 | A4:9 | G4:3 Bb4:3 D5:3 | F5:6 r:3 |
                F5:6 D5:3 | C5:6 A4:3 | G4:3 C5:3 E5:3 | E5:6 r:3""",
            ),
        },
        form=[
            ("tune", [horn, drive, timpani, embers]),
            ("answer", [horn, drive, bass, timpani, choir]),
            ("middle", [violins, drive, bass, drums]),
            ("answer", [Part("trumpet", level=-1), drive, bass, timpani, drums]),
            ("quiet", [Part("oboe", level=-3), embers, Part("cello", "1:9", -9, lowest="C2")]),
            ("middle", [violins, Part("horn", "", -5, 0.4, octave=-1), drive, timpani, choir]),
        ],
        layer=[
            Part("xylophone", ">D5 D5 D5 >D6 D5 D5 >C6 D5 D5 | >D5 D5 D5 >D6 D5 D5 >G5 C6 D6", -1, 0.5),
            Part("drums", ">kick+snare snare:0.5 snare:0.5 snare >snare snare snare >tom tom floor", 0, -0.3),
        ],
    )


def _summit() -> Theme:
    """A horn call at sunrise, in D with a lowered seventh, and in a broad 3/4."""
    bass = Part("cello", "1:6", -9, -0.2, "C2")
    harp = Part("harp", "a b c d e d", -7, 0.5, "D3")
    strings = Part("slow strings", "x:6", -11, -0.4, "A3")
    drums = Part("drums", "floor:6 | r:6 | r:6 | r:4 triangle:2", -18, 0.3)
    horn, flute = Part("horn", pan=-0.15, octave=-1), Part("flute", level=-1, pan=0.2)
    return Theme(
        "D E F# G A B C",
        meter=6,
        eighth=0.29,
        strains={
            "tune": Strain(
                "D D C G D Bm C Am",
                """D5:3 E5 A5:2 | F#5:4 D5:2 | E5:3 D5 G5:2 | B5:4 G5:2 |
                A5:3 G5 F#5:2 | B5:2 F#5:2 D5:2 | E5:2 G5 A5 G5:2 | E5:4 r:2""",
            ),
            "answer": Strain(
                "D D C G Em G C D",
                """D5:3 E5 A5:2 | D6:4 A5:2 | C6:3 B5 G5:2 | D6:4 B5:2 |
                G5:3 A5 B5:2 | D6:2 B5:2 G5:2 | E5:2 G5:2 C6:2 | D6:4 r:2""",
            ),
            "middle": Strain(
                "Em Bm C G Am Em C Am",
                """G5 A5 B5:2 E5:2 | F#5:4 r D5 | E5 F#5 G5:2 C5:2 | D5:4 r B4 |
                C5 D5 E5:2 A5:2 | G5 A5 B5:4 | C6:2 G5:2 E5:2 | A5:4 r:2""",
            ),
            "quiet": Strain(
                "G D Em Bm C G Am C",
                """B4:4 D5:2 | A4:6 | G4:4 B4:2 | F#5:4 r:2 |
                E5:4 G5:2 | D5:6 | C5:2 E5:2 A5:2 | G5:4 r:2""",
            ),
        },
        form=[
            ("tune", [horn, bass, harp]),
            ("answer", [horn, bass, harp, strings, drums]),
            ("middle", [flute, bass, harp]),
            ("answer", [Part("strings"), Part("glockenspiel", "", -10, 0.4), bass, harp, drums]),
            ("quiet", [Part("english horn", level=-2), harp]),
            ("middle", [Part("trumpet", level=-3, octave=-1), bass, harp, strings, drums]),
        ],
        layer=[
            Part("pizzicato", ">A4 A4 D5 >E5 D5 A4 | >A4 A4 D5 >E5 A5 E5", 0, -0.4),
            Part("drums", ">snare:0.5 snare:0.5 hat rim hat rim hat", -6, 0.3),
        ],
    )


def _night() -> Theme:
    """A lullaby in A minor and a slow 2/4, for the night side of the cards in every place."""
    keys = Part("electric piano", "a c b c", -5, -0.4, "E3")
    bass = Part("fretless bass", "1:4 | 1:3 5", -8, lowest="A1")
    pad = Part("warm pad", "x:4", -11, 0.4, "A3")
    box = Part("music box", pan=0.25)
    return Theme(
        "A B C D E F G",
        meter=4,
        eighth=0.4,
        room=0.65,
        strains={
            "tune": Strain(
                "Am Am F F Dm Dm Em Em",
                "E5:3 A5 | C6:2 B5 A5 | A5:3 F5 | C5:3 r | D5:3 F5 | A5:2 G5 F5 | E5:2 G5 E5 | B4:3 r",
            ),
            "answer": Strain(
                "Am Am F C Dm Em Am Am",
                "E5:3 A5 | C6:2 B5 A5 | C6:3 A5 | G5:3 r | F5:2 A5 F5 | E5:2 D5 B4 | A4:4 | r:4",
            ),
            "middle": Strain(
                "F G Em Am Dm G C Em",
                "A4 C5 F5:2 | D5:3 r | G4 B4 E5:2 | C5:3 r | F5 E5 D5 A4 | B4 D5 G5:2 | E5:2 C5:2 | B4:3 r",
            ),
            "quiet": Strain(
                "Dm Am Dm Am F C Dm Em",
                "A5:4 | E5:3 r | F5:2 D5:2 | C5:3 r | C6:4 | G5:3 r | A5:2 F5:2 | E5:3 r",
            ),
        },
        form=[
            ("tune", [box, keys, bass]),
            ("answer", [box, keys, bass, pad]),
            ("middle", [Part("clarinet", level=-1), keys, bass]),
            ("answer", [Part("vibraphone"), keys, bass, pad]),
            ("quiet", [Part("choir", "", -3, octave=-1), keys]),
            ("middle", [box, keys, bass, pad]),
        ],
        layer=[
            Part("harp", ">A5:0.5 D5:0.5 G5:0.5 D5:0.5 >D6:0.5 D5:0.5 A5:0.5 D5:0.5", 0, 0.5),
            Part("drums", ">floor:0.5 floor:0.5 shaker:0.5 shaker:0.5 rim shaker:0.5 shaker:0.5", -6, -0.3),
        ],
    )


THEMES = {
    "menu": _menu(),
    "garden": _garden(),
    "harbor": _harbor(),
    "bazaar": _bazaar(),
    "observatory": _observatory(),
    "volcano": _volcano(),
    "summit": _summit(),
    "night": _night(),
}
