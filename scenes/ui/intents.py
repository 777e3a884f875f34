"""What the player means, whichever device said it."""

import sys
from enum import Enum, auto
from typing import NamedTuple

import pygame
from pygame import Vector2

from scenes.ui.bindings import Bindings, is_typing_key
from scenes.ui.commands import Command
from scenes.ui.editing import Composing, Edit, read_edit
from scenes.ui.pad import Pads, button_name


class Touch(Enum):
    DOWN = auto()
    MOVE = auto()
    UP = auto()
    #: The pointer is gone, and whatever it held is let go with no effect.
    CANCEL = auto()


class Pointer(NamedTuple):
    touch: Touch
    at: Vector2


class Wheel(NamedTuple):
    steps: float


class Typed(NamedTuple):
    text: str


Intent = Command | Pointer | Wheel | Typed | Edit | Composing

_MOVING = {Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT, Command.NEXT}
_REPEATING = _MOVING | {Command.ERASE}
_FOCUSING = _MOVING | {Command.CONFIRM, Command.DRAW, Command.HINT, Command.HELP, Command.MOVE_CARD}
_TOUCHES = {pygame.MOUSEBUTTONDOWN: Touch.DOWN, pygame.MOUSEBUTTONUP: Touch.UP}
_SYSTEM_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
NOWHERE = (-1000, -1000)


class Devices:
    """Turns pygame's events into intents."""

    def __init__(self) -> None:
        #: Whether the pointer is the device in use. If not, the focus is shown.
        self.pointing = True
        #: Whether the latest key was the first after the pointer, and so was pressed with the focus hidden.
        self.just_left_pointer = False
        self.pointer_is_down = False
        #: Whether a pad is the device in use.
        self.on_pad = False
        #: Whether text is being entered, so that keys which type are no shortcuts.
        self.typing = False
        self.bindings = Bindings({})
        self.pads = Pads()
        self._held: set[int] = set()

    def label(self, command: Command) -> str:
        """Return the name of the key or the button that gives `command` on the device in use."""
        return button_name(command) if self.on_pad else self.bindings.label(command)

    def is_down(self, scancode: int) -> bool:
        return scancode in self._held

    def repeat(self, dt: float) -> Command | None:
        """Return the command that a pad holds down, each time that it is due to repeat."""
        return self._from_pad(self.pads.repeat(dt))

    def _from_pad(self, command: Command | None) -> Command | None:
        if command:
            self.just_left_pointer = self.pointing
            self.pointing, self.on_pad = False, True
        return command

    def read(self, event: pygame.Event, units_per_point: float) -> Intent | None:
        match event.type:
            case pygame.MOUSEMOTION:
                self.pointing, self.on_pad = True, False
                return Pointer(Touch.MOVE, Vector2(event.pos) * units_per_point)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self.pointing, self.on_pad = True, False
                self.pointer_is_down = event.type == pygame.MOUSEBUTTONDOWN
                return Pointer(_TOUCHES[event.type], Vector2(event.pos) * units_per_point)
            case pygame.MOUSEWHEEL:
                return Wheel(event.y)
            case pygame.WINDOWFOCUSLOST:
                self.pointer_is_down = False
                self._held.clear()
                self.pads.release()
                return Pointer(Touch.CANCEL, Vector2(NOWHERE))
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.TEXTEDITING:
                return Composing(event.text, event.start)
            case pygame.KEYDOWN if self.typing and (edit := read_edit(event, self.is_down(event.scancode))):
                return edit
            case pygame.KEYDOWN:
                return self._key(event)
            case pygame.KEYUP:
                self._held.discard(event.scancode)
            case _:
                command = self.pads.read(event)
                self.on_pad &= event.type != pygame.CONTROLLERDEVICEREMOVED or self.pads.connected
                return self._from_pad(command)
        return None

    def _command_for(self, event: pygame.Event) -> Command | None:
        """Return the key's command. Keys with Ctrl, Alt or Cmd have none, except macOS's full screen."""
        if event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_GUI and event.scancode == pygame.KSCAN_F:
            return Command.FULLSCREEN if sys.platform == "darwin" else None
        if event.mod & _SYSTEM_MODIFIERS or (self.typing and is_typing_key(event.scancode)):
            return None
        return self.bindings.command(event.scancode)

    def _key(self, event: pygame.Event) -> Command | None:
        self.on_pad = False
        command = self._command_for(event)
        repeated = event.scancode in self._held
        self._held.add(event.scancode)
        if command is None or (repeated and command not in _REPEATING):
            return None
        # Somebody who drags with one hand and calls with the other is still pointing.
        self.just_left_pointer = self.pointing and command in _FOCUSING
        self.pointing &= command not in _FOCUSING
        if command is Command.NEXT and event.mod & pygame.KMOD_SHIFT:
            return Command.PREVIOUS
        return command
