"""The page, in a browser that is held and tapped like a phone."""

import math
import re
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any, Self

from playwright.sync_api import Browser, BrowserType, CDPSession, ConsoleMessage, Locator, sync_playwright

#: A browser trusts `127.0.0.1` as it would a page with TLS. Under this name it is as wary as a real phone.
HOST_NAME = "table.test"
SMALL_PHONE = (320, 568)
PHONE = (390, 750)
#: An init script. While `window.asleep` is set, a stream dies as a sleeping phone's does: without a word.
SLEEPY_STREAMS = """
const read = ReadableStreamDefaultReader.prototype.read;
ReadableStreamDefaultReader.prototype.read = async function () {
  const part = await read.call(this);
  if (!window.asleep) return part;
  console.info("The stream has died.");
  return new Promise(() => {});
};
"""
_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
)
_PATIENCE_MS = 20_000
_KEYBOARD = (-1000, -1000)
#: The page ignores a quicker press on something new. These are seconds, and a spot is so many pixels wide.
_TIME_TO_AIM, _DOUBLE_TAP, _SPOT = 0.33, 0.92, 45
#: The middle of the part of a control that nothing covers, or null, with that part's width and height.
_FREE_PATCH = """element => {
  const box = element.getBoundingClientRect();
  const hits = (x, y) => element.contains(document.elementFromPoint(x, y));
  const run = (from, to, test) => {
    const found = [];
    for (let at = Math.ceil(from); at < to; at++) if (test(at)) found.push(at);
    return found;
  };
  const xs = run(box.left, box.right, x => hits(x, box.top + Math.min(24, box.height / 2)));
  if (!xs.length) return null;
  const x = xs[xs.length >> 1];
  const ys = run(box.top, box.bottom, y => hits(x, y));
  return {x, y: ys[ys.length >> 1], width: xs.length, height: ys.length};
}"""
_REVEAL = """element => {
  const hand = element.closest("#hand"), left = element.getBoundingClientRect().left;
  if (hand) hand.scrollLeft += left - hand.getBoundingClientRect().left - hand.clientWidth / 3;
  if (hand) hand.dispatchEvent(new Event("scroll"));
  else if (element.closest("#choices, .sheet, .list, .entrance")) element.scrollIntoView({block: "nearest"});
}"""
_STILL = """() => !document.body.matches(".moving") && !document.getAnimations().some(
  each => each.effect.target.matches(".held, .panel") && each.playState === "running")"""
#: A hand that has been flung glides on after the finger has left it.
_GLIDING_ENDS = """async () => {
  const hand = document.getElementById("hand");
  for (let still = 0, before; still < 12; before = hand.scrollLeft) {
    await new Promise(requestAnimationFrame);
    still = hand.scrollLeft === before ? still + 1 : 0;
  }
}"""
#: Watches a control for as long as a person needs to aim, and gives its free patch, or null if it has none.
_WATCHED_PATCH = f"""async element => {{
  let seen, since;
  for (;;) {{
    const patch = element?.isConnected ? ({_FREE_PATCH})(element) : null;
    const sight = patch && [patch.x, patch.y, element.dataset.means].join();
    if (sight !== seen || element.querySelector(".turning")) [seen, since] = [sight, performance.now()];
    if (!patch || performance.now() - since > {1000 * _TIME_TO_AIM}) return patch;
    await new Promise(done => setTimeout(done, 50));
  }}
}}"""


def launch(engine: BrowserType, program: str, reaches: str) -> Browser:
    """Start a Chromium that can resolve no name but `HOST_NAME`, and no address but `reaches`."""
    path = shutil.which(program)
    assert path, "These tests need the chromium package."
    names = f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE {reaches}"
    return engine.launch(executable_path=path, args=(*_FLAGS, names))


@contextmanager
def chromium(program: str = "chromium", reaches: str = "127.0.0.1") -> Iterator[Browser]:
    """The system's Chromium. A second one is made with `launch`, from this one's `browser_type`."""
    with sync_playwright() as playwright, launch(playwright.chromium, program, reaches) as browser:
        yield browser


class Phone:
    """One browser profile with a touch screen. Leaving its `with` block checks that the page had no error."""

    def __init__(self, browser: Browser, size: tuple[int, int] = PHONE, **options: Any) -> None:
        """`options` go to Playwright's `new_context`, as in `locale="fa-IR"`."""
        settings: dict[str, Any] = {"has_touch": True, "is_mobile": True, "locale": "en-US"} | options
        self.context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **settings)
        self.context.set_default_timeout(_PATIENCE_MS)
        self.page = self.context.new_page()
        self.errors: list[str] = []
        #: Every move that the page has posted.
        self.sent: list[str] = []
        self._presses: list[tuple[float, tuple[float, float]]] = []
        self._touch = settings["has_touch"]
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._logged)
        self.page.on(
            "request",
            lambda request: (
                self.sent.append((request.post_data_json or {})["move"])
                if request.url.endswith("/api/move")
                else None
            ),
        )

    def _logged(self, message: ConsoleMessage) -> None:
        # The browser logs each refusal and each broken connection, which the page deals with.
        is_down = "net::ERR_" in message.text or "status of 502" in message.text
        expected = is_down or "/api/" in message.location["url"]
        if message.type == "error" and not expected:
            self.errors.append(f"{message.text} ({message.location['url']})")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        self.context.close()
        assert kind or not self.errors, self.errors

    def open(self, link: str) -> Self:
        self.page.goto(link.replace("//127.0.0.1", f"//{HOST_NAME}"))
        self.page.wait_for_selector("body[data-stage]", state="attached")
        return self

    def join(self, name: str, watch: bool = False) -> Self:
        self.page.fill("#name", name)
        self.tap("#watch" if watch else "#sit")
        self.wait_for("lobby", "playing", "round_over", "match_over", "closed")
        return self

    @property
    def stage(self) -> str:
        """`front`, `join`, `outside`, `closed`, `failed`, or the stage that the screen shows."""
        return self.page.get_attribute("body", "data-stage") or ""

    def wait_for(self, *stages: str) -> None:
        self.page.wait_for_selector(
            ", ".join(f"body[data-stage={each}]" for each in stages), state="attached"
        )

    @property
    def scores(self) -> list[int]:
        """By seat, as the screen prints them. The result of a match has words in their place."""
        found = self.page.locator(".screen:not([hidden]) [data-seat]").evaluate_all(
            """rows => rows.map(row =>
                [+row.dataset.seat, row.querySelector('.total, .score')?.textContent ?? row.dataset.score])"""
        )
        return [int("".join(filter(str.isdecimal, text))) for _, text in sorted(found)]

    @property
    def hand(self) -> list[str]:
        cards: list[str] = self.page.locator(".held").evaluate_all(
            "all => all.map(each => each.dataset.card)"
        )
        return cards

    def card(self, card: str) -> Locator:
        return self.page.locator(f".held[data-card={card}]").first

    def settle(self) -> None:
        """Wait until no move is on its way, and the cards and sheets have come to rest."""
        # The page hears of any scrolling with the next frame.
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        self.page.wait_for_function(_STILL)

    def patch(self, target: str | Locator) -> dict[str, float]:
        """Where a thumb can hit the control, once it has been scrolled into view."""
        control = self.page.locator(target).first if isinstance(target, str) else target
        control.wait_for()
        control.evaluate(_REVEAL)
        self.settle()
        found: dict[str, float] | None = control.evaluate(_WATCHED_PATCH)
        assert found, f"{target} is covered"
        return found

    def patches(self, selector: str) -> list[dict[str, float]]:
        """The same for each of many controls, without waiting for any."""
        measure = f"all => all.map(each => (({_REVEAL})(each), ({_FREE_PATCH})(each)))"
        found: list[dict[str, float]] = self.page.locator(selector).evaluate_all(measure)
        return found

    def tap(self, target: str | Locator) -> None:
        self.tap_at(*self.aim(target))

    def aim(self, target: str | Locator) -> tuple[float, float]:
        """A point on the control, once a touch there is no longer the second half of a double tap."""
        patch = self.patch(target)
        self._pause_at((patch["x"], patch["y"]))
        return patch["x"], patch["y"]

    def _pause_at(self, point: tuple[float, float], least: float = 0) -> None:
        ends = [when + _DOUBLE_TAP for when, spot in self._presses if math.dist(spot, point) < _SPOT]
        self.page.wait_for_timeout(1000 * max([least, *(end - time.time() for end in ends)]))

    def press(self, *names: str) -> None:
        """Tap one control after another, each by the words on it. A sheet comes before what it covers."""
        for name in names:
            self.settle()
            sheet = self.page.locator(".sheet:visible")
            buttons = (sheet if sheet.count() else self.page).locator("button:visible")
            words = re.compile(f"^{re.escape(name)}$")
            written = buttons.filter(has=self.page.get_by_text(words)).or_(buttons.filter(has_text=words))
            self.tap(written.or_(buttons.and_(self.page.get_by_label(words))).first)

    def tap_at(self, x: float, y: float) -> None:
        (self.page.touchscreen.tap if self._touch else self.page.mouse.click)(x, y)
        self._presses.append((time.time(), (x, y)))

    def keys(self, *keys: str) -> None:
        """Press one key after another, each once the focus has been seen to rest."""
        for key in keys:
            self.settle()
            if key == "Enter":
                self._pause_at(_KEYBOARD, _TIME_TO_AIM)
            self.page.keyboard.press(key)
            if key == "Enter":
                self._presses.append((time.time(), _KEYBOARD))

    @cached_property
    def devtools(self) -> CDPSession:
        return self.context.new_cdp_session(self.page)

    def touch(self, kind: str, *point: float, when: float | None = None) -> None:
        """Send a `Start`, `Move` or `End`. With `when`, it has that time however busy this computer is."""
        event = {"type": f"touch{kind}", "touchPoints": [{"x": point[0], "y": point[1]}] if point else []}
        if point:
            self._presses.append((when or time.time(), (point[0], point[1])))
        self.devtools.send("Input.dispatchTouchEvent", event | ({"timestamp": when} if when else {}))

    def trace(self, points: Sequence[tuple[float, float]]) -> None:
        """Draw a finger through the points in a fifth of a second."""
        start = time.time()
        for index, point in enumerate(points):
            self.touch("Move" if index else "Start", *point, when=start + 0.2 * index / len(points))
        self.touch("End", when=start + 0.2)

    def swipe(self, target: str | Locator, right: float, down: float) -> None:
        x, y = self.aim(target)
        self.trace([(x + right * step / 8, y + down * step / 8) for step in range(9)])
        self.page.evaluate(_GLIDING_ENDS)

    def moves_so_far(self) -> list[str]:
        """`sent`, once a request that was made after everything else has been answered."""
        with self.page.expect_response("**/words/en.json"):
            self.page.evaluate("void fetch('words/en.json', {cache: 'no-store'})")
        return self.sent

    def act(self, rematch: bool = False, plays: bool = True) -> bool:
        """Make one move, or press Next round. It returns False at once if there is nothing to do.

        It calls UNO when it can, plays the first card that fits, and never catches or challenges.
        Without `plays` it only takes cards.
        """
        if self.stage in ("round_over", "match_over"):
            if not self._shows("#ready") or (self.stage == "match_over" and not rematch):
                return False
            with self.page.expect_response("**/api/ready"):
                self.tap("#ready")
            return True
        controls = (
            ".choice",
            "#play-chosen",
            "#uno[aria-disabled=false]",
            *[".held.playable"] * plays,
            "#offers button:not([data-action=challenge])",
        )
        if not any(map(self._shows, controls)):
            return False
        # Another seat may move at any moment, so each control is found and measured in one go.
        for selector in controls:
            shown = self.page.locator(f"{selector}:visible")
            if not shown.count():
                continue
            shown.evaluate_all(f"all => all[0] && ({_REVEAL})(all[0])")
            self.settle()
            if patch := shown.evaluate_all(f"all => ({_WATCHED_PATCH})(all[0])"):
                self._pause_at((patch["x"], patch["y"]))
                self.tap_at(patch["x"], patch["y"])
                self.settle()
                if selector != ".choice" and self._shows(".choice"):
                    self.act()
                return True
        return False

    def _shows(self, selector: str) -> bool:
        return self.page.locator(f"{selector}:visible").count() > 0
