"""A driver that spends as little as it can on each input."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import count
from typing import Any
from unittest.mock import patch

import pygame
from pygame import Surface
from pygame.typing import Point

from scenes.table.scene import Table
from scenes.ui import images
from scenes.ui.compositor import Compositor, FrameLayer
from tests.support.driver import Driver

_PAINT_EVERY = 100
#: The caches of pictures get the room that a window of so many pixels would give them.
_ROOM = 8_000_000


class BurstDriver(Driver):
    _bursting = False

    def open(
        self, rules: dict[str, Any] | None = None, moves: tuple[str, ...] = (), seed: int = 1, **start: Any
    ) -> Table:
        """The match is a short one, as it has to be played to its end, unless the screen needs a target."""
        return super().open({"target": 100} | (rules or {}), moves, seed, **start)

    @contextmanager
    def burst(self, in_one_frame: bool = True) -> Iterator[None]:
        """The events posted inside arrive together, and a frame follows even if there are none."""
        self._bursting = in_one_frame
        try:
            yield
        finally:
            self._bursting = False
        self.tick()

    def post(self, kind: int, **fields: Any) -> None:
        pygame.event.post(pygame.Event(kind, fields))
        # What is to be pressed after a scroll has to be in its place first.
        if not self._bursting or kind == pygame.MOUSEWHEEL:
            self.tick()

    def glide(self, to: Point, frames: int = 2) -> None:
        """Every motion has the scene built anew, and a few are as good as many."""
        super().glide(to, min(frames, 2))


@cache
def _enlarge_caches() -> None:
    """This empties them too, so it is done once in a process."""
    images.resize(_ROOM)


@contextmanager
def thrift() -> Iterator[None]:
    """Every frame is drawn on the canvas, but few are painted, and pictures outlive a resize."""
    show, frames = Compositor.show, count()

    def show_some(compositor: Compositor, screen: Surface, layers: list[FrameLayer]) -> bool:
        return next(frames) % _PAINT_EVERY == 0 and show(compositor, screen, layers)

    _enlarge_caches()
    with patch.object(Compositor, "show", show_some), patch.object(images, "resize", lambda pixels: None):
        yield
