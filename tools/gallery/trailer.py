"""The README's pictures, from real play."""

from pathlib import Path

import pygame
from PIL import Image

from game.moves import Action
from tests.support.driver import Driver
from tests.support.screens.catalogue import SCREENS

_RATE, _SECONDS = 20, 14


def _image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def still(game: Driver, folder: Path) -> None:
    SCREENS["drag"](game, 4)
    _image(game.screenshot()).save(folder / "table.webp", quality=88)


def film(game: Driver, folder: Path) -> None:
    """A seeded match from its deal on, with every move of the player's made by the pointer."""
    frames: list[Image.Image] = []
    game.frame = 1 / _RATE
    game.press("play")
    game.until(lambda: game.table.stage.hand)
    game.after_frame = lambda: frames.append(_image(game.screenshot()))
    while len(frames) < _RATE * _SECONDS:
        game.settle()
        if game.scene is game.table and (plays := game.view.moves(Action.PLAY)):
            game.glide(game.corner(str(plays[0].card)), 5)
        game.wait(0.4)
        game.take_turn()
    first, *rest = frames[: _RATE * _SECONDS]
    first.save(folder / "play.webp", save_all=True, append_images=rest, duration=1000 // _RATE, quality=60)
