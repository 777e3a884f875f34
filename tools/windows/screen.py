"""A private X server, with the pointer, the keyboard and the picture of it."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PIL import Image, ImageGrab

from tests.support.xvfb import xvfb

Point = tuple[int, int]


class Window(NamedTuple):
    """A window with its title bar and its frame, in the screen's pixels."""

    x: int
    y: int
    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height} at {self.x},{self.y}"

    def at(self, across: float, down: float) -> Point:
        """The point at these shares of the width and the height."""
        return round(self.x + across * self.width), round(self.y + down * self.height)

    def lies_within(self, size: Point) -> bool:
        return 0 <= self.x <= size[0] - self.width and 0 <= self.y <= size[1] - self.height


class Screen:
    def __init__(self, display: str, size: Point) -> None:
        self.display = display
        self.size = size

    def xdotool(self, *words: object) -> str:
        """What it prints. A search that finds nothing prints nothing."""
        command = ["xdotool", *map(str, words)]
        environment = os.environ | {"DISPLAY": self.display}
        return subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True, timeout=60).stdout

    def has_window(self, title: str) -> bool:
        return bool(self.xdotool("search", "--onlyvisible", "--name", f"^{title}$"))

    def picture(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.display)

    def glide(self, start: Point, end: Point, steps: int = 10) -> None:
        for step in range(1, steps + 1):
            x, y = (old + (new - old) * step // steps for old, new in zip(start, end, strict=True))
            self.xdotool("mousemove", x, y, "sleep", 0.05)


@contextmanager
def running_screen(size: Point) -> Iterator[Screen]:
    with xvfb(size) as display:
        yield Screen(display, size)
