"""What a player would see on the screen."""

from collections import Counter

import pygame

from game.cards import parse_cards
from tests.support.checks import assert_table_shows_view as assert_table_shows_view


def faces(game):
    return Counter(map(str, game.app.canvas.faces))


def cards(text):
    return Counter(map(str, parse_cards(text)))


def witnessed_faces(events):
    """Every face, of either side, that those events show."""
    known = set()
    for event in events:
        for field in ("card", "draw_back", "cards", "hand", "hands", "backs", "discards"):
            known.update(_flattened(getattr(event, field, None)))
    return known - {None}


def _flattened(value):
    return [card for part in value for card in _flattened(part)] if isinstance(value, tuple) else [value]


def faces_in(view):
    """What a table at rest shows of a View."""
    hands = [card for hand in (*view.hands, *view.backs) for card in hand]
    return Counter(str(card) for card in (*hands, *view.discards[-5:], view.draw_back) if card)


def hand(game):
    return Counter(str(sprite.card) for sprite in game.table.stage.hand)


def counts(game):
    stage = game.table.stage
    return [stage.count(seat) for seat in range(len(stage.hands))]


def written(game):
    return game.app.canvas.texts


def pixels(game):
    return pygame.image.tobytes(game.screenshot(), "RGB")


def pile(game):
    return pygame.Vector2(game.table.stage.layout.draw_pile[:2])


def landed(game):
    """Run until the table has shown every move made so far."""
    game.until(lambda: game.table.playback.settled)
