"""A clumsy player, who double-taps, pounces, swipes, sweeps, holds, turns the phone and loses the Wi-Fi."""

import math
import time
from pathlib import Path
from random import Random

from tests.support.phone import Phone

_AIMS = (
    ".choice, #play-chosen, #ready",
    ".held.playable",
    ".held.playable",
    "#offers button",
    "#draw-pile, #uno, .catch, .more-cards, #put-back, #picker-cancel",
    ".held",
)
_BOXES = """all => all.map(each => each.getBoundingClientRect().toJSON())
  .filter(box => box.width && box.left >= 0 && box.left + 40 < innerWidth)"""


class Monkey:
    """Make it before the page is opened. The seed fixes its choices, but not the clock."""

    def __init__(self, phone: Phone, seed: int) -> None:
        self._phone, self._page, self._random = phone, phone.page, Random(seed)
        self._spot = (100, 100)
        self._page.add_init_script(path=Path(__file__).with_name("observer.js"))

    def play(self, gestures: int, moves: int = 0) -> list[str]:
        """Make so many gestures, and go on until `moves` are sent. It stops at the first faults it finds."""
        kinds = [self._double_tap] * 6 + [self._pounce] * 5 + [self._tap, self._swipe] * 2
        kinds += [self._arc, self._hold, self._turn_the_phone, self._go_offline]
        bag: list[int] = []
        for count in range(gestures + 20 * moves):
            if count >= gestures and len(self._phone.sent) >= moves:
                break
            bag = bag or self._random.sample(range(len(kinds)), len(kinds))
            if self._page.locator(".sheet:visible").count():
                self._page.keyboard.press("Escape")
            self._aim()
            kinds[bag.pop()]()
            if faults := self._page.evaluate("observer.faults"):
                return list(faults)
        return []

    def _aim(self, first: tuple[str, ...] = ()) -> None:
        pressing = _AIMS[:1] if self._random.random() < 0.7 else ()
        for selector in (*pressing, *first, *self._random.sample(_AIMS, len(_AIMS))):
            if boxes := self._page.locator(selector).evaluate_all(_BOXES):
                box = self._random.choice(boxes)
                across, down = self._random.uniform(0.1, 0.7), self._random.uniform(0.1, 0.7)
                self._spot = round(box["x"] + across * box["width"]), round(box["y"] + down * box["height"])
                break
        self._page.evaluate("([x, y]) => observer.watch(x, y)", self._spot)

    def _wait(self, least: int, most: int) -> None:
        self._page.wait_for_timeout(self._random.uniform(least, most))

    def _begin(self, gesture: str) -> None:
        self._page.evaluate("gesture => { observer.gesture = gesture; }", gesture)

    def _tap(self) -> None:
        self._begin("tap")
        self._phone.tap_at(*self._spot)

    def _double_tap(self) -> None:
        self._wait(0, 400)
        self._tap()
        self._wait(100, 900)
        self._phone.tap_at(*self._spot)

    def _pounce(self) -> None:
        """Tap one control, and then whatever comes to another spot, sooner than anybody could aim at it."""
        other = self._spot
        self._aim((".held.playable", "#offers button"))
        self._wait(300, 400)
        self._tap()
        self._page.evaluate("([x, y]) => observer.watch(x, y)", other)
        came = self._page.evaluate("observer.lurk(1000)")
        self._wait(100, 200)
        when = min(time.time(), came + self._random.uniform(0.1, 0.28))
        self._phone.touch("Start", *other, when=when)
        self._phone.touch("End", when=when)

    def _swipe(self) -> None:
        self._begin("swipe")
        x, y = self._spot
        self._phone.trace([(x, y - 20 * step) for step in range(5)])

    def _arc(self) -> None:
        """A thumb sets off upwards and bends over to one side."""
        self._begin("arc")
        (x, y), radius = self._spot, self._random.uniform(60, 110)
        side = radius if x < 160 else -radius
        angles = [step * math.pi / 12 for step in range(8)]
        self._phone.trace([(x + side * (1 - math.cos(a)), y - radius * math.sin(a)) for a in angles])

    def _hold(self) -> None:
        self._begin("hold")
        self._phone.touch("Start", *self._spot)
        self._wait(550, 900)
        self._phone.touch("End")

    def _turn_the_phone(self) -> None:
        size = self._page.viewport_size
        assert size
        self._page.set_viewport_size({"width": size["height"], "height": size["width"]})
        self._aim()
        self._tap()

    def _go_offline(self) -> None:
        self._phone.context.set_offline(True)
        self._double_tap()
        self._phone.context.set_offline(False)
        self._tap()
