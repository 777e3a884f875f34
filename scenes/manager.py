"""The stack of scenes, and the fade from one screen to the next."""

from collections.abc import Callable

from pygame import Surface

from scenes.scene import Scene
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.intents import Intent
from scenes.ui.tween import ease_in_out


class SceneManager:
    def __init__(self, snapshot: Callable[[], Surface | None]) -> None:
        self.stack: list[Scene] = []
        self._snapshot = snapshot
        self._leaving: Surface | None = None
        self._faded = 0.0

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
            self._fade()
        if self.stack:
            self.top.cover()
        self.stack.append(scene)
        scene.refresh()

    def pop(self) -> None:
        if self.stack.pop().opaque:
            self._fade()
        self.top.refresh()

    def refresh(self) -> None:
        """The window or the settings changed under every scene."""
        self._leaving = None
        for scene in self.stack:
            scene.refresh()

    def handle(self, intent: Intent) -> None:
        self.top.handle(intent)
        self.top.refresh()

    def update(self, dt: float) -> None:
        self._faded += dt / theme.SCENE_FADE
        if self._faded >= 1:
            self._leaving = None
        self.top.update(dt)

    def draw(self, canvas: Canvas) -> None:
        lowest = max(index for index, scene in enumerate(self.stack) if scene.opaque)
        for scene in self.stack[lowest:]:
            # One dialog at a time: those under the top one wait out of sight.
            if scene.opaque or scene is self.top:
                scene.draw(canvas)
        if self._leaving:
            canvas.cover(self._leaving, 1 - ease_in_out(self._faded))

    def _fade(self) -> None:
        self._leaving, self._faded = self._snapshot(), 0.0
