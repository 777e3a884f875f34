"""Keeps a repeated press from acting on something that has just taken the place of the first one's target.

A double click on a card must not also play the card that slides under the pointer, and a second Enter
must not answer the dialog that the first one opened. A press on the same target again is always allowed,
and so is any press after the player has aimed anew.
"""

from collections.abc import Hashable

from pygame import Vector2

from scenes.ui.commands import Command
from scenes.ui.intents import Intent, Pointer, Touch

#: Seconds within which a press repeats the last one. The slowest double click that Windows allows is 0.9.
_SLOWEST_DOUBLE_CLICK, _SLOWEST_DOUBLE_KEY = 0.9, 0.6
#: After a press that was ignored, the next is ignored too if it follows within this many seconds.
_HAMMERING = 0.5
#: A pointer that stays within this many units has only shaken. Cards in a hand lie further apart.
_SHAKE = 26
_KEYS_THAT_PRESS = (Command.CONFIRM, Command.DRAW, Command.CATCH)


def is_press(intent: Intent) -> bool:
    return intent.touch is Touch.DOWN if isinstance(intent, Pointer) else intent in _KEYS_THAT_PRESS


class RepeatGuard:
    def __init__(self) -> None:
        #: The last press that was let through, as a place or a command, and what it was aimed at.
        self._press: Vector2 | Command | None = None
        self._target: Hashable = None
        self._seconds_left = 0.0

    def update(self, dt: float) -> None:
        self._seconds_left -= dt

    def follow(self, intent: Intent) -> None:
        """Take note of an intent other than a press. Most show that the player has aimed anew."""
        if not isinstance(intent, Pointer):
            self._press = None
        elif isinstance(self._press, Vector2):
            if intent.at.distance_to(self._press) > _SHAKE:
                self._press = None
            elif intent.touch is Touch.UP:
                # Most controls act as the button is let go, however long it was held.
                self._seconds_left = max(self._seconds_left, _HAMMERING)

    def allows(self, press: Intent, target: Hashable) -> bool:
        """Check whether a press may act. `target` stands for whatever it would act on."""
        if self._repeats(press) and target != self._target:
            self._seconds_left = max(self._seconds_left, _HAMMERING)
            return False
        self._target = target
        if isinstance(press, Pointer):
            self._press, self._seconds_left = press.at, _SLOWEST_DOUBLE_CLICK
        elif isinstance(press, Command):
            self._press, self._seconds_left = press, _SLOWEST_DOUBLE_KEY
        return True

    def _repeats(self, press: Intent) -> bool:
        if self._seconds_left <= 0:
            return False
        if isinstance(press, Pointer):
            return isinstance(self._press, Vector2) and press.at.distance_to(self._press) <= _SHAKE
        return press is self._press
