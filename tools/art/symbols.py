"""Path data for the marks that recur, each about 100 units across and centred on the origin."""

from tools.art.svg import Point, num, polar, polygon, rounded, xy


def disc(radius: float, x: float = 0, y: float = 0) -> str:
    arc, left, right = f"A{xy((radius, radius))} 0 0 1 ", xy((x - radius, y)), xy((x + radius, y))
    return f"M{left}{arc}{right}{arc}{left}Z"


def spikes(count: int, inner: float, outer: float) -> list[Point]:
    """The corners of a star, clockwise from its top."""
    return [polar(inner if i % 2 else outer, 180 / count * i) for i in range(2 * count)]


def star(x: float, y: float, radius: float) -> str:
    """A star with five points."""
    return polygon((x + across, y + down) for across, down in spikes(5, radius / 2, radius))


def plus(x: float, y: float, arm: float, half: float) -> str:
    points = [(-half, -half), (-half, -arm), (half, -arm)]
    for _ in range(3):
        points += [(-py, px) for px, py in points[-3:]]
    return rounded([(x + px, y + py) for px, py in points], half / 6, half / 2, half / 2)


def _skip(radius: float, hole: float, gap: float, x: float = 0, y: float = 0) -> str:
    """Two half-moon holes, wound against the disc, leave a bar that takes up `gap` degrees at each end."""

    def at(degrees: float) -> str:
        dx, dy = polar(hole, degrees)
        return xy((x + dx, y + dy))

    holes = (f"M{at(a + 180 - gap / 2)}A{xy((hole, hole))} 0 0 0 {at(a + gap / 2)}Z" for a in (45, 225))
    return disc(radius, x, y) + "".join(holes)


def _broom() -> str:
    def leaning(*points: Point) -> list[Point]:
        return [(0.8 * x - 0.6 * y + 5, 0.6 * x + 0.8 * y - 3) for x, y in points]

    handle = leaning((-7, -62), (7, -62), (7, -12), (-7, -12))
    collar = leaning((-15, -16), (15, -16), (20, 0), (-20, 0))
    tips = (35, 48), (19, 52), (12, 32), (9, 54), (-9, 54), (-12, 32), (-19, 52), (-35, 48)
    return (
        rounded(handle, 6, 6, 0, 0)
        + rounded(collar, 6, 6, 2, 2)
        + rounded(leaning((-21, 6), (21, 6), *tips), 2)
    )


def _flip() -> str:
    """One card seen twice as it swings round: its full side, and then its hollow side."""
    left = [(-50, -50), (-6, -32), (-6, 32), (-50, 50)]
    right = [(6, -32), (50, -50), (50, 50), (6, 32)]
    return rounded(left, 6) + rounded(right, 6) + rounded([(17, -24), (17, 24), (39, 33), (39, -33)], 2)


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
    "Y": rounded([(x, y + 3) for x, y in spikes(5, 28, 56)], 9, 3),
    "G": rounded([(-40, -40), (40, -40), (40, 40), (-40, 40)], 9),
    "B": disc(44),
    "P": "M0-21C9-54 51-50 51-17C51 6 20 24 4 46Q0 51-4 46C-20 24-51 6-51-17C-51-50-9-54 0-21Z",
    "T": "M-31 33A21.5 21.5 0 0 1 -35 -9.6A28.5 28.5 0 0 1 19 -19A17 17 0 0 1 38 -3A18.5 18.5 0 0 1 33 33Z",
    "O": rounded(
        [(-14, -52), (32, -52), (15, -16), (44, -16), (-20, 59), (-6, 13), (-38, 13)], 5, 5, 2, 6, 8, 2, 5
    ),
    "V": "M4 -48Q12 -48 7 -41A34 34 0 0 0 43 12Q51 10 47 18A48.5 48.5 0 1 1 4 -48Z",
}
SKIP = _skip(50, 33, 28)
SKIP_ALL = "".join(_skip(27.5, 17, 34, x, y) for x, y in ((0, -25), (-28, 24), (28, 24)))
SWEEP = _broom()
FLIP = _flip()
SUN = rounded(spikes(8, 33, 54), 4, 1)
TICKET = (
    "M-44 -32H44Q52 -32 52 -24V-11A11 11 0 0 0 52 11V24Q52 32 44 32"
    "H-44Q-52 32 -52 24V11A11 11 0 0 0 -52 -11V-24Q-52 -32 -44 -32Z"
)
REVERSE = _reverse()
SPARKLE = "M0 -50C5 -16 16 -5 50 0C16 5 5 16 0 50C-5 16 -16 5 -50 0C-16 -5 -5 -16 0 -50Z"


def chevron(y: float, half: float) -> str:
    """A centre line to stroke, with its point at (0, y)."""
    return f"M{xy((-half, y - half * 0.62))}L{xy((0, y))}L{xy((half, y - half * 0.62))}"
