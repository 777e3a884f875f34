"""Pictures of every screen of the page: `uv run python -m tools.page.screens FOLDER`.

It writes one picture for each language, size and screen, and a contact sheet for each language and size.
"""

import argparse
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser

from game.wording.language import LANGUAGES
from tests.support.network import Served
from tests.support.phone import Phone, chromium
from tools.gallery.sheets import contact_sheet
from tools.page.scenes import Scene, scenes

SIZES = {
    "small": (320, 454),
    "medium": (375, 553),
    "large": (412, 840),
    "small-sideways": (568, 260),
    "large-sideways": (840, 380),
    "tablet": (820, 1100),
    "tablet-sideways": (860, 600),
    "wide": (1366, 720),
}
_SHEET_WIDTH = 2100
#: The stream gives one state and stays open, and whatever would pass after a second or more stays.
_REPLAY = """
const realFetch = fetch, realTimeout = setTimeout, [state, answers] = SCENE;
window.setTimeout = (job, wait) => (wait >= 1000 ? 0 : realTimeout(job, wait));
window.fetch = async (url, options) => {
  if (!url.startsWith("api/")) return realFetch(url, options);
  if (url !== "api/stream") return Response.json(answers[url.slice(4)] ?? {token: "replayed"});
  const line = new TextEncoder().encode(`data: ${JSON.stringify(state)}\\n\\n`);
  return new Response(new ReadableStream({start: (stream) => stream.enqueue(line)}));
};
"""
_FREEZE_RINGS = """for (const each of document.getAnimations())
  if (each.effect.target.matches("circle")) { each.pause(); each.currentTime = 900; }"""


def shoot(browser: Browser, link: str, language: str, scene: Scene, paths: dict[str, Path]) -> None:
    with Phone(browser, SIZES[next(iter(paths))], locale=language, reduced_motion="reduce") as phone:
        phone.page.add_init_script(_REPLAY.replace("SCENE", json.dumps([scene.state, scene.answers or {}])))
        phone.open(link)
        if scene.state:
            phone.join("Ada")
        phone.page.evaluate(_FREEZE_RINGS)
        for selector in filter(None, scene.taps.split(", ")):
            phone.tap(selector)
        for size, path in paths.items():
            phone.page.set_viewport_size({"width": SIZES[size][0], "height": SIZES[size][1]})
            phone.page.wait_for_function(
                "() => [...document.images].every(each => each.complete || !each.offsetParent)"
            )
            if scene.name == "refusal":
                # A notice is placed when it appears.
                phone.tap(scene.taps)
            phone.page.screenshot(path=path)


def _save_sheet(paths: list[Path], size: tuple[int, int], target: Path) -> None:
    width = size[0] // 2 if size[0] > 800 and size[1] > 500 else size[0]
    contact_sheet([Image.open(path) for path in paths], _SHEET_WIDTH // width, width).save(target)


def main() -> None:
    parser = argparse.ArgumentParser(description="Take pictures of every screen of the page for phones.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--languages", nargs="+", choices=LANGUAGES, default=list(LANGUAGES))
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--screens", nargs="+", metavar="NAME", help="default: all")
    asked = parser.parse_args()
    asked.folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as home, Served(Path(home)) as table, chromium() as browser:
        for language in asked.languages:
            taken = []
            for scene in list(scenes(language)):
                if not asked.screens or scene.name in asked.screens:
                    taken.append(
                        {size: asked.folder / f"{language}-{size}-{scene.name}.png" for size in asked.sizes}
                    )
                    shoot(browser, table.url, language, scene, taken[-1])
            for size in asked.sizes if taken else ():
                _save_sheet(
                    [paths[size] for paths in taken], SIZES[size], asked.folder / f"{language}-{size}.png"
                )


if __name__ == "__main__":
    main()
