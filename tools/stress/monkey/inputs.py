"""All that the monkey can do. Each method is one input."""

from collections.abc import Callable
from random import Random

import pygame
from pygame import Vector2

from game.wording.language import LANGUAGES
from scenes.table.scene import Table
from scenes.ui.bindings import DEFAULTS, FIXED
from scenes.ui.pad import BUTTONS
from tools.stress.monkey.driver import BurstDriver

SIZES = ((960, 540), (960, 720), (1260, 540))
_KEYS = (*FIXED, *DEFAULTS.values())
#: These end the visit to a screen, or resize the window, so they are mostly passed over.
_RARE_KEYS = (pygame.KSCAN_ESCAPE, pygame.KSCAN_KP_0, pygame.KSCAN_F1, pygame.KSCAN_F11, pygame.KSCAN_L)
_RARE_BUTTONS = (pygame.CONTROLLER_BUTTON_B, pygame.CONTROLLER_BUTTON_START, pygame.CONTROLLER_BUTTON_BACK)
_RARE_WIDGETS = ("menu", "leave", "daily", "quit", "fullscreen", "pause", "rules", "log")
_TEXTS = (*"a Z7٣๓²ßé{}%/\\\t\n\0\u200f\u202e\u0e48🂡", "{name}", "%s", "سارا", "น้ำ", "W" * 40, "9" * 30, "")


class Monkey:
    def __init__(self, game: BurstDriver, rng: Random) -> None:
        self.game = game
        self.rng = rng
        self._weights: dict[Callable[[], None], float] = {
            self.click: 22,
            self.double_click: 3,
            self.drag: 8,
            self.half_click: 4,
            self.other_button: 1,
            self.hover: 5,
            self.wheel: 3,
            self.key: 20,
            self.half_key: 2,
            self.type: 3,
            self.pad_button: 12,
            self.pad_axis: 3,
            self.unplug: 0.2,
            self.play_on: 10,
            self.switch_focus: 1,
            self.minimize: 0.2,
            self.resize: 0.2,
            self.change_language: 0.3,
            self.change_looks: 0.2,
        }

    def pick(self) -> Callable[[], None]:
        if not self.game.context.window_focused and self.rng.random() < 0.3:
            return self.switch_focus
        if len(self.game.app.scenes.stack) > 1 and self.rng.random() < 0.05:
            return self.back_out
        return self.rng.choices(list(self._weights), list(self._weights.values()))[0]

    def _seldom(self, choices: tuple[int, ...], rare: tuple[int, ...]) -> int:
        choice = self.rng.choice(choices)
        return self._seldom(choices, rare) if choice in rare and self.rng.random() < 0.85 else choice

    def _spot(self) -> Vector2:
        """Mostly a card or a widget; otherwise anywhere, up to a little outside the window."""
        rng, scene = self.rng, self.game.scene
        if isinstance(scene, Table) and rng.random() < 0.55:
            layout = scene.stage.layout
            if scene.stage.hand and rng.random() < 0.7:
                return self.game.corner(rng.choice(scene.stage.hand))
            return Vector2(rng.choice([layout.draw_pile, layout.discard])[:2])
        widgets = [
            widget
            for widget in scene.widgets
            if (not widget.scrolls or scene.place(widget).colliderect(scene.scroll.viewport))
            and (widget.key not in _RARE_WIDGETS or rng.random() < 0.25)
        ]
        if widgets and rng.random() < 0.85:
            box = scene.place(rng.choice(widgets))
            return scene.reflected(
                Vector2(rng.uniform(box.left, box.right), rng.uniform(box.top, box.bottom))
            )
        return Vector2(rng.uniform(-50, scene.area.w + 50), rng.uniform(-50, scene.area.h + 50))

    def click(self) -> None:
        self.game.click(self._spot())

    def double_click(self) -> None:
        self.game.double_click(self._spot())

    def drag(self) -> None:
        """Now and then it does not let go, so that other inputs come in the midst of it."""
        game = self.game
        game.move(self._spot())
        game.down()
        game.glide(self.rng.choice([self._spot(), Vector2(game.scene.area.center)]))
        if self.rng.random() < 0.7:
            game.up()

    def half_click(self) -> None:
        if self.rng.random() < 0.5:
            self.game.down(self._spot())
        else:
            self.game.up()

    def other_button(self) -> None:
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.game.post(kind, pos=(400, 300), button=self.rng.randint(2, 7))

    def hover(self) -> None:
        self.game.move(self._spot())

    def wheel(self) -> None:
        self.game.post(pygame.MOUSEWHEEL, y=self.rng.choice([-40, -3, -1, 0, 1, 3, 40]))

    def _key(self, *kinds: int) -> None:
        rng = self.rng
        scancode = self._seldom(_KEYS, _RARE_KEYS) if rng.random() < 0.9 else rng.randrange(290)
        for kind in kinds:
            self.game.post(kind, scancode=scancode, key=0, mod=rng.choice([0, 0, pygame.KMOD_LSHIFT]))

    def key(self) -> None:
        self._key(pygame.KEYDOWN, pygame.KEYUP)

    def back_out(self) -> None:
        self.game.key("ESCAPE")

    def half_key(self) -> None:
        self._key(self.rng.choice([pygame.KEYDOWN, pygame.KEYUP]))

    def type(self) -> None:
        self.game.type(self.rng.choice(_TEXTS))

    def pad_button(self) -> None:
        button = self._seldom((*BUTTONS, pygame.CONTROLLER_BUTTON_GUIDE), _RARE_BUTTONS)
        self.game.post(pygame.CONTROLLERBUTTONDOWN, instance_id=-1, button=button)
        if self.rng.random() < 0.95:
            self.game.post(pygame.CONTROLLERBUTTONUP, instance_id=-1, button=button)

    def pad_axis(self) -> None:
        axis, value = self.rng.randrange(6), self.rng.choice([-32768, 0, 0, 0, 900, 15000, 32767])
        self.game.post(pygame.CONTROLLERAXISMOTION, instance_id=-1, axis=axis, value=value)

    def unplug(self) -> None:
        self.game.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=-1)

    def play_on(self) -> None:
        """What a player would do, which takes the monkey to the ends of rounds."""
        scene = self.game.scene
        if isinstance(scene, Table):
            if scene.stage.shown == self.game.view and scene.playback.settled:
                self.game.take_turn()
            else:
                self.click()
        elif scene.first_focus():
            self.game.take_turn()

    def switch_focus(self) -> None:
        self.game.post(
            pygame.WINDOWFOCUSLOST if self.game.context.window_focused else pygame.WINDOWFOCUSGAINED
        )

    def minimize(self) -> None:
        self.game.post(pygame.WINDOWMINIMIZED)
        self.key()
        self.game.tick()
        self.game.post(pygame.WINDOWRESTORED)

    def resize(self) -> None:
        self.game.app.window.size = self.rng.choice(SIZES)

    def change_language(self) -> None:
        self.game.context.change_settings(language=self.rng.choice(list(LANGUAGES)))

    def change_looks(self) -> None:
        rng = self.rng
        self.game.context.change_settings(
            text_size=rng.choice([100, 125, 150]),
            reduced_motion=rng.random() < 0.3,
            sorting=rng.choice(["color", "number", "none"]),
        )
