"""The move that is recommended to the player, for as long as it applies."""

from collections.abc import Callable
from typing import NamedTuple

from game.events import Called
from game.host.updates import Update
from game.moves import Move
from game.view import View
from game.wording.advice import no_decision, with_call
from scenes.table.input.controls import Controls
from scenes.table.motion.playback import Playback
from scenes.ui.translation import language


class Hint(NamedTuple):
    #: None when there is nothing to decide.
    move: Move | None
    reason: str

    def text(self, view: View) -> str:
        return with_call(language(), view, self.move, self.reason)


def nothing_to_decide() -> Hint:
    return Hint(None, no_decision(language()))


class Hints:
    def __init__(
        self,
        playback: Playback,
        controls: Controls,
        advise: Callable[[View], Hint],
        offered: Callable[[], bool],
    ) -> None:
        self.current: Hint | None = None
        self._playback = playback
        self._controls = controls
        self._advise = advise
        self.offered = offered

    @property
    def move(self) -> Move | None:
        return self.current.move if self.current else None

    def follow(self, update: Update, before: Update) -> None:
        """Drop the hint once the position has changed. The player's own UNO call does not drop it."""
        moved = update.skipped or update.events not in ((), (Called(update.view.seat),))
        if moved or update.face_down != before.face_down:
            self.current = None

    def ask(self) -> None:
        if self._playback.dealing or not self._playback.finish():
            self._controls.hurry()
            return
        self._controls.refusal = None
        self.current = self._advise(self._controls.view)
