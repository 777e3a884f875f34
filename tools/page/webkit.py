"""Plays a match on the page in WebKit, Safari's engine: `xvfb-run uv run python -m tools.page.webkit FOLDER`.

Needs Debian's webkit2gtk-driver. It leaves a picture of each step in the folder.
"""

import base64
import json
import socket
import subprocess
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tests.support.network import Script, Served

_POSITION = {
    "rules": {"target": 50},
    "players": [{}, {}],
    "start": {"hands": ["RS RS RR W G1", "B3 B4 W4 YS Y7"], "discard": "R5", "draw": "Y1 Y2 Y3"},
}
_SHOWS_AT_REST = """return document.querySelector(arguments[0])?.offsetWidth > 0
  && !document.body.matches(".unsettled, .moving")
  && document.getAnimations().every((each) => each.effect.getComputedTiming().endTime > 2000)"""
_RECORD_ERRORS = "window.errors = []; addEventListener('error', (event) => errors.push(event.message));"


def _wait(what: str, holds: Callable[[], object]) -> None:
    for _ in range(200):
        with suppress(ConnectionError):
            if holds():
                return
        time.sleep(0.1)
    raise SystemExit(f"WebKit never got to: {what}")


class WebKit:
    """The few WebDriver commands that the match needs."""

    def __init__(self, port: int) -> None:
        self._port, self._session = port, ""
        _wait("its driver", lambda: self.send("GET", "/status"))
        self._session = "/session/" + self.send("POST", "/session", capabilities={})["sessionId"]

    def send(self, method: str, path: str, **body: object) -> Any:
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=60)) as connection:
            connection.request(method, self._session + path, json.dumps(body) if method == "POST" else None)
            response = connection.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise SystemExit(f"WebKit refused {path}: {value}")
        return value

    def run(self, script: str, *arguments: object) -> Any:
        return self.send("POST", "/execute/sync", script=script, args=arguments)

    def wait_for(self, selector: str) -> None:
        _wait(selector, lambda: self.run(_SHOWS_AT_REST, selector))

    def press(self, selector: str, rise: int = 0) -> None:
        """Click a control, or drag it up by `rise` pixels."""
        self.wait_for(selector)
        box = self.run(
            "return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()", selector
        )
        x, y = round(box["x"] + 25), round(box["y"] + 25)
        start, *path = ({"type": "pointerMove", "x": x, "y": y - rise * step // 3} for step in range(4))
        actions = [start, {"type": "pointerDown", "button": 0}, *path, {"type": "pointerUp", "button": 0}]
        self.send("POST", "/actions", actions=[{"type": "pointer", "id": "mouse", "actions": actions}])

    def shoot(self, selector: str, path: Path) -> None:
        self.wait_for(selector)
        time.sleep(0.5)
        path.write_bytes(base64.b64decode(self.send("GET", "/screenshot")))


@contextmanager
def _webkit() -> Iterator[WebKit]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen(["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]) as driver:
        try:
            browser = WebKit(port)
            try:
                yield browser
            finally:
                browser.send("DELETE", "")
        finally:
            driver.terminate()


def play(browser: WebKit, table: Served, folder: Path) -> None:
    browser.send("POST", "/window/rect", width=400, height=800)
    browser.send("POST", "/url", url=table.url)
    browser.shoot("[data-stage=join]", folder / "1-join.png")
    browser.run("document.getElementById('name').value = 'Ada'")
    browser.press("#sit")
    browser.shoot("[data-stage=lobby]", folder / "2-lobby.png")
    other = Script(table.link).join("Bo")
    browser.send("POST", "/refresh")
    browser.run(_RECORD_ERRORS)
    browser.shoot(".held.playable", folder / "3-table.png")
    for card, rise in (("RS", 0), ("RS", 120), ("RR", 0)):
        browser.press(f".held.playable[data-card={card}]", rise)
    browser.press(".held.playable[data-card=W]")
    browser.shoot("#picker:not([hidden])", folder / "4-picker.png")
    browser.press("#uno")
    browser.press(".choice[data-color=G]")
    other.until(lambda state: "1 draw" in state["legal"])
    other.move("1 draw")
    other.until(lambda state: "1 pass" in state["legal"])
    other.move("1 pass")
    browser.press("#table [data-opens=menu]")
    browser.press("#menu [lang=fa]")
    browser.shoot("[dir=rtl]", folder / "5-menu.png")
    browser.press("#menu .close")
    browser.press(".held.playable")
    browser.shoot("[data-stage=match_over]", folder / "6-result.png")
    other.post("ready")
    browser.press("#ready")
    browser.shoot("[data-stage=playing]", folder / "7-rematch.png")
    if errors := browser.run("return errors"):
        raise SystemExit(f"The page had errors: {errors}")
    print("Played to a rematch in", browser.run("return navigator.userAgent"))


def main() -> None:
    parser = ArgumentParser(description="Play a match on the page for phones in WebKit.")
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    with (
        TemporaryDirectory() as home,
        Served.with_record(Path(home), _POSITION) as table,
        _webkit() as browser,
    ):
        play(browser, table, folder)


if __name__ == "__main__":
    main()
