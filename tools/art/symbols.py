"""Path data for the marks that recur, each about 100 units across and centred on the origin."""

from tools.art.svg import num, polar, rounded, xy


def disc(radius: float) -> str:
    r = num(radius)
    return f"M-{r} 0A{r} {r} 0 0 1 {r} 0A{r} {r} 0 0 1 -{r} 0Z"


def plus(x: float, y: float, arm: float, half: float) -> str:
    points = [(-half, -half), (-half, -arm), (half, -arm)]
    for _ in range(3):
        points += [(-py, px) for px, py in points[-3:]]
    return rounded([(x + px, y + py) for px, py in points], half / 6, half / 2, half / 2)


def _skip() -> str:
    # Two half-moon holes, wound against the disc, leave the bar between them.
    holes = (f"M{xy(polar(33, a + 152))}A33 33 0 0 0 {xy(polar(33, a))}Z" for a in (59, 239))
    return disc(50) + "".join(holes)


def _reverse() -> str:
    def arrow(sign: int) -> str:
        def at(*values: float) -> str:
            return " ".join(num(sign * value) for value in values)

        return (
            f"M{at(-47, -3)}C{at(-48, -27, -33, -40, -10, -40)}L{at(10, -40)}L{at(10, -51)}"
            f"Q{at(10, -57, 15, -53)}L{at(46, -32)}Q{at(50, -29, 46, -26)}L{at(15, -5)}"
            f"Q{at(10, -1, 10, -7)}L{at(10, -18)}L{at(-10, -18)}C{at(-24, -18, -34, -12, -41, -1)}"
            f"Q{at(-46, 4, -47, -3)}Z"
        )

    return arrow(1) + arrow(-1)


# The shapes are sized to look equally heavy. The pointed ones are shifted so that they look centred.
SHAPES = {
    "R": rounded([(0, -54), (55, 39), (-55, 39)], 15),
    "Y": rounded([(x, y + 3) for x, y in (polar(28 if i % 2 else 56, 36 * i) for i in range(10))], 9, 3),
    "G": rounded([(-40, -40), (40, -40), (40, 40), (-40, 40)], 9),
    "B": disc(44),
}
SKIP = _skip()
REVERSE = _reverse()
SPARKLE = "M0 -50C5 -16 16 -5 50 0C16 5 5 16 0 50C-5 16 -16 5 -50 0C-16 -5 -5 -16 0 -50Z"


def chevron(y: float, half: float) -> str:
    """A centre line to stroke, with its point at (0, y)."""
    return f"M{xy((-half, y - half * 0.62))}L{xy((0, y))}L{xy((half, y - half * 0.62))}"
