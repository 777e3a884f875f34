"""Opening the window."""

import os
import sys

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game.errors import GameError
from game.record import Record
from game.store import Store
from scenes.app import App
from scenes.crash import reporting_crashes
from scenes.menu import Menu
from scenes.sitting import Sitting
from scenes.ui import theme, words


class NoDisplayError(GameError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"there is no display to open the game on ({cause}); replay and simulate need none")


def open_window(size: tuple[int, int] | None = None) -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    if sys.platform == "linux" and "WAYLAND_DISPLAY" not in os.environ:
        # With no GPU, X11's accelerated path makes each flip some thirty times slower.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(str(error)) from None
    # SDL falls back to these by itself, and the game would run unseen.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplayError("no window system answers")
    pygame.font.init()
    pygame.key.set_repeat(350, 70)
    window = pygame.Window("Down to One", size or _first_size(), resizable=True, allow_high_dpi=True)
    window.minimum_size = theme.SMALLEST_WINDOW
    window.get_surface()
    return window


def _first_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    sixteenths = max(60, int(min(width / 16, height / 9) * 0.84))
    return sixteenths * 16, sixteenths * 9


def run(seed: int | None, record: Record | None, language: words.Language | None = None) -> None:
    """Play until the window is closed, from the menu or from a record's last position."""
    store = Store()
    with reporting_crashes(store):
        app = App(open_window(), store, seed)
        if language:
            app.use_language(language)
        if record:
            from scenes.table.scene import Table

            app.scenes.go(Table(Sitting.from_record(app, record)))
        else:
            app.scenes.go(Menu(app))
        app.run()
    pygame.quit()
