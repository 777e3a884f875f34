"""A result that takes the table's place while the player may still be pressing."""

from scenes.ui.commands import Command
from scenes.ui.intents import Intent, Pointer, Touch
from scenes.ui.scene import Scene


def is_key_or_click(intent: Intent) -> bool:
    return intent.touch is Touch.DOWN if isinstance(intent, Pointer) else isinstance(intent, Command)


class EndOfPlay(Scene):
    #: The seconds for which it still ignores keys and clicks, as they were meant for the table.
    grace_left = 0.9

    @property
    def busy(self) -> bool:
        return super().busy or self.grace_left > 0

    def update(self, dt: float) -> None:
        super().update(dt)
        self.grace_left -= dt

    def handle(self, intent: Intent) -> None:
        if not (self.grace_left > 0 and is_key_or_click(intent)):
            super().handle(intent)
