"""The tricks that keep the launch quick, the frames even and the memory small.

The game is correct without any of them. Each gives what its loss would cost in a 1080p window, where a
frame has 16 ms. Two more are part of the fade between screens: see `SceneStack.draw` and `App._snapshot`.
"""

import ctypes
import gc
import sys
from collections.abc import Callable, Iterator
from copy import copy
from functools import partial
from importlib import import_module
from itertools import chain
from threading import Thread

from pygame import Surface

from game.deck import DECKS
from game.records.cast import CAST, MOODS
from game.rules import DeckName
from game.store import Store
from scenes.ui import card_art, images, theme
from scenes.ui.backdrop import cloth
from scenes.ui.canvas import Args, Canvas
from scenes.ui.context import Context
from scenes.ui.scene import Scene
from scenes.ui.stack import SceneStack

#: What the way from the menu through a match needs, and the first frame does not.
_MODULES = (
    "scenes.screens.match",
    "scenes.screens.setup.page",
    "scenes.screens.pause",
    "scenes.screens.results.round_result",
)
#: The pictures of the screen that comes next are made in so many steps, from left to right.
_SLICES = 12
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


class Sketch(Canvas):
    """The canvas of the launch. It draws boxes and text on a plain color, and leaves out art and cards.

    With it the first frame takes 2.4 times as long as a bare window's, and without it 3.3 times.
    """

    def __init__(self, pixels: tuple[int, int]) -> None:
        super().__init__(pixels)
        self._left_out: list[Callable[[], object]] = []

    def make(self, picture: Callable[[*Args], Surface | None], *args: *Args) -> None:
        self._left_out.append(partial(picture, *args))

    def card(self, *_card: object, **_look: object) -> None:
        pass

    def make_pictures(self) -> None:
        """Put the cloth and the art that have been left out so far into the caches."""
        for make in self._left_out.copy():
            make()


def hold_saves(store: Store) -> None:
    """Save nothing until `App.begin` has shown the first frame. A first launch would take 12 ms longer."""
    store.writer.hold()


def load_code() -> None:
    """Import the screens of a match. That takes 40 ms, which would delay the launch or the press of Play."""
    for module in _MODULES:
        import_module(module)
    # What is loaded stays for good. If the collector walked it, the worst frame would be 28 ms, not 15.
    gc.freeze()


def return_large_blocks(window_pixels: int) -> None:
    """Have glibc give a freed block back to the system if it is much larger than a card's picture.

    By itself it keeps all blocks up to the largest freed so far, and the game grows to 170 MiB in 200 rounds.
    """
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, max(window_pixels, 1920 * 1080) // 5)
        # With less spare room than this, the heap would shrink and grow again on every busy frame.
        mallopt(_M_TRIM_THRESHOLD, 4 * 2**20)


class Prewarmer:
    """Makes pictures and sounds ahead of their use. Without it the table's worst frame is 22 ms, not 14."""

    def __init__(self, context: Context, scenes: SceneStack) -> None:
        self._context, self._scenes = context, scenes
        self._threads: list[Thread] = []
        self._match_needs: object = None
        self._top: Scene | None = None
        self._for_match: Iterator[object] = iter(())
        self._for_next_screen: Iterator[object] = iter(())

    def start(self, *tasks: Callable[[], object]) -> list[Thread]:
        """Run each task on a thread. On the loop, a large picture would hold up input for 29 ms.

        A task only fills caches: if it is late or fails, the loop makes the same thing for itself.
        """
        self._threads = [Thread(target=task, name="prewarm") for task in tasks]
        for thread in self._threads:
            thread.start()
        return self._threads

    @property
    def busy(self) -> bool:
        return any(thread.is_alive() for thread in self._threads)

    def finish(self, timeout: float | None = None) -> None:
        """Wait for the threads, which must not outlast pygame."""
        for thread in self._threads:
            thread.join(timeout)

    def step(self) -> bool:
        """Get one thing ready, or wait a moment for a large one. False if nothing is left."""
        if self.busy:
            self.finish(0.001)
            return True
        context, scenes = self._context, self._scenes
        deck = scenes.deck_in_use or context.settings.lineup.rules.deck
        table = context.cloth(scenes.top.own_cloth or scenes.top_opaque.own_cloth)
        needs = context.canvas, deck, table, scenes.deck_in_use is not None
        if needs != self._match_needs:
            self._match_needs = needs
            self._for_match = chain(self._pictures(*needs), context.sound.load_ahead())
        if scenes.top is not self._top:
            self._top = scenes.top
            self._for_next_screen = _draw_unseen(context.canvas, scenes.top.next_screen())
        return next(chain(self._for_next_screen, self._for_match), None) is not None

    def _pictures(self, canvas: Canvas, deck: DeckName, table: str, seated: bool) -> Iterator[object]:
        """Make one picture a step, in the order in which the setup and a match need them."""
        # At the top of the file, these would bring the code of the setup and the table into the launch.
        from scenes.screens.setup.deck_choice import SHOWN_CARDS
        from scenes.table.layout import RING_WIDTH
        from scenes.table.paint.seats import portrait_art

        card_width = canvas.px(theme.CARD_WIDTH)
        yield self.start(partial(cloth, canvas, table, False))
        for card in () if seated else SHOWN_CARDS:
            yield card_art.face(card_art.art_name(card), card_width)
        yield self.start(partial(card_art.face, card_art.back_name(canvas.card_back), card_width))
        for portrait in CAST:
            yield portrait_art(canvas, portrait)
        yield self.start(partial(images.art, "ring", canvas.px(RING_WIDTH)))
        for night, side in zip((False, True), DECKS[deck], strict=False):
            for card in side.faces:
                yield card_art.face(card_art.art_name(card, night), card_width)
            # Only two backdrops are kept, and the one on the screen must stay.
            if night and (seated or table == self._context.cloth()):
                yield self.start(partial(cloth, canvas, table, True))
        yield self.start(partial(images.art, "rays", canvas.px(theme.RAYS_WIDTH)))
        for portrait in CAST:
            for mood in MOODS:
                yield portrait_art(canvas, portrait, mood=mood)


def _draw_unseen(canvas: Canvas, scene: Scene | None) -> Iterator[object]:
    """Draw a scene on a canvas that is never shown, which leaves its pictures in the caches.

    Without this, the first frames of the winner's screen take up to 15 ms, not 4.
    """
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
