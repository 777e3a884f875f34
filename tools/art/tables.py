"""The table tops: a pool of light that is stretched over the window, and a weave that is tiled on it."""

from tools.art.svg import circle, document, line, radial, rect

_POOLS = {
    "lagoon": ("#1C6A73", "#14525F", "#0D3946", "#071F2B"),
    "dusk": ("#4C4784", "#37346B", "#24224D", "#11112B"),
    "forest": ("#25683F", "#1A5136", "#103829", "#071D17"),
    "contrast": ("#101010", "#000000"),
    # By night each table keeps a trace of its own hue, in a smaller and colder pool of moonlight.
    "lagoon-night": ("#173A68", "#0E2449", "#08142E", "#030714"),
    "dusk-night": ("#35205F", "#211342", "#120A29", "#060412"),
    "forest-night": ("#123A44", "#0A2530", "#06151F", "#02070E"),
    "contrast-night": ("#020440", "#000010"),
}


def pool(colors: tuple[str, ...]) -> str:
    return document(160, 90, radial("pool", *colors, cy=0.46, r=0.76), rect(0, 0, 160, 90, 0, "url(#pool)"))


def _dots() -> list[str]:
    spots = [(x, y) for y in range(4, 96, 8) for x in range(4 + y // 8 % 2 * 8, 96, 16)]
    return [circle(x, y, 1.5, "#fff", opacity=0.035) for x, y in spots]


def _lattice() -> list[str]:
    threads = "".join(f"M{x} 0l96 96M{x} 96l96-96" for x in range(-96, 97, 48))
    knots = [(x, y) for y in range(0, 97, 24) for x in range(0, 97, 24) if (x + y) % 48]
    return [
        line(threads, "#fff", 1.2, opacity=0.035),
        *(circle(x, y, 2, "#fff", opacity=0.05) for x, y in knots),
    ]


def _twill() -> list[str]:
    ribs = "".join(f"M{x} {y}l12 12l12-12" for y in range(-12, 97, 12) for x in range(0, 96, 24))
    return [line(ribs, "#000", 3, opacity=0.06)]


def drawings() -> dict[str, str]:
    weaves = {"lagoon": _dots(), "dusk": _lattice(), "forest": _twill(), "contrast": []}
    files = {name: pool(colors) for name, colors in _POOLS.items()}
    return files | {f"{name}-weave": document(96, 96, *weave) for name, weave in weaves.items()}
