"""The game's window, with no display and a data folder that lasts only as long as it does."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from tests.support.driver import Driver


@contextmanager
def launched(size: tuple[int, int], seed: int | None = 1, **settings: object) -> Iterator[Driver]:
    with TemporaryDirectory() as folder:
        game = Driver(Path(folder), size, seed)
        try:
            game.context.change_settings(**settings)
            game.frame = 0.1
            yield game
        finally:
            game.close()


def picture_of(game: Driver) -> Image.Image:
    surface = game.screenshot()
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
