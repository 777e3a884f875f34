"""Opens the table's dialogs, some on request and some when their time has come."""

from collections.abc import Callable

from game.moves import Action, Move
from scenes.table.client import Client
from scenes.table.dialogs.fellows import FellowPicker
from scenes.table.dialogs.hand_over import HandOver
from scenes.table.dialogs.log import Log
from scenes.table.dialogs.pickers import ColorPicker, Picker, SeatPicker
from scenes.table.input.controls import Controls
from scenes.table.input.hints import Hints
from scenes.table.motion.playback import Playback
from scenes.table.motion.sprite import Sprite
from scenes.ui.context import Context

#: Seconds before the hand-over opens. It fades in from the last frame, which must not show a hand.
_HAND_OVER_DELAY = 0.5


class DialogOpener:
    def __init__(
        self,
        context: Context,
        client: Client,
        playback: Playback,
        controls: Controls,
        hints: Hints,
        animate: Callable[[float], bool],
    ) -> None:
        self._context, self._client = context, client
        self._playback, self._stage = playback, playback.stage
        self._controls, self._hints = controls, hints
        #: Moves the table's pictures on, and returns whether they are still moving.
        self._animate = animate
        self._asked_color = False
        self._hand_over_wait = 0.0
        self._picker: Picker | None = None

    @property
    def is_picking(self) -> bool:
        return self._context.navigation.is_on_top(self._picker)

    def open_picker(self, ways: list[Move], sprite: Sprite | None) -> None:
        several = len({way.cards for way in ways}) > 1
        kind = FellowPicker if several else ColorPicker if ways[0].color else SeatPicker
        self._picker = kind(
            self._context, self._playback, self._controls, self._hints, self._under_picker, ways, sprite
        )
        self._context.navigation.push(self._picker)

    def _under_picker(self, dt: float) -> bool:
        self._client.listen()
        return self._animate(dt)

    def open_log(self) -> None:
        self._context.navigation.push(Log(self._context, self._stage.shown, self._playback.narrator))

    def start_afresh(self) -> None:
        """Forget what was asked, because a new person has just picked up their cards."""
        self._asked_color = False

    def ask_color_when_due(self) -> None:
        # The picker waits for the presses that hurried the deal to end, or one of them would pick a color.
        if not self._stage.shown.moves(Action.COLOR):
            self._asked_color = False
        elif not self._asked_color and not self._controls.presses_ignored_for:
            self._asked_color = True
            self._controls.choose(Action.COLOR)

    def hand_over_when_due(self, dt: float, pause: Callable[[], None]) -> None:
        context, client, latest = self._context, self._client, self._client.latest
        if latest.awaited is None or latest.host_busy or not self._playback.settled or self._stage.busy:
            self._hand_over_wait = 0
        elif latest.open_table:
            context.sound.play("turn")
            if latest.awaited != latest.view.seat:
                context.navigation.fade()
            client.show_hand(latest.awaited)
        elif self._hand_over_wait < _HAND_OVER_DELAY:
            self._hand_over_wait += dt
        else:
            self._hand_over_wait = 0
            context.sound.play("turn")
            context.navigation.push(HandOver(context, latest, latest.awaited, client.show_hand, pause))
