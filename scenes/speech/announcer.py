"""Watches the screen, and says what changes."""

from typing import TYPE_CHECKING

from scenes.ui.intents import Intent

if TYPE_CHECKING:
    from scenes.app import App


class Announcer:
    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def speaking(self) -> bool:
        return False

    def take(self, intent: Intent) -> bool:
        """Use the intent and return True, or leave it to the scene."""
        return False

    def update(self, dt: float) -> None:
        pass
