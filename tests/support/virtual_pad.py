"""A pad that SDL takes for a real one, plugged into a `Driver`'s game."""

import ctypes

import pygame

from scenes.shell.displays import sdl
from tests.support.driver import Driver

_GAME_CONTROLLER, _AXES, _BUTTONS = 1, 6, 15
_REST, FULL = -32768, 32767


class VirtualPad:
    def __init__(self, game: Driver) -> None:
        self._game = game
        self._sdl = sdl()
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        game.context.devices.pads.start()
        self._index = self._sdl.SDL_JoystickAttachVirtual(_GAME_CONTROLLER, _AXES, _BUTTONS, 0)
        self._stick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))
        self.tilt("TRIGGERLEFT", _REST)
        self.tilt("TRIGGERRIGHT", _REST)

    def unplug(self) -> None:
        if self._index >= 0:
            self._sdl.SDL_JoystickClose(self._stick)
            self._sdl.SDL_JoystickDetachVirtual(self._index)
            self._index = -1
            self._game.tick()

    def tilt(self, axis: str, value: int) -> None:
        number = getattr(pygame, f"CONTROLLER_AXIS_{axis}")
        self._sdl.SDL_JoystickSetVirtualAxis(self._stick, number, ctypes.c_int16(value))
        self._game.tick()

    def hold(self, button: str, down: bool = True) -> None:
        number = getattr(pygame, f"CONTROLLER_BUTTON_{button}")
        self._sdl.SDL_JoystickSetVirtualButton(self._stick, number, down)
        self._game.tick()

    def press(self, button: str) -> None:
        """Press and release the button with that name, such as A or DPAD_UP."""
        self.hold(button)
        self.hold(button, down=False)

    def press_with_trigger(self, button: str) -> None:
        self.tilt("TRIGGERLEFT", FULL)
        self.press(button)
        self.tilt("TRIGGERLEFT", _REST)
