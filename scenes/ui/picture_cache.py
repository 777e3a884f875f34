"""Keeps the pictures that were used last, within a limit on their pixels."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import TypeVarTuple
from weakref import ref

from msgspec import Struct
from pygame import Surface

from scenes.ui.theme import DESIGN_SIZE

Args = TypeVarTuple("Args")


class _Kept(Struct):
    picture: Surface
    last_used: int


class PictureCache:
    """A decorator, whose size is given as a multiple of the window's pixels. Any thread may use it.

    What this frame or the last has used stays even if there is no room, as it would only be made again.
    """

    def __init__(self, windows: float) -> None:
        self._windows = windows
        self._lock = Lock()
        self._frame = 0
        self.reset(0)

    def reset(self, window_pixels: int) -> None:
        with self._lock:
            self._room = self._windows * max(window_pixels, DESIGN_SIZE[0] * DESIGN_SIZE[1])
            self._kept: OrderedDict[Hashable, _Kept] = OrderedDict()

    def next_frame(self) -> None:
        self._frame += 1

    def _keep(self, key: Hashable, picture: Surface) -> Surface:
        with self._lock:
            if key in self._kept:
                return self._kept[key].picture
            self._kept[key] = _Kept(picture, self._frame)
            self._room -= picture.width * picture.height
            while self._room < 0 and next(iter(self._kept.values())).last_used < self._frame - 1:
                oldest = self._kept.popitem(last=False)[1].picture
                self._room += oldest.width * oldest.height
            return picture

    def __call__(self, make: Callable[[*Args], Surface]) -> Callable[[*Args], Surface]:
        @wraps(make)
        def fetch(*args: *Args) -> Surface:
            # If the first argument is a picture, the key refers to it weakly, so that it can be freed.
            parts: tuple[object, ...] = args
            key = (make, ref(parts[0]), parts[1:]) if isinstance(parts[0], Surface) else (make, parts)
            with self._lock:
                if kept := self._kept.get(key):
                    # The order matters only from one frame to the next.
                    if kept.last_used != self._frame:
                        kept.last_used = self._frame
                        self._kept.move_to_end(key)
                    return kept.picture
            return self._keep(key, make(*args))

        return fetch
