"""A private X server, and the game as a real process with a real window on it."""

import os
import shutil
import struct
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from pygame import Vector2

from game.records.record import replay
from game.store import Store, read_record
from scenes.ui.canvas import Canvas
from tests.support.driver import Driver
from tests.support.xvfb import xvfb

#: Seconds. Generous, since only a failing test waits that long.
PATIENCE = 30
COMMAND = (sys.executable, "-m", "down_to_one")


def bare_environment(home):
    """No display, no SDL settings or language, no way into the checkout, and `home` for the player's data."""
    dropped = ("DISPLAY", "WAYLAND_", "SDL_", "XDG_", "PYTHONPATH", "VIRTUAL_ENV", "LANG")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(dropped)}
    kept["LANG"] = "C.UTF-8"
    return kept | {"XDG_DATA_HOME": str(home), "XDG_RUNTIME_DIR": str(home), "SDL_AUDIODRIVER": "dummy"}


class Desktop:
    """An Xvfb on a free display number, whose screen is a file in `folder`."""

    def __init__(self, folder):
        self._screen = folder / "Xvfb_screen0"
        self._server = ExitStack()
        self.display = self._server.enter_context(xvfb((1280, 720), "-fbdir", folder))

    def close(self):
        self._server.close()

    def xdotool(self, *words, check=True):
        return subprocess.run(
            ["xdotool", *map(str, words)],
            env=os.environ | {"DISPLAY": self.display},
            stdout=subprocess.PIPE,
            text=True,
            check=check,
            timeout=PATIENCE,
        ).stdout

    def screenshot(self):
        # An XWD file: a header, a color table, then four bytes a pixel.
        data = self._screen.read_bytes()
        header = struct.unpack_from(">25I", data)
        start, size = header[0] + 12 * header[19], header[4:6]
        pixels = bytearray(data[start : start + 4 * size[0] * size[1]])
        pixels[3::4] = b"\xff" * (size[0] * size[1])
        screen = pygame.Surface(size, depth=32)
        screen.blit(pygame.image.frombuffer(pixels, size, "BGRA"))
        return screen


class Game:
    """The game on a desktop, with `home` as its data and working folder. Places are in the game's units."""

    def __init__(self, desktop, home):
        self.desktop = desktop
        self.home = home
        self.store = Store(home / "down-to-one")
        self.store.root.mkdir()
        self.process = None
        self.rect = None
        self._log = home / "output.txt"

    def start(self, *command):
        environment = bare_environment(self.home) | {"DISPLAY": self.desktop.display}
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                list(map(str, command)), cwd=self.home, env=environment, stdout=log, stderr=log
            )
        search = ("search", "--onlyvisible", "--pid", self.process.pid)
        self.until(lambda: self.desktop.xdotool(*search, check=False), "a window")
        # SDL may replace its first window when it is asked for a surface.
        self.until(lambda: any(pygame.transform.average_color(self.desktop.screenshot())[:3]), "a picture")
        window = self.desktop.xdotool(*search).split()[0]
        lines = self.desktop.xdotool("getwindowgeometry", "--shell", window).split()
        geometry = dict(line.split("=") for line in lines)
        self.rect = pygame.Rect([int(geometry[name]) for name in ("X", "Y", "WIDTH", "HEIGHT")])
        self.scale = Canvas(self.rect.size).scale
        # There is no window manager to do it.
        self.desktop.xdotool("windowfocus", window)
        self.park()

    def stop(self, signal):
        """Send the signal, and return the exit status."""
        self.process.send_signal(signal)
        return self.process.wait(PATIENCE)

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8")

    @property
    def record(self):
        path = self.store.latest_match_path()
        return path and read_record(path)

    @property
    def match(self):
        return replay(self.record)

    def until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert self.process.poll() is None, f"the game ended before {what}:\n{self.output}"
            if time.monotonic() > deadline:
                picture = self.home / "timeout.png"
                pygame.image.save(self.desktop.screenshot(), picture)
                raise TimeoutError(f"still waiting for {what}; see {picture}\n{self.output}")
            time.sleep(0.05)
        return result

    @contextmanager
    def twin(self):
        """The game in this process, at the menu, on a copy of the data: it knows where things are."""
        with TemporaryDirectory() as folder:
            copy = Path(folder, "data")
            shutil.copytree(self.store.root, copy, ignore=shutil.ignore_patterns(".*"))
            twin = Driver(copy, self.rect.size)
            twin.frame = 0.1
            try:
                twin.settle()
                yield twin
            finally:
                twin.close()

    def screenshot(self):
        return self.desktop.screenshot().subsurface(self.rect)

    def scan(self):
        """What the QR code in the window says, if there is one."""
        picture = self.home / "screen.png"
        pygame.image.save(self.screenshot(), picture)
        command = ["zbarimg", "--quiet", "--raw", "--nodbus", picture]
        return subprocess.run(command, capture_output=True, text=True).stdout.strip()

    def shows(self, twin, area=None):
        """Whether the window looks like the twin's, within `area` or all over."""
        box = pygame.Rect([length * self.scale for length in area or twin.app.canvas.area])
        box = box.clip((0, 0), self.rect.size)
        real, expected = self.screenshot().subsurface(box), twin.screenshot().subsurface(box)
        alike = pygame.mask.from_threshold(real, (0, 0, 0), (24, 24, 24, 255), expected).count()
        return alike >= 0.998 * box.w * box.h

    def _move(self, at):
        pixel = Vector2(at) * self.scale + self.rect.topleft
        return "mousemove", round(pixel.x), round(pixel.y)

    def park(self):
        """Take the pointer off everything that would light up under it."""
        self.desktop.xdotool(*self._move((4, 4)))

    def click(self, at):
        self.desktop.xdotool(*self._move(at), "click", 1)
        self.park()

    def drag(self, start, end, steps=8):
        path = [Vector2(start).lerp(end, step / steps) for step in range(1, steps + 1)]
        glide = [word for at in path for word in ("sleep", 0.02, *self._move(at))]
        self.desktop.xdotool(*self._move(start), "mousedown", 1, *glide, "mouseup", 1)
        self.park()

    def key(self, name):
        self.desktop.xdotool("key", name)
