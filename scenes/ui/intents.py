"""What the player means, whichever device said it."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

import pygame
from pygame import Vector2


class Command(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    CONFIRM = auto()
    BACK = auto()
    ERASE = auto()
    DRAW = auto()
    CALL = auto()
    CATCH = auto()
    HINT = auto()
    LOG = auto()
    FULLSCREEN = auto()
    HELP = auto()
    SPEECH = auto()
    SAY_TOP = auto()
    SAY_HAND = auto()
    SAY_COUNTS = auto()
    SAY_SCORES = auto()
    SAY_AGAIN = auto()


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


Intent = Command | Pointer | Wheel | Typed

# Scancodes name a key by its place, so that the letters work on every keyboard layout.
_KEYS = {
    pygame.KSCAN_UP: Command.UP,
    pygame.KSCAN_DOWN: Command.DOWN,
    pygame.KSCAN_LEFT: Command.LEFT,
    pygame.KSCAN_RIGHT: Command.RIGHT,
    pygame.KSCAN_TAB: Command.NEXT,
    pygame.KSCAN_RETURN: Command.CONFIRM,
    pygame.KSCAN_KP_ENTER: Command.CONFIRM,
    pygame.KSCAN_ESCAPE: Command.BACK,
    pygame.KSCAN_BACKSPACE: Command.ERASE,
    pygame.KSCAN_D: Command.DRAW,
    pygame.KSCAN_U: Command.CALL,
    pygame.KSCAN_C: Command.CATCH,
    pygame.KSCAN_H: Command.HINT,
    pygame.KSCAN_L: Command.LOG,
    pygame.KSCAN_F11: Command.FULLSCREEN,
    pygame.KSCAN_F1: Command.HELP,
    pygame.KSCAN_F2: Command.SPEECH,
    pygame.KSCAN_T: Command.SAY_TOP,
    pygame.KSCAN_M: Command.SAY_HAND,
    pygame.KSCAN_N: Command.SAY_COUNTS,
    pygame.KSCAN_S: Command.SAY_SCORES,
    pygame.KSCAN_R: Command.SAY_AGAIN,
}
_MOVING = {Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT, Command.NEXT}
_REPEATING = _MOVING | {Command.ERASE}
_FOCUSING = _MOVING | {Command.CONFIRM, Command.HINT}
_TOUCHES = {pygame.MOUSEBUTTONDOWN: Touch.DOWN, pygame.MOUSEBUTTONUP: Touch.UP}
NOWHERE = (-1000, -1000)


class Devices:
    """Turns pygame's events into intents."""

    def __init__(self) -> None:
        #: Whether the pointer is the device in use. If not, the focus is shown.
        self.pointing = True
        #: Whether it took this very key to show the focus, so that it was pressed unseen.
        self.just_left_pointer = False
        self._held: set[int] = set()

    def read(self, event: pygame.Event, units_per_point: float) -> Intent | None:
        match event.type:
            case pygame.MOUSEMOTION:
                self.pointing = True
                return Pointer(Touch.MOVE, Vector2(event.pos) * units_per_point)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self.pointing = True
                return Pointer(_TOUCHES[event.type], Vector2(event.pos) * units_per_point)
            case pygame.MOUSEWHEEL:
                return Wheel(event.y)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                return Pointer(Touch.CANCEL, Vector2(NOWHERE))
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.KEYDOWN:
                return self._key(event)
            case pygame.KEYUP:
                self._held.discard(event.scancode)
        return None

    def _key(self, event: pygame.Event) -> Command | None:
        command = _KEYS.get(event.scancode)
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
