"""What the page for phones costs: its bytes, the time until it can be played, and the time to wake.

Needs Chromium. The network is slowed to that of a modest Wi-Fi, and every load starts with an empty cache.
The times leave out the 0.3 s in which nothing that has just appeared takes a tap.
"""

import statistics
from argparse import ArgumentParser
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from game.deck import DECKS
from game.records.cast import CAST
from game.rules import PRESETS
from game.wording.language import LANGUAGES
from tests.support.network import Script, Served
from tests.support.phone import SLEEPY_STREAMS, Phone, chromium

_WIFI = {"offline": False, "latency": 20, "downloadThroughput": 2_500_000, "uploadThroughput": 1_250_000}
#: Notes the first frame at which each thing holds, on the page's own clock.
_WATCH = """
window.marks = {};
performance.setResourceTimingBufferSize(1000);
window.mark = (name, holds) => {
  const look = () => (holds() ? (marks[name] = performance.now()) : requestAnimationFrame(look));
  look();
};
window.handShows = () => {
  const cards = [...document.querySelectorAll(".held img")];
  return cards.length > 0 && cards.every((card) => card.complete);
};
mark("form", () => document.body?.dataset.stage === "join");
mark("hand", handShows);
addEventListener("submit", () => (marks.joined = performance.now()));
const timeToPaint = (name) => ({ timeStamp }) =>
  requestAnimationFrame(() => setTimeout(() => (marks[name] ??= performance.now() - timeStamp)));
addEventListener("click", timeToPaint("tap"), true);
"""
_WAKE = """() => {
  const step = document.body.dataset.step;
  window.asleep = false;
  marks.woke = performance.now();
  document.dispatchEvent(new Event("visibilitychange"));
  mark("awake", () => document.body.dataset.step !== step && handShows());
}"""
_BYTES = """() => performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"""
_REQUESTS = """() => performance.getEntries()
  .filter((entry) => "transferSize" in entry && entry.startTime < marks.hand).length"""
_FETCHED_CARDS = """count => new Set(performance.getEntries().map((entry) => entry.name)
  .filter((name) => name.includes("/cards/") && !name.includes("back"))).size >= count"""
_MORE_SOUNDS = {
    "day_night": "nightfall daybreak skipall",
    "ruthless": "ten sweep lottery jackpot knockout danger skipall",
}
_FETCH_THE_REST = """async ([more, cast]) => {
  const sounds = "deal land slide shuffle skip reverse stack challenge call catch swap round win loss refuse";
  const art = cast.map((name) => `portraits/${name}`).concat("burst", "rays");
  const urls = `${sounds} ${more}`.trim().split(" ").map((name) => `sounds/${name}-0.mp3`);
  urls.push(...art.map((name) => `art/${name}.svg`));
  const fetched = performance.getEntries().map((entry) => entry.name);
  for (const url of urls) if (!fetched.some((name) => name.endsWith(url))) await (await fetch(url)).blob();
}"""


def _mark(phone: Phone, name: str) -> float:
    return float(phone.page.wait_for_function("name => marks[name]", arg=name, polling=100).json_value())


def measure(browser: Browser, language: str, rules: str) -> dict[str, float]:
    found: dict[str, float] = {}
    with (
        TemporaryDirectory() as home,
        Served(Path(home), "--seed", 1, "--rules", rules) as table,
        Phone(browser, locale=language) as phone,
    ):
        other, page = Script(table.link).join("Bo"), phone.page
        page.add_init_script(_WATCH + SLEEPY_STREAMS)
        session = phone.context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", _WIFI)
        phone.open(table.url)
        found["link to join form, ms"] = _mark(phone, "form")
        phone.join("Ada")
        found["Join to the hand, ms"] = _mark(phone, "hand") - _mark(phone, "joined")
        found["until playable, ms"] = sum(found.values())
        found["until playable, KB"] = page.evaluate(_BYTES) / 1000
        found["until playable, requests"] = page.evaluate(_REQUESTS)
        deck = other.listen()["deck"]
        faces = sum(len(side.faces) for side in DECKS[deck])
        page.wait_for_function(_FETCHED_CARDS, arg=faces, polling=500)
        page.evaluate(_FETCH_THE_REST, [_MORE_SOUNDS.get(deck, ""), list(CAST)])
        found["with every card, portrait and sound, KB"] = page.evaluate(_BYTES) / 1000

        while not other.listen()["legal"]:
            phone.act()
        page.evaluate("window.asleep = true")
        other.move(other.state["legal"][0])
        page.wait_for_timeout(200)
        page.evaluate(_WAKE)
        found["waking to the current hand, ms"] = _mark(phone, "awake") - _mark(phone, "woke")

        session.send("Network.clearBrowserCache")
        page.reload()
        found["reload to the hand, ms"] = _mark(phone, "hand")
        page.wait_for_function(_FETCHED_CARDS, arg=faces, polling=500)
        session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        # The first tap after a load also starts the sound, and the video that keeps the screen on.
        for which, card in (("first", ".held >> nth=0"), ("second", ".held >> nth=-1")):
            page.evaluate("delete marks.tap")
            phone.tap(card)
            found[f"slowed 4 times, the {which} tap, ms"] = _mark(phone, "tap")
        other.hang_up()
    return found


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--rules", choices=PRESETS, default="standard")
    asked = parser.parse_args()
    figures = defaultdict(list)
    with chromium() as browser:
        for _ in range(asked.runs):
            for name, value in measure(browser, asked.language, asked.rules).items():
                figures[name].append(value)
    print(f"{'':44}{'median':>8}{'worst':>8}")
    for name, values in figures.items():
        print(f"{name:44}{statistics.median(values):8.0f}{max(values):8.0f}")


if __name__ == "__main__":
    main()
