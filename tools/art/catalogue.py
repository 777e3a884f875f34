"""The name under which the game finds each drawing."""

import assets
from game.cards import Card
from game.deck import DECKS
from game.records.cast import CAST, MOODS, USUAL, portrait_picture
from tools.art import (
    brand,
    cards,
    earned_portraits,
    effects,
    icons,
    menu,
    places,
    portraits,
    tables,
    tour_map,
    wilds,
)

ART_DIR = assets.path("art")


def _face(card: Card) -> str:
    return cards.colored(card, card.color) if card.color else wilds.WILDS[card.rank]()


def drawings() -> dict[str, str]:
    """Every SVG document, by its path under `ART_DIR`."""
    sides = [side for deck in DECKS.values() for side in deck]
    named = {
        **{f"cards/{face}": _face(face) for side in sides for face in side.faces},
        "cards/W-night": wilds.night_wild(),
        "cards/back": cards.back(),
        **{f"shapes/{color}": icons.bare_shape(color) for side in sides for color in side.colors},
        **{f"icons/{name}": text for name, text in icons.icons().items()},
        **{f"portraits/{name}": draw() for name, draw in earned_portraits.DRAWINGS.items()},
        **{
            portrait_picture(name, mood): draw(mood)
            for name, draw in zip((*CAST, USUAL), portraits.DRAWINGS, strict=True)
            for mood in (None, *MOODS)
        },
        **{f"tables/{name}": text for name, text in tables.drawings().items()},
        **places.drawings(),
        **tour_map.drawings(),
        **{f"menu/{name}": text for name, text in menu.drawings().items()},
        "title": brand.title(),
        "icon": brand.app_icon(),
        "burst": effects.burst(),
        "rays": effects.rays(),
        "ring": effects.ring(),
    }
    return {f"{name}.svg": text for name, text in named.items()}
