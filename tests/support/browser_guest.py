"""A guest in a real browser, at the table of an installed game."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tests.support.phone import Phone, chromium

#: Seconds. Generous, since the game may run under an emulator.
_PATIENCE = 180


@contextmanager
def seated_phone(url: str) -> Iterator[Phone]:
    with chromium() as browser, Phone(browser) as phone:
        yield phone.open(url).join("Ada")


def play_until(phone: Phone, done: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not done():
        if time.monotonic() > deadline:
            raise TimeoutError(f"the browser played in vain for {what}; it sent {phone.sent}")
        if phone.stage != "playing" or not phone.act():
            phone.page.wait_for_timeout(100)


def play_a_round(phone: Phone) -> None:
    play_until(phone, lambda: phone.stage in ("round_over", "match_over"), "the end of the round")
    assert any(" play " in move for move in phone.sent), f"the browser played no card: {phone.sent}"
    assert any(phone.scores), "the result shows no points"


def visit_in_a_browser(url: str) -> None:
    with seated_phone(url) as phone:
        play_a_round(phone)
