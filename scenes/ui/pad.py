"""Gamepads, in the Xbox layout that SDL maps every pad to."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from scenes.ui.commands import Command
from scenes.ui.translation import _

#: Each button's command, and its command while a trigger is held.
BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: (Command.UP, Command.SAY_TOP),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: (Command.DOWN, Command.SAY_HAND),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: (Command.LEFT, Command.SAY_COUNTS),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: (Command.RIGHT, Command.SAY_SCORES),
    pygame.CONTROLLER_BUTTON_A: (Command.CONFIRM, Command.SAY_AGAIN),
    pygame.CONTROLLER_BUTTON_B: (Command.BACK, Command.BACK),
    pygame.CONTROLLER_BUTTON_X: (Command.DRAW, Command.ERASE),
    pygame.CONTROLLER_BUTTON_Y: (Command.CALL, Command.CALL),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: (Command.HINT, Command.PREVIOUS),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: (Command.CATCH, Command.NEXT),
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: (Command.SKIP, Command.RULES),
    pygame.CONTROLLER_BUTTON_LEFTSTICK: (Command.MOVE_CARD, Command.SORT),
    pygame.CONTROLLER_BUTTON_BACK: (Command.LOG, Command.FULLSCREEN),
    pygame.CONTROLLER_BUTTON_START: (Command.HELP, Command.SPEECH),
}
_STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: (Command.LEFT, Command.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Command.UP, Command.DOWN),
}
_TRIGGERS = (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT)
_REPEATING = {Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT, Command.ERASE}
#: An axis counts as pushed above `_ENGAGE`, and as released below `_LET_GO`. The gap prevents flutter.
_ENGAGE, _LET_GO = 18000, 11000
_DELAY, _INTERVAL = 0.38, 0.11


def button_name(command: Command) -> str:
    names = {
        pygame.CONTROLLER_BUTTON_DPAD_UP: _("D-pad up"),
        pygame.CONTROLLER_BUTTON_DPAD_DOWN: _("D-pad down"),
        pygame.CONTROLLER_BUTTON_DPAD_LEFT: _("D-pad left"),
        pygame.CONTROLLER_BUTTON_DPAD_RIGHT: _("D-pad right"),
        pygame.CONTROLLER_BUTTON_A: "A",
        pygame.CONTROLLER_BUTTON_B: "B",
        pygame.CONTROLLER_BUTTON_X: "X",
        pygame.CONTROLLER_BUTTON_Y: "Y",
        pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
        pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
        pygame.CONTROLLER_BUTTON_RIGHTSTICK: "RS",
        pygame.CONTROLLER_BUTTON_LEFTSTICK: "LS",
        pygame.CONTROLLER_BUTTON_BACK: "View",
        pygame.CONTROLLER_BUTTON_START: "Start",
    }
    button = next(button for button, commands in BUTTONS.items() if command in commands)
    return names[button] if BUTTONS[button][0] is command else f"LT + {names[button]}"


class Pads:
    """Every pad that is plugged in, treated as one device."""

    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}
        #: The side that each engaged axis is on, by pad and axis.
        self._axes: dict[tuple[int, int], int] = {}
        #: What is held down to repeat: the pad, the button or axis, and the command.
        self._held: tuple[int, str, Command] | None = None
        self._due = 0.0

    @property
    def connected(self) -> bool:
        return bool(self._open)

    def start(self) -> None:
        """Open the pads, if that works. It can be slow, so call it after the first frame."""
        with suppress(pygame.error):
            controller.init()
            for index in range(controller.get_count()):
                self._plug(index)

    def _plug(self, index: int) -> None:
        # It may be gone again already.
        with suppress(pygame.error):
            if controller.is_controller(index):
                pygame.joystick.init()
                pad = controller.Controller(index)
                self._open[pad.as_joystick().get_instance_id()] = pad

    def release(self) -> None:
        self._axes.clear()
        self._held = None

    def read(self, event: pygame.Event) -> Command | None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self._plug(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open.pop(event.instance_id, None)
                self.release()
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                shifted = any((event.instance_id, axis) in self._axes for axis in _TRIGGERS)
                return self._press(
                    event.instance_id, f"button {event.button}", BUTTONS[event.button][shifted]
                )
            case pygame.CONTROLLERBUTTONUP:
                self._lift(event.instance_id, f"button {event.button}")
            case pygame.CONTROLLERAXISMOTION:
                return self._tilt(event.instance_id, event.axis, event.value)
        return None

    def repeat(self, dt: float) -> Command | None:
        self._due -= dt
        if self._held is None or self._due > 0:
            return None
        self._due = _INTERVAL
        return self._held[2]

    def _press(self, pad: int, source: str, command: Command) -> Command:
        self._held = (pad, source, command) if command in _REPEATING else None
        self._due = _DELAY
        return command

    def _lift(self, pad: int, source: str) -> None:
        if self._held and self._held[:2] == (pad, source):
            self._held = None

    def _tilt(self, pad: int, axis: int, value: int) -> Command | None:
        if value * self._axes.get((pad, axis), 0) > _LET_GO:
            return None
        self._axes.pop((pad, axis), None)
        self._lift(pad, f"axis {axis}")
        # A slanted push is one move, along the axis that engaged first.
        slanted = axis in _STICK and any((pad, other) in self._axes for other in _STICK)
        if abs(value) < _ENGAGE or slanted:
            return None
        self._axes[pad, axis] = 1 if value > 0 else -1
        return self._press(pad, f"axis {axis}", _STICK[axis][value > 0]) if axis in _STICK else None
