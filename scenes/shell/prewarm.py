"""Code, pictures and sounds that would slow a frame down, and so are got ready ahead of their use."""

from collections.abc import Iterator
from copy import copy
from functools import partial
from importlib import import_module
from itertools import chain

from game.deck import DECKS
from game.records.cast import CAST, MOODS
from game.rules import DeckName
from scenes.shell.background import Background
from scenes.table.layout import RING_WIDTH
from scenes.table.paint.seats import portrait_art
from scenes.ui import card_art, images, theme
from scenes.ui.backdrop import cloth, forget_night
from scenes.ui.canvas import Canvas
from scenes.ui.context import Context
from scenes.ui.scene import Scene
from scenes.ui.stack import SceneStack

#: What the way from the menu through a match needs, and the first frame does not.
_MODULES = (
    "game.stats.tally",
    "game.stats.achievements",
    "scenes.screens.match",
    "scenes.screens.setup.page",
    "scenes.screens.pause",
    "scenes.screens.results.round_result",
)
#: The pictures of the screen that comes next are made in so many steps, from left to right.
_SLICES = 12


def load_code() -> None:
    for module in _MODULES:
        import_module(module)


class Prewarmer:
    def __init__(self, context: Context, scenes: SceneStack, background: Background) -> None:
        self._context, self._scenes, self._background = context, scenes, background
        self._match_needs: object = None
        self._top: Scene | None = None
        self._for_match: Iterator[object] = iter(())
        self._for_next_screen: Iterator[object] = iter(())

    def step(self) -> bool:
        """Get one thing ready, or wait a moment for a large one. False if nothing is left."""
        context, scenes = self._context, self._scenes
        deck = scenes.deck_in_use or context.settings.lineup.rules.deck
        needs = context.canvas, deck, context.cloth(scenes.top_opaque.own_cloth)
        if needs != self._match_needs:
            self._match_needs = needs
            self._for_match = chain(self._pictures(*needs), context.sound.load_ahead())
        if scenes.top is not self._top:
            self._top = scenes.top
            self._for_next_screen = _draw_unseen(context.canvas, scenes.top.next_screen())
        return next(chain(self._for_next_screen, self._for_match), None) is not None

    def _pictures(self, canvas: Canvas, deck: DeckName, table: str) -> Iterator[object]:
        """In the order that the setup and a match need them."""
        # It is loaded late, for a quick launch.
        from scenes.screens.setup.deck_choice import SHOWN_CARDS

        if len(DECKS[deck]) == 1:
            forget_night()
        on_thread, card_width = self._background.run, canvas.px(theme.CARD_WIDTH)
        for card in () if self._scenes.deck_in_use else SHOWN_CARDS:
            yield card_art.face(card_art.art_name(card), card_width)
        yield from on_thread(partial(card_art.face, card_art.back_name(canvas.card_back), card_width))
        for portrait in CAST:
            yield portrait_art(canvas, portrait)
        yield from on_thread(partial(images.art, "ring", canvas.px(RING_WIDTH)))
        for night, side in zip((False, True), DECKS[deck], strict=False):
            for card in side.faces:
                yield card_art.face(card_art.art_name(card, night), card_width)
            yield from on_thread(partial(cloth, canvas, table, night))
        yield from on_thread(partial(images.art, "rays", canvas.px(theme.RAYS_WIDTH)))
        for portrait in CAST:
            for mood in MOODS:
                yield portrait_art(canvas, portrait, mood=mood)


def _draw_unseen(canvas: Canvas, scene: Scene | None) -> Iterator[object]:
    """Drawing a scene on a canvas that is never shown leaves its pictures in the caches."""
    if scene is None:
        return
    # Halfway through its entrance, the most of it is in sight.
    scene.age = scene.entrance / 2
    scene.refresh()
    yield scene
    unseen = copy(canvas)
    for slices in range(_SLICES + 1):
        unseen.begin()
        with unseen.hidden_beyond(slices / _SLICES), unseen.mirroring(scene.mirrored):
            scene.draw(unseen)
        yield unseen
