"""The name under which the game finds each drawing."""

from pathlib import Path

from game.deck import CLASSIC
from tools.art import brand, cards, effects, icons, portraits, tables

ART_DIR = Path(__file__).resolve().parents[2] / "assets" / "art"


def drawings() -> dict[str, str]:
    """Every SVG document, by its path under `ART_DIR`."""
    named = {
        **{f"cards/{face}": cards.colored(face.color, face.rank) for face in CLASSIC.faces if face.color},
        "cards/W": cards.wild(),
        "cards/W4": cards.wild_draw_four(),
        "cards/back": cards.back(),
        **{f"shapes/{color}": icons.bare_shape(color) for color in CLASSIC.colors},
        **{f"icons/{name}": text for name, text in icons.icons().items()},
        **{f"portraits/{number}": draw() for number, draw in enumerate(portraits.CAST)},
        **{f"tables/{name}": text for name, text in tables.drawings().items()},
        "title": brand.title(),
        "icon": brand.app_icon(),
        "burst": effects.burst(),
        "rays": effects.rays(),
        "ring": effects.ring(),
    }
    return {f"{name}.svg": text for name, text in named.items()}
