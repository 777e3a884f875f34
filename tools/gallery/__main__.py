"""Writes a contact sheet of the screens for each window and table size, and a strip for each animation."""

from argparse import ArgumentParser
from pathlib import Path

from game.wording.language import LANGUAGES
from tests.support.screens.catalogue import SCREENS
from tools.gallery.animations import ANIMATIONS
from tools.gallery.readme import PICTURES
from tools.gallery.sheets import contact_sheet
from tools.gallery.window import launched, picture_of

SIZES = {"small": (960, 540), "1080p": (1920, 1080), "4x3": (1280, 960), "21x9": (2520, 1080)}
#: The number of frames in an animation's strip.
_STRIP = 8
_QUALITY = 85


def _screens(out: Path, names: list[str], size: str, seats: int, **settings: object) -> None:
    pictures = []
    for name in names:
        with launched(SIZES[size], 1, **settings) as game:
            SCREENS[name](game, seats)
            pictures.append(picture_of(game))
            pictures[-1].save(out / f"{name}-{size}-{seats}.jpg", quality=_QUALITY)
            for text in game.app.canvas.overflows:
                print(f"{name}, {size}, {seats} seats: too large for its box: {text}")
    contact_sheet(pictures, 3, 640).save(out / f"all-{size}-{seats}.jpg", quality=_QUALITY)


def _strip(out: Path, name: str, **settings: object) -> None:
    script, seconds = ANIMATIONS[name]
    with launched(SIZES["small"], 1, **settings) as game:
        game.frame = 1 / 60
        script(game)
        pictures = []
        for _ in range(_STRIP):
            game.wait(seconds / _STRIP)
            pictures.append(picture_of(game))
        contact_sheet(pictures, _STRIP // 2, 480).save(out / f"strip-{name}.jpg", quality=_QUALITY)


def main() -> None:
    parser = ArgumentParser("python -m tools.gallery", description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("build/gallery"))
    parser.add_argument("--screens", nargs="*", choices=SCREENS, default=list(SCREENS))
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--seats", nargs="+", type=int, default=[2, 4, 10])
    parser.add_argument("--animations", nargs="*", choices=ANIMATIONS, default=list(ANIMATIONS))
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--text-size", type=int, choices=(100, 125, 150), default=100)
    parser.add_argument(
        "--readme",
        nargs="*",
        choices=PICTURES,
        help="only renew these pictures in docs/images, or all of them",
    )
    options = parser.parse_args()
    if options.readme is not None:
        for name in options.readme or PICTURES:
            PICTURES[name](Path("docs/images", f"{name}.webp"))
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
