"""Which key gives which command. Scancodes name a key by its place, so letters work on every layout."""

import sys
from collections.abc import Mapping

import pygame

from scenes.ui.commands import Command
from scenes.ui.translation import _

#: These never move, so no choice of keys can lock the player out.
FIXED = {
    pygame.KSCAN_UP: Command.UP,
    pygame.KSCAN_DOWN: Command.DOWN,
    pygame.KSCAN_LEFT: Command.LEFT,
    pygame.KSCAN_RIGHT: Command.RIGHT,
    pygame.KSCAN_TAB: Command.NEXT,
    pygame.KSCAN_RETURN: Command.CONFIRM,
    pygame.KSCAN_KP_ENTER: Command.CONFIRM,
    pygame.KSCAN_ESCAPE: Command.BACK,
    pygame.KSCAN_BACKSPACE: Command.ERASE,
    pygame.KSCAN_F1: Command.HELP,
    pygame.KSCAN_F2: Command.SPEECH,
}
#: The keys that can move. For a command with a fixed key, this is its second one.
DEFAULTS = {
    Command.UP: pygame.KSCAN_KP_8,
    Command.DOWN: pygame.KSCAN_KP_2,
    Command.LEFT: pygame.KSCAN_KP_4,
    Command.RIGHT: pygame.KSCAN_KP_6,
    Command.CONFIRM: pygame.KSCAN_SPACE,
    Command.BACK: pygame.KSCAN_KP_0,
    Command.DRAW: pygame.KSCAN_D,
    Command.CALL: pygame.KSCAN_U,
    Command.CATCH: pygame.KSCAN_C,
    Command.SKIP: pygame.KSCAN_F,
    Command.HINT: pygame.KSCAN_H,
    Command.LOG: pygame.KSCAN_L,
    Command.RULES: pygame.KSCAN_Q,
    Command.MOVE_CARD: pygame.KSCAN_G,
    Command.SORT: pygame.KSCAN_O,
    Command.FULLSCREEN: pygame.KSCAN_F11,
    Command.SAY_TOP: pygame.KSCAN_T,
    Command.SAY_HAND: pygame.KSCAN_M,
    Command.SAY_COUNTS: pygame.KSCAN_N,
    Command.SAY_SCORES: pygame.KSCAN_S,
    Command.SAY_AGAIN: pygame.KSCAN_R,
}


def _run(first: int, names: str, prefix: str = "") -> dict[int, str]:
    return {first + index: prefix + name for index, name in enumerate(names.split())}


# As printed on a US keyboard. Modifiers and locks are left out, since screen readers use them.
_NAMES = {
    **_run(pygame.KSCAN_A, " ".join("ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890")),
    **_run(pygame.KSCAN_RETURN, "Enter Esc Backspace Tab Space - = [ ] \\ # ; ' ` , . /"),
    **_run(pygame.KSCAN_F1, "1 2 3 4 5 6 7 8 9 10 11 12", "F"),
    **_run(pygame.KSCAN_HOME, "Home PgUp Delete End PgDn"),
    **_run(pygame.KSCAN_KP_DIVIDE, "/ * - + Enter 1 2 3 4 5 6 7 8 9 0 .", "Num "),
    pygame.KSCAN_NONUSBACKSLASH: "<",
}


def key_name(scancode: int) -> str:
    arrows = {
        pygame.KSCAN_UP: _("Up arrow"),
        pygame.KSCAN_DOWN: _("Down arrow"),
        pygame.KSCAN_LEFT: _("Left arrow"),
        pygame.KSCAN_RIGHT: _("Right arrow"),
    }
    return arrows.get(scancode) or _NAMES[scancode]


def bindable(scancode: int) -> bool:
    return scancode in _NAMES and scancode not in FIXED


def is_typing_key(scancode: int) -> bool:
    """Check whether a text field needs the key for itself."""
    return bindable(scancode) and not pygame.KSCAN_F1 <= scancode <= pygame.KSCAN_PAGEDOWN


class Bindings:
    """The keys in use. Every command keeps a key of its own, whatever `stored` holds."""

    def __init__(self, stored: Mapping[str, int]) -> None:
        self._keys = dict(DEFAULTS)
        for command in DEFAULTS:
            if bindable(scancode := stored.get(command, 0)):
                self._keys = self._swapped(command, scancode)
        self._commands = {scancode: command for command, scancode in self._keys.items()} | FIXED

    def _swapped(self, command: Command, scancode: int) -> dict[Command, int]:
        freed = self._keys[command]
        return {other: freed if key == scancode else key for other, key in self._keys.items()} | {
            command: scancode
        }

    def moved(self, command: Command, scancode: int) -> dict[str, int]:
        """Return the settings that give `command` that key. A command that had it gets the freed one."""
        keys = self._swapped(command, scancode)
        return {other.value: key for other, key in keys.items() if key != DEFAULTS[other]}

    def command(self, scancode: int) -> Command | None:
        return self._commands.get(scancode)

    def names(self, command: Command) -> list[str]:
        """Return the command's fixed key, and then its movable one."""
        if command is Command.PREVIOUS:
            return ["Shift+Tab"]
        if command is Command.FULLSCREEN and sys.platform == "darwin":
            return ["Ctrl+Cmd+F", key_name(self._keys[command])]
        fixed = [key for key, other in FIXED.items() if other is command][:1]
        return [key_name(key) for key in (*fixed, self._keys.get(command)) if key]

    def label(self, command: Command) -> str:
        """Return the key that the player chose, or else the best known one."""
        return self.names(command)[0 if self._keys.get(command) == DEFAULTS.get(command) else -1]
