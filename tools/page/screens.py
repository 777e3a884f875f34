"""Pictures of every screen of the page: `uv run python -m tools.page.screens FOLDER`.

It writes one picture for each language, size and screen, and a contact sheet for each language and size.
It also prints the faults that the sweep finds.
"""

import argparse
from collections import defaultdict
from pathlib import Path

from PIL import Image

from game.wording.language import LANGUAGES
from tests.support.phone import chromium
from tools.gallery.sheets import contact_sheet
from tools.page.scenes import scenes
from tools.page.sweep import SIZES, sweeping

_SHEET_WIDTH, _WIDEST_PICTURE = 2100, 680
_LOADED = "() => [...document.images].every(each => each.complete || !each.offsetParent)"


def _save_sheet(paths: list[Path], target: Path) -> None:
    pictures: list[Image.Image] = [Image.open(path) for path in paths]
    width = min(pictures[0].width, _WIDEST_PICTURE)
    contact_sheet(pictures, _SHEET_WIDTH // width, width).save(target)


def main() -> None:
    parser = argparse.ArgumentParser(description="Take pictures of every screen of the page for phones.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--languages", nargs="+", choices=LANGUAGES, default=list(LANGUAGES))
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--screens", nargs="+", metavar="NAME", help="default: all")
    asked = parser.parse_args()
    asked.folder.mkdir(parents=True, exist_ok=True)
    sheets: dict[str, list[Path]] = defaultdict(list)
    with chromium() as browser:
        for language in asked.languages:
            wanted = [each for each in scenes(language) if not asked.screens or each.name in asked.screens]
            with sweeping(browser, language, painted=True) as sweep:
                for scene in wanted:
                    for view in sweep.views(scene, asked.sizes):
                        path = asked.folder / f"{language}-{view}-{scene.name}.png"
                        sweep.page.wait_for_function(_LOADED)
                        sweep.page.screenshot(path=path)
                        sheets[f"{language}-{view}"].append(path)
                        for fault in sweep.faults():
                            print(f"{path.stem}: {fault}")
    for name, paths in sheets.items():
        _save_sheet(paths, asked.folder / f"{name}.png")


if __name__ == "__main__":
    main()
