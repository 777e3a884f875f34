"""The window and the loop."""

import sys
from collections.abc import Iterable
from pathlib import Path
from random import SystemRandom
from typing import Any

import msgspec
import pygame
from pygame import Surface, Vector2

from game.store import SettingsFile, Store
from game.store.news import UnknownSettings
from game.wording.language import LanguageCode
from scenes.screens.screen_keyboard import ScreenKeyboard
from scenes.screens.settings.keys import KeyCapture, KeysPage
from scenes.shell.key_prompts import draw_prompts
from scenes.shell.prewarm import chores
from scenes.shell.storage_notices import Saving
from scenes.shell.window import Window
from scenes.speech.announcer import Announcer
from scenes.ui import images, text, theme, translation
from scenes.ui.bindings import DEFAULTS, Bindings
from scenes.ui.canvas import Canvas
from scenes.ui.compositor import Compositor
from scenes.ui.fields import TextField
from scenes.ui.intents import Command, Devices, Intent
from scenes.ui.notices import Notices
from scenes.ui.settings import MERGERS, Settings
from scenes.ui.sound import Sound
from scenes.ui.stack import SceneManager

_BUSY_RATE, _IDLE_RATE = 60, 25
#: The loop stays quick for this long after the last change, as more input is likely.
_ALERT = 1.0
#: A longer gap between frames is a stall, which must not eat the catch window.
_LONGEST_STEP = 0.1
_PAUSE = 0.15
#: A tiling window manager can make the window as small as it likes. It then shows a corner of this.
_SMALLEST_CANVAS = (320, 180)
_TREMORS = (pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION)
_PAD_INPUT = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERAXISMOTION)


class App:
    """What every scene may reach: the stack, the canvas, the settings and the store."""

    def __init__(self, window: Window, store: Store, seed: int | None = None) -> None:
        self.window = window
        self.store = store
        self.running = True
        self.focused = True
        self.devices = Devices()
        self.notices = Notices()
        self.sound = Sound()
        self.scenes = SceneManager(self._snapshot)
        self.saving = Saving(store, self.notices)
        self._settings_file = SettingsFile(store, Settings, MERGERS)
        self.settings = self._settings_file.read()
        if unknown := self.settings.keys.keys() - {command.value for command in DEFAULTS}:
            store.news.append(UnknownSettings([f"keys.{name}" for name in sorted(unknown)]))
        self.devices.bindings = Bindings(self.settings.keys)
        self.announcer = Announcer(self)
        self.use_language(self.settings.language)
        self._seed = seed
        self._minimized = False
        self._quiet = 0.0
        self._painted = False
        self._compositor = Compositor()
        if self.settings.fullscreen:
            window.set_fullscreen(desktop=True)
        self._fit_window()
        store.writer.put("drafts", store.sweep_drafts)

    def run(self) -> None:
        clock = pygame.Clock()
        dt = still = 0.0
        # The first frame has the buttons alone, and the art fades in over it.
        self.canvas.hasty = True
        self.step((), dt)
        self.start_sound()
        # On macOS this is also the Dock's icon, which can be very large.
        self.window.set_icon(images.rasterize("icon", 512 if sys.platform == "darwin" else 64))
        self.devices.pads.start()
        self.announcer.greet()
        self.canvas.hasty = False
        self.scenes.fade()
        while self.running:
            events = pygame.event.get()
            self.window.follow(events)
            self.step(events, min(dt, _LONGEST_STEP))
            # A pause in the midst of an animation is too short for a chore.
            still = 0 if self._painted else still + dt
            if still > _PAUSE:
                self.do_chore()
            dt = clock.tick(_BUSY_RATE if self._quiet < _ALERT else _IDLE_RATE) / 1000

    def step(self, events: Iterable[pygame.Event], dt: float) -> None:
        """One frame, `dt` seconds after the last."""
        if self.window.get_surface().size != self._pixels:
            self._fit_window()
        if text.take_new_fonts():
            self.scenes.refresh()
            self._stale = True
        self.saving.update(dt)
        for event in events:
            self._route(event)
        if held := self.devices.repeat(dt):
            self._obey(held)
        self._quiet += dt
        self._painted = False
        self.sound.update(dt)
        self.sound.set_muted(self._minimized)
        self._hold_screen_saver(self.devices.on_pad and self.focused and not self._minimized)
        if self._minimized:
            return
        was_busy = self._busy()
        self.scenes.update(dt)
        self.notices.update(dt)
        self.announcer.update(dt)
        self._follow_text_field()
        if self._stale or was_busy or self._busy():
            self._draw()

    @property
    def attending(self) -> bool:
        """Whether the player can follow the game now: the window has the focus, and speech has caught up."""
        return self.focused and not self.announcer.speaking

    def do_chore(self) -> bool:
        """Make one picture ahead of its use. False if none is left."""
        return next(self._chores, None) is not None

    def start_sound(self) -> None:
        self.sound.open()
        self._set_volumes()

    def _set_volumes(self) -> None:
        self.sound.set_volumes(self.settings.effects_volume / 100, self.settings.music_volume / 100)

    def new_seed(self) -> int:
        """The seed from the command line for the first match, and a fresh one ever after."""
        seed, self._seed = self._seed, None
        return SystemRandom().randrange(10**12) if seed is None else seed

    def use_language(self, language: LanguageCode | None) -> None:
        """For this launch, whatever the settings keep. None follows the system."""
        self.language = language
        translation.use(language)

    def change_settings(self, **changes: Any) -> None:
        before, self.settings = self.settings, msgspec.structs.replace(self.settings, **changes)
        if self.settings.fullscreen and not before.fullscreen:
            self.window.set_fullscreen(desktop=True)
        elif before.fullscreen and not self.settings.fullscreen:
            self.window.set_windowed()
        self._set_volumes()
        self.devices.bindings = Bindings(self.settings.keys)
        if "language" in changes:
            self.use_language(self.settings.language)
        self._dress_canvas()
        self._settings_file.save(self.settings)
        self.scenes.refresh()

    def quit(self) -> None:
        self.running = False

    def _busy(self) -> bool:
        return self.scenes.busy or self.notices.busy

    def _route(self, event: pygame.Event) -> None:
        # A stick at rest trembles, and a pad also speaks to windows that lack the focus.
        self._stale |= event.type not in _TREMORS
        if not self.focused and event.type in _PAD_INPUT:
            return
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWFOCUSGAINED:
                self.focused = event.type == pygame.WINDOWFOCUSGAINED
            case pygame.WINDOWMINIMIZED:
                self._minimized = True
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN:
                self._minimized = False
                self._compositor.forget()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._compositor.forget()
            case pygame.DROPFILE:
                # The viewer is not needed at launch.
                from scenes.screens.replay.dropped import open_dropped

                open_dropped(self, Path(event.file))
        top = self.scenes.top
        self._follow_text_field()
        fresh_key = event.type == pygame.KEYDOWN and not self.devices.holds(event.scancode)
        intent = self.devices.read(event, self._units_per_point)
        if fresh_key and isinstance(top, KeyCapture) and top.offer(event.scancode):
            return
        if intent:
            self._obey(intent)

    @property
    def _units_per_point(self) -> float:
        """On a high-DPI display the window and its events are measured in points, each of several pixels."""
        return self._pixels[0] / self.window.size[0] / self.canvas.scale

    def _hold_screen_saver(self, hold: bool) -> None:
        """The system does not count a pad's buttons as activity."""
        if hold == pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(not hold)

    def _follow_text_field(self) -> None:
        """Text input is on only while a field has the focus, and an input method's list opens beside it."""
        top = self.scenes.top
        field = top.widget(top.focus)
        typing = isinstance(top, ScreenKeyboard) or isinstance(field, TextField)
        if isinstance(field, TextField):
            box = top.place(field).copy()
            box.center = top.reflected(Vector2(box.center))
            pygame.key.set_text_input_rect([length / self._units_per_point for length in box])
        if typing and not self.devices.typing:
            pygame.key.start_text_input()
        elif self.devices.typing and not typing:
            pygame.key.stop_text_input()
        self.devices.typing = typing

    def _obey(self, intent: Intent) -> None:
        self._stale = True
        top = self.scenes.top
        if intent is Command.FULLSCREEN:
            self.change_settings(fullscreen=not self.settings.fullscreen)
        elif self.announcer.take(intent):
            return
        elif intent is Command.HELP:
            if isinstance(top, KeysPage | KeyCapture):
                top.back()
            else:
                self.scenes.push(KeysPage(self))
        elif (
            intent is Command.CONFIRM and self.devices.on_pad and isinstance(top.widget(top.focus), TextField)
        ):
            self.scenes.push(ScreenKeyboard(top))
        else:
            self.scenes.handle(intent)

    def _fit_window(self) -> None:
        self._pixels = self.window.get_surface().size
        width, height = map(max, self._pixels, _SMALLEST_CANVAS)
        images.resize(width * height)
        self.canvas = Canvas((width, height))
        self._dress_canvas()
        self._compositor.forget()
        self._chores = chores(self.canvas)
        self.scenes.refresh()

    def _dress_canvas(self) -> None:
        self.canvas.text_scale = self.settings.text_size / 100
        self.canvas.calm = self.settings.reduced_motion
        self.canvas.inks = theme.HIGH_CONTRAST if self.settings.table == "contrast" else {}
        self._stale = True

    def _draw(self) -> None:
        self._stale, self._quiet = False, 0.0
        self.canvas.begin()
        self.scenes.draw(self.canvas)
        draw_prompts(self.canvas, self.scenes.top, self.devices)
        self.notices.draw(self.canvas)
        if self._compositor.show(self.window.get_surface(), self.canvas.layers):
            self.window.flip()
            self._painted = True

    def _snapshot(self) -> Surface | None:
        # On macOS the window's surface has an alpha channel, and a plain copy of it would not fade.
        return images.opaque(self.window.get_surface()) if self.canvas.layers else None
