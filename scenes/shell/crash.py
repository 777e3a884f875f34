"""A packaged game has no terminal to show a traceback in, so it writes a log and says where that is."""

import platform
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from game import __version__
from game.errors import GameError
from game.store import Store


def show_box(message: str) -> None:
    pygame.display.message_box("Down to One", message, "error")


@contextmanager
def reporting_crashes(store: Store) -> Iterator[None]:
    """Report a packaged game's crash. However the game ends, finish the saves that are under way."""
    try:
        yield
    except GameError:
        raise
    except Exception:
        if not getattr(sys, "frozen", False):
            raise
        traceback.print_exc()
        pygame.quit()
        show_box(_report(store))
        raise SystemExit(1) from None
    finally:
        store.close()


def _report(store: Store) -> str:
    """In English alone: the box has the system's plainest font, and what broke may be the catalogue."""
    setting = f"Down to One {__version__}, {platform.platform()}, pygame-ce {pygame.version.ver}"
    try:
        path = store.save_crash_log(f"{setting}\n\n{traceback.format_exc()}")
        log = f"What went wrong is written in\n{path}"
    except OSError as error:
        log = f"No log could be written ({error.strerror}):\n{traceback.format_exc(limit=-2)}"
    parts = ["Sorry: the game has crashed.", log]
    if store.close() and (match := store.latest_match_path()):
        parts.append(f"Your match is saved, and Continue will bring it back. It is in\n{match}")
    return "\n\n".join(parts)
