"""WebKit, which is Safari's engine, and Firefox, as Debian builds them. Playwright can drive neither."""

import base64
import json
import os
import shutil
import signal
import socket
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from tests.support.xvfb import xvfb

#: Seconds. The page ignores a tap on what has only just appeared, and a second tap soon after the first.
_PATIENCE, _BETWEEN_TAPS = 90, 1.5
#: A point near the start of a control at which nothing covers it, or null.
_FREE_POINT = """const control = document.querySelector(arguments[0]);
  if (!control) return null;
  control.scrollIntoView({block: "nearest"});
  const box = control.getBoundingClientRect(), y = Math.round(box.top + box.height / 2);
  for (let x = Math.round(box.left + 15); x < box.right; x += 5)
    if (control.contains(document.elementFromPoint(x, y))) return [x, y];
  return null;"""
_AT_REST = """return [...document.images].every((each) => each.complete || !each.offsetParent)
  && document.getAnimations().every((each) => each.effect.getComputedTiming().endTime > 2000
    || each.playState === "finished")"""
#: Each command's path in WebDriver, by its name in Marionette, which is Firefox's own form of WebDriver.
_PATHS = {
    "Navigate": "/url",
    "Refresh": "/refresh",
    "ExecuteScript": "/execute/sync",
    "PerformActions": "/actions",
    "SetWindowRect": "/window/rect",
    "TakeScreenshot": "/screenshot",
}
#: Marionette turns off updates and telemetry by itself. The rest is off here, or meets a dead proxy.
_FIREFOX_PREFERENCES = {
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


def _wait(holds: Callable[[], Any], seconds: float = _PATIENCE) -> Any:
    """Return the first answer that is true, or None when the time is up."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        with suppress(ConnectionRefusedError):
            if answer := holds():
                return answer
        time.sleep(0.1)
    return None


class Engine(ABC):
    @abstractmethod
    def send(self, command: str, **body: object) -> Any: ...

    def run(self, script: str, *arguments: object) -> Any:
        return self.send("ExecuteScript", script=script, args=arguments)

    def shows(self, selector: str) -> bool:
        return bool(self.run("return document.querySelector(arguments[0])?.offsetWidth", selector))

    def wait_for(self, selector: str) -> None:
        assert _wait(lambda: self.shows(selector)), f"{selector} never showed"

    def press(self, selector: str, until: str, rise: int = 0) -> None:
        """Click a control, or drag it up by `rise` pixels, and do so again until something else shows."""

        def try_once() -> bool:
            if not self.shows(until) and (point := self.run(_FREE_POINT, selector)):
                x, y = point
                start, *path = ({"type": "pointerMove", "x": x, "y": y - rise * n // 3} for n in range(4))
                down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
                mouse = {"type": "pointer", "id": "mouse", "actions": [start, down, *path, up]}
                self.send("PerformActions", actions=[mouse])
            return bool(_wait(lambda: self.shows(until), _BETWEEN_TAPS))

        assert _wait(try_once), f"{selector} never led to {until}"

    def shoot(self, path: Path) -> None:
        _wait(lambda: self.run(_AT_REST))
        path.write_bytes(base64.b64decode(self.send("TakeScreenshot")))


class _WebKit(Engine):
    def __init__(self, port: int) -> None:
        self._port = port
        assert _wait(lambda: self._ask("GET", "/status")), "WebKit's driver did not start"
        self._session = self._ask("POST", "/session", {"capabilities": {}})["sessionId"]

    def send(self, command: str, **body: object) -> Any:
        path = f"/session/{self._session}{_PATHS[command]}"
        return self._ask("GET", path) if command == "TakeScreenshot" else self._ask("POST", path, body)

    def _ask(self, method: str, path: str, body: object = None) -> Any:
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=_PATIENCE)) as connection:
            connection.request(method, path, None if body is None else json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value


class _Firefox(Engine):
    def __init__(self, connection: socket.socket) -> None:
        self._connection = connection
        self._receive()
        self.send("NewSession")

    def send(self, command: str, **body: object) -> Any:
        # Without a sandbox, a script sees the page's own variables.
        more = {"sandbox": None} if command == "ExecuteScript" else {}
        message = json.dumps([0, 0, f"WebDriver:{command}", body | more]).encode()
        self._connection.sendall(b"%d:%s" % (len(message), message))
        _, _, error, result = self._receive()
        assert not error, error
        return result.get("value")

    def _receive(self) -> Any:
        length = b""
        while (digit := self._connection.recv(1)).isdigit():
            length += digit
        with self._connection.makefile("rb") as stream:
            return json.loads(stream.read(int(length)))


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as free:
        return int(free.getsockname()[1])


@contextmanager
def _dead_proxy() -> Iterator[int]:
    """Gives a port that refuses every connection, and that nobody else can take meanwhile."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@contextmanager
def _running(package: str, command: list[str], home: Path, **variables: str) -> Iterator[None]:
    """Run a program with nothing of the user's session, and end it with all that it starts."""
    assert shutil.which(command[0]), f"These tests need the {package} package."
    variables |= {"HOME": str(home), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
    with subprocess.Popen(command, env=variables, start_new_session=True) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def webkit(home: Path) -> Iterator[Engine]:
    port = _free_port()
    command = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
    with xvfb((800, 900)) as display, _dead_proxy() as proxy:
        proxies = dict.fromkeys(("http_proxy", "https_proxy"), f"http://127.0.0.1:{proxy}")
        with _running("webkit2gtk-driver", command, home, DISPLAY=display, no_proxy="127.0.0.1", **proxies):
            yield _WebKit(port)


@contextmanager
def firefox(home: Path) -> Iterator[Engine]:
    port = _free_port()
    command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", str(home)]
    with _dead_proxy() as proxy:
        ports = {"marionette.port": port, "network.proxy.http_port": proxy, "network.proxy.ssl_port": proxy}
        lines = (f"user_pref({json.dumps(each)[1:-1]});\n" for each in (_FIREFOX_PREFERENCES | ports).items())
        (home / "user.js").write_text("".join(lines), encoding="utf-8")
        with _running("firefox-esr", command, home, MOZ_REMOTE_SETTINGS_DEVTOOLS="1"):
            connection = _wait(lambda: socket.create_connection(("127.0.0.1", port), _PATIENCE))
            assert connection, "Firefox did not start"
            with connection:
                yield _Firefox(connection)
