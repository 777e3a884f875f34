"""The installed game as a host on loopback, for a script and for a real browser."""

import json
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PureWindowsPath

from playwright.sync_api import Error as BrowserError

from game.store import Store, read_record
from installers.project import CONSOLE_NAME, NAME
from tests.support.browser_guest import play_a_round, play_until, seated_phone
from tools import try_serve
from tools.windows.checking import CheckError, require, wait_for
from tools.windows.playing import DATA, MATCH, close_game, open_menu, press_continue
from tools.windows.wine import Wine

#: So many moves does the browser make at the window's table.
_MOVES = 3


def serve_a_script(wine: Wine, installed: PureWindowsPath, results: Path) -> None:
    with _as_a_step(wine), _served(wine, installed, results / "serve.txt") as url:
        try_serve.visit(url)


def host_a_browser(wine: Wine, installed: PureWindowsPath, results: Path) -> None:
    """The console program hosts the first round. It is killed, and the window goes on with the second.

    The browser has to load the page again after the window's table has had connections reset.
    The window listens on every interface, but Wine's network has none except loopback.
    """
    with _as_a_step(wine), ExitStack() as browser:
        with _served(wine, installed, results / "serve-browser.txt") as url:
            phone = browser.enter_context(seated_phone(url))
            play_a_round(phone)
            phone.act()
            phone.wait_for("playing")
        match = Store(wine.file(DATA)).latest_match_path()
        require(match and match != wine.file(MATCH), "the served match was not saved")

        def own_moves() -> int:
            assert match
            return sum(move.startswith("0 ") for moves in read_record(match).rounds for move in moves)

        before = own_moves()
        try:
            press_continue(wine, open_menu(wine, installed / f"{NAME}.exe"))
            play_until(phone, lambda: own_moves() > before, "a move at the window's table")
            try_serve.reset_connections(url)
            phone.page.reload()
            play_until(phone, lambda: own_moves() >= before + _MOVES, "moves after the resets")
        finally:
            wine.screen.picture().save(results / "hosting-window.png")
            phone.page.screenshot(path=results / "hosting-browser.png")
        close_game(wine)


@contextmanager
def _as_a_step(wine: Wine) -> Iterator[None]:
    """A guest's failure fails the trial. The match is removed, or Continue would open it later on."""
    matches = wine.file(MATCH).parent
    earlier = set(matches.iterdir())
    try:
        yield
    except (try_serve.ServeError, BrowserError, AssertionError, OSError, ValueError) as error:
        raise CheckError(f"hosting: {error}") from error
    for path in set(matches.iterdir()) - earlier:
        path.unlink()


@contextmanager
def _served(wine: Wine, installed: PureWindowsPath, log: Path) -> Iterator[str]:
    """Gives the link of a table that the console program serves."""
    with log.open("wb") as output:
        server = wine.start(installed / f"{CONSOLE_NAME}.exe", *try_serve.ARGUMENTS, output=output)
    try:
        wait_for(lambda: log.read_bytes().endswith(b"\n"), f"the link that serve prints, in {log}")
        yield json.loads(log.read_bytes())["url"]
    finally:
        wine.run("taskkill", "/f", "/im", f"{CONSOLE_NAME}.exe")
        server.wait(60)
