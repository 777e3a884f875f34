"""Shows one scene after another on one page, at every size, and finds the faults in its layout."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from tests.support.network import Served
from tests.support.phone import Phone
from tools.page.scenes import Scene

#: The phones' sizes are what their browsers leave for a page while the bars show.
SIZES = {
    "small": (320, 454),
    "medium": (375, 553),
    "large": (390, 664),
    "sideways": (568, 260),
    "tablet": (768, 954),
    "television": (1920, 1080),
}
#: What the browsers of other televisions report. Only the shared table is swept at these.
_TELEVISIONS = {"television-720": (1280, 720), "television-540": (960, 540)}
_FAULTS = Path(__file__).with_name("faults.js").read_text(encoding="utf-8")
#: The stream gives one state and stays open, and whatever would pass after a second or more stays.
_REPLAY = """{
const realFetch = fetch, realTimeout = setTimeout;
const [state, answers, code, stored] = JSON.parse(sessionStorage.scene ?? '[null, {}, "K7MXP4", {}]');
history.replaceState(null, "", `/#${code}`);
localStorage.clear();
for (const key in stored) localStorage[`down-to-one:${key}`] = stored[key];
if (state) localStorage[`down-to-one:token:/${code}`] = "replayed";
window.setTimeout = (job, wait) => (wait >= 1000 ? 0 : realTimeout(job, wait));
window.fetch = async (url, options) => {
  if (!url.startsWith("api/")) return realFetch(url, options);
  const name = url.slice(4);
  if (name !== "stream") return Response.json(name in answers ? answers[name] : {token: "replayed"});
  const line = new TextEncoder().encode(`data: ${JSON.stringify(state)}\\n\\n`);
  return new Response(new ReadableStream({start: (stream) => stream.enqueue(line)}));
};
}"""
#: Painting takes most of the time, and changes no box.
_UNPAINTED = """{
const sheet = new CSSStyleSheet();
sheet.replaceSync(`*, ::before, ::after { background: none !important; box-shadow: none !important;
  filter: none !important; object-position: -9999px !important }`);
document.adoptedStyleSheets = [sheet];
}"""
_FREEZE_RINGS = """for (const each of document.getAnimations())
  if (each.effect.target.matches("circle")) { each.pause(); each.currentTime = 900; }"""
#: What follows a size does so within one frame.
_SET_SIZE = """async larger => {
  document.documentElement.classList.toggle("larger", larger);
  await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
  await document.fonts.ready;
}"""


class Sweep:
    def __init__(self, phone: Phone) -> None:
        self.phone, self.page = phone, phone.page

    def show(self, scene: Scene) -> None:
        self.resize("large")
        replayed = [scene.state, scene.answers or {}, scene.code, scene.stored or {}]
        self.page.evaluate("scene => { sessionStorage.scene = scene }", json.dumps(replayed))
        self.page.reload()
        self.page.wait_for_selector("body[data-stage]", state="attached")
        self.page.evaluate(_FREEZE_RINGS)
        for selector in filter(None, scene.taps.split(", ")):
            self.phone.tap(selector)

    def resize(self, size: str, larger: bool = False) -> None:
        width, height = (SIZES | _TELEVISIONS)[size]
        if self.page.viewport_size != {"width": width, "height": height}:
            self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate(_SET_SIZE, larger)

    def faults(self) -> list[str]:
        """Return what is wrong with the page as it stands."""
        found: list[str] = self.page.evaluate(_FAULTS)
        return found

    def views(self, scene: Scene, sizes: Iterable[str] = SIZES) -> Iterator[str]:
        """Show the scene at each size, with usual and with larger text, and yield the name of each view."""
        self.show(scene)
        more = _TELEVISIONS if scene.name.startswith("television") and sizes is SIZES else ()
        for size in (*sizes, *more):
            for larger in (False, True):
                self.resize(size, larger)
                yield f"{size}-larger" if larger else size


@contextmanager
def sweeping(browser: Browser, language: str, painted: bool = False) -> Iterator[Sweep]:
    with (
        TemporaryDirectory() as home,
        Served(Path(home)) as table,
        Phone(browser, locale=language, reduced_motion="reduce") as phone,
    ):
        phone.page.add_init_script(_REPLAY if painted else _REPLAY + _UNPAINTED)
        yield Sweep(phone.open(table.url))
