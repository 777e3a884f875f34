"""Code and pictures that take a frame or more to get ready, and so are got ahead, while nothing moves."""

from collections.abc import Iterator
from importlib import import_module

from game.deck import DECKS
from game.records.cast import CAST, MOODS
from game.rules import DeckName
from scenes.table.layout import RING_WIDTH
from scenes.table.paint.seats import portrait_art
from scenes.ui import card_art, images, theme
from scenes.ui.backdrop import cloth
from scenes.ui.canvas import Canvas


def prewarm(canvas: Canvas, deck: DeckName, table: str) -> Iterator[object]:
    """Each step gets one thing ready, in the order that a match needs them."""
    yield import_module("scenes.screens.match")
    yield import_module("scenes.screens.setup.page")
    card_width = canvas.px(theme.CARD_WIDTH)
    yield card_art.face(card_art.back_name(canvas.card_back), card_width)
    for portrait in CAST:
        yield portrait_art(canvas, portrait)
    yield images.art("ring", canvas.px(RING_WIDTH))
    for night, side in zip((False, True), DECKS[deck], strict=False):
        for card in side.faces:
            yield card_art.face(card_art.art_name(card, night), card_width)
        yield cloth(canvas, table, night)
    yield images.art("rays", canvas.px(theme.RAYS_WIDTH))
    for portrait in CAST:
        for mood in MOODS:
            yield portrait_art(canvas, portrait, mood=mood)
