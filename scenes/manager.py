"""The stack of scenes, and the fade from one screen to the next."""

from collections.abc import Callable

from pygame import Surface, Vector2

from scenes.scene import Scene
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.intents import Command, Intent, Pointer, Touch
from scenes.ui.tween import ease_in_out

#: Two presses within this many seconds, and this many units, are a double click.
_DOUBLE_TIME, _DOUBLE_REACH = 0.4, 8


class SceneManager:
    def __init__(self, snapshot: Callable[[], Surface | None]) -> None:
        self.stack: list[Scene] = []
        self._snapshot = snapshot
        self._leaving: Surface | None = None
        self._faded = 0.0
        self._last_press = Vector2()
        self._pressed_on: Scene | None = None
        self._since_press = _DOUBLE_TIME
        self._confirmed: tuple[Scene, str] | None = None
        self._since_confirm = _DOUBLE_TIME

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    @property
    def busy(self) -> bool:
        return self._leaving is not None or self.top.busy

    def go(self, scene: Scene) -> None:
        """Leave every scene for this one."""
        self.stack.clear()
        self.push(scene)

    def push(self, scene: Scene) -> None:
        if scene.opaque:
            self.fade()
        if self.stack:
            self.top.cover()
        self.stack.append(scene)
        scene.refresh()

    def pop(self) -> None:
        if self.stack.pop().opaque:
            self.fade()
        self.top.refresh()

    def refresh(self) -> None:
        """The window or the settings changed under every scene."""
        self._leaving = None
        for scene in self.stack:
            scene.refresh()

    def _echoes(self, intent: Intent) -> bool:
        """Whether this is one Enter too many, which would press whatever the focus has just jumped to."""
        last, quick = self._confirmed, self._since_confirm < _DOUBLE_TIME
        if intent is not Command.CONFIRM:
            self._confirmed = None
            return False
        self._since_confirm = 0.0
        if quick and last and last[0] is self.top and last[1] != self.top.focus:
            return True
        self._confirmed = self.top, self.top.focus
        return False

    def handle(self, intent: Intent) -> None:
        if self._echoes(intent):
            return
        if isinstance(intent, Pointer) and intent.touch is Touch.DOWN:
            # A double click on a button that leads away must not press whatever lies behind it.
            double = (
                self._since_press < _DOUBLE_TIME and intent.at.distance_to(self._last_press) < _DOUBLE_REACH
            )
            if double and self._pressed_on is not self.top:
                return
            self._last_press, self._pressed_on, self._since_press = intent.at, self.top, 0.0
        self.top.handle(self.top.oriented(intent))
        self.top.refresh()

    def update(self, dt: float) -> None:
        self._since_press += dt
        self._since_confirm += dt
        self._faded += dt / theme.SCENE_FADE
        if self._faded >= 1:
            self._leaving = None
        was_busy = self.top.busy
        self.top.update(dt)
        if was_busy:
            # A picker keeps the table under it moving, so the top scene is not the only one to change.
            for scene in self.stack:
                scene.refresh()

    def draw(self, canvas: Canvas) -> None:
        lowest = max(index for index, scene in enumerate(self.stack) if scene.opaque)
        for scene in self.stack[lowest:]:
            # One dialog at a time: those under the top one wait out of sight.
            if scene.opaque or scene is self.top:
                with canvas.mirroring(scene.mirrored):
                    scene.draw(canvas)
        if self._leaving and canvas.calm:
            canvas.cover(self._leaving, 1 - ease_in_out(self._faded))
        elif self._leaving:
            canvas.sweep(self._leaving, self._faded)

    def fade(self) -> None:
        """Blend what is on the screen into whatever comes next."""
        self._leaving, self._faded = self._snapshot(), 0.0
