"""Writes a contact sheet of the screens for each window and table size, and a strip for each animation."""

from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from pygame import Surface

from game.wording.language import LANGUAGES
from tests.support.driver import Driver
from tests.support.screens.catalogue import SCREENS
from tools.gallery import trailer
from tools.gallery.animations import ANIMATIONS

SIZES = {"small": (960, 540), "1080p": (1920, 1080), "4x3": (1280, 960), "21x9": (2520, 1080)}
_STRIP = 8


@contextmanager
def _launched(size: tuple[int, int], seed: int = 1, **settings: object) -> Iterator[Driver]:
    with TemporaryDirectory() as folder:
        game = Driver(Path(folder), size, seed)
        game.context.change_settings(**settings)
        game.frame = 0.1
        yield game
        game.close()


def _sheet(pictures: list[Surface], columns: int, width: int) -> Surface:
    height = width * pictures[0].height // pictures[0].width
    sheet = Surface((columns * (width + 6), -(-len(pictures) // columns) * (height + 6)))
    for index, picture in enumerate(pictures):
        row, column = divmod(index, columns)
        at = (column * (width + 6) + 3, row * (height + 6) + 3)
        sheet.blit(pygame.transform.smoothscale(picture, (width, height)), at)
    return sheet


def _screens(out: Path, names: list[str], size: str, seats: int, **settings: object) -> None:
    pictures = []
    for name in names:
        with _launched(SIZES[size], 1, **settings) as game:
            SCREENS[name](game, seats)
            pictures.append(game.screenshot())
            pygame.image.save(pictures[-1], out / f"{name}-{size}-{seats}.jpg")
            for text in game.app.canvas.overflows:
                print(f"{name}, {size}, {seats} seats: too large for its box: {text}")
    pygame.image.save(_sheet(pictures, 3, 640), out / f"all-{size}-{seats}.jpg")


def _strip(out: Path, name: str, **settings: object) -> None:
    script, seconds = ANIMATIONS[name]
    with _launched(SIZES["small"], 1, **settings) as game:
        game.frame = 1 / 60
        script(game)
        pictures = []
        for _ in range(_STRIP):
            game.wait(seconds / _STRIP)
            pictures.append(game.screenshot())
        pygame.image.save(_sheet(pictures, _STRIP // 2, 480), out / f"strip-{name}.jpg")


def main() -> None:
    parser = ArgumentParser("python -m tools.gallery", description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("build/gallery"))
    parser.add_argument("--screens", nargs="*", choices=SCREENS, default=list(SCREENS))
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--seats", nargs="+", type=int, default=[2, 4, 10])
    parser.add_argument("--animations", nargs="*", choices=ANIMATIONS, default=list(ANIMATIONS))
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--text-size", type=int, choices=(100, 125, 150), default=100)
    parser.add_argument("--readme", action="store_true", help="only renew the pictures in docs/images")
    options = parser.parse_args()
    if options.readme:
        with _launched((1440, 810)) as game:
            trailer.still(game, Path("docs/images"))
        with _launched(SIZES["small"], seed=20) as game:
            trailer.film(game, Path("docs/images"))
        return
    settings = {"language": options.language, "text_size": options.text_size}
    options.out.mkdir(parents=True, exist_ok=True)
    for size in options.sizes if options.screens else ():
        for seats in options.seats:
            _screens(options.out, options.screens, size, seats, **settings)
    for name in options.animations:
        _strip(options.out, name, **settings)


if __name__ == "__main__":
    main()
