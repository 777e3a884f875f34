"""Turns what the player does at the table into moves, and says why when it cannot."""

from collections.abc import Callable
from dataclasses import dataclass

from game.host.updates import Ring
from game.moves import Action, Move
from game.refusals import Reason, why_not
from game.view import View
from game.wording.prompts import refusal
from scenes.table.client import Client
from scenes.table.input.pointer import CardPointer
from scenes.table.motion.playback import Playback
from scenes.table.motion.sprite import Sprite
from scenes.ui import theme
from scenes.ui.card_art import Pose
from scenes.ui.intents import Pointer, Touch
from scenes.ui.sound import Sound
from scenes.ui.translation import language

#: Seconds for which presses make no move after a hurried deal or a hand-over.
_IGNORE_PRESSES = 0.3
#: The same after a skip, which may end sooner than the player expects.
_IGNORE_AFTER_SKIP = 0.5


@dataclass(eq=False)
class RefusedTry:
    """Why the player's last try was refused. Each try gets a new one, so that speech repeats it."""

    text: str
    #: The moves and the catches that were on offer. The refusal is out of date once they change.
    offers: tuple[list[Move], list[int]]
    seconds_left: float = theme.REFUSAL


class Controls:
    def __init__(
        self,
        client: Client,
        playback: Playback,
        sound: Sound,
        objection: Callable[[Move], str],
        halt: Callable[[], str],
        open_picker: Callable[[list[Move], Sprite | None], None],
    ) -> None:
        self._client = client
        self._playback = playback
        self._stage = playback.stage
        self._sound = sound
        self._objection, self._halt = objection, halt
        #: It is given the moves to choose from, and the card that they play.
        self._open_picker = open_picker
        self.pointer = CardPointer(self._stage, self.play, self._draw)
        self.refusal: RefusedTry | None = None
        #: Seconds left in which presses make no move, as they were probably meant for what came before.
        self.presses_ignored_for = 0.0
        #: Seconds for which UNO! and Catch! rest, after a press with nothing to call or to catch.
        self.call_rest = self.catch_rest = 0.0

    @property
    def view(self) -> View:
        """The position as it really is, which may be ahead of the display."""
        return self._client.view

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self._client.latest.players) if not player.bot]

    @property
    def busy(self) -> bool:
        return bool(
            self.pointer.grip or self.refusal or self.presses_ignored_for or self.call_rest or self.catch_rest
        )

    def update(self, dt: float) -> None:
        self.presses_ignored_for = max(0, self.presses_ignored_for - dt)
        self.call_rest = max(0, self.call_rest - dt)
        self.catch_rest = max(0, self.catch_rest - dt)
        if self.refusal:
            self.refusal.seconds_left -= dt
            if self.refusal.seconds_left <= 0 or self.refusal.offers != self._offers():
                self.refusal = None
        self.pointer.update(dt)

    def hurry(self) -> bool:
        """Speed up the motion, as any input does, and return whether the input may also make a move."""
        self._playback.hurry()
        if self._playback.dealing or self.presses_ignored_for:
            self.presses_ignored_for = max(self.presses_ignored_for, _IGNORE_PRESSES)
        return not self.presses_ignored_for

    def start_afresh(self) -> None:
        """Reset for a person who has just picked up their cards, and ignore presses for a moment."""
        self.refusal, self.call_rest, self.catch_rest = None, 0, 0
        self.presses_ignored_for = _IGNORE_PRESSES

    def point(self, pointer: Pointer) -> None:
        may_take_hold = pointer.touch is Touch.DOWN and self.hurry() and not self._client.latest.face_down
        self.pointer.point(pointer, may_take_hold)

    def play(self, sprite: Sprite) -> None:
        self.pointer.let_go()
        stage, card = self._stage, sprite.card
        if not card or not self._playback.finish() or sprite not in stage.hand:
            stage.put_back(sprite)
            return
        ways = self.view.plays(card)
        if not ways:
            stage.put_back(sprite)
            sprite.shake()
            self._explain(Move(self.view.seat, Action.PLAY, card))
            return
        sprite.lifted = True
        if any(way.more for way in ways):
            self._open_picker(ways, sprite)
        else:
            self.finish_play(ways, sprite)

    def finish_play(self, ways: list[Move], sprite: Sprite) -> None:
        """Play the chosen cards, or first open a picker if they need a color or a seat."""
        if not ways[0].color and ways[0].target is None:
            self.submit(ways[0])
            return
        sprite.flight, sprite.target = None, Pose(*self._stage.layout.center)
        self._open_picker(ways, sprite)

    def draw(self) -> None:
        self._draw(None, bool(self._stage.shown.moves(Action.ACCEPT)))

    def _draw(self, start: Pose | None, saw_penalty: bool) -> None:
        """Draw a card. A pending penalty is taken only if it was on show when the press began."""
        self.pointer.let_go()
        if self._client.latest.face_down or not self._playback.finish():
            return
        moves = self.view.moves(Action.DRAW) or self.view.moves(Action.ACCEPT)
        if not moves:
            self._explain(Move(self.view.seat, Action.DRAW))
        elif saw_penalty or moves[0].action is Action.DRAW:
            self._stage.drawn_from, self._stage.pulled = start, []
            self.submit(moves[0])

    def choose(self, action: Action) -> None:
        """Make a move that has a button and no card."""
        if self._playback.finish() and (moves := self.view.moves(action)):
            if action is Action.COLOR:
                self._open_picker(moves, None)
            else:
                self.submit(moves[0])

    @property
    def may_skip(self) -> bool:
        return self._client.latest.may_skip and not self._playback.dealing

    @property
    def all_people_out(self) -> bool:
        return all(seat in self._stage.shown.out for seat in self.people)

    def skip(self) -> None:
        """Skip ahead, unless a skip has just ended: a double press could lose a chance to jump in."""
        if self.may_skip and not self._playback.just_skipped and self._playback.finish():
            self._client.connection.skip()

    def after_skip(self) -> None:
        self.pointer.let_go()
        self.refusal, self.presses_ignored_for = None, _IGNORE_AFTER_SKIP

    @property
    def own_ring(self) -> Ring | None:
        """The running ring that UNO! would stop."""
        callers = [call.seat for call in self.calls() if call.seat in self._stage.shown.exposed]
        return next((ring for ring in self._client.latest.rings if ring.seat in callers[:1]), None)

    def calls(self) -> list[Move]:
        return [move for move in self._client.latest.shouts if move.action is Action.UNO]

    def call(self) -> None:
        if self._playback.dealing:
            self.hurry()
        elif calls := self.calls():
            self.submit(calls[0])
        elif self.view.seat not in self.view.called:
            self.call_rest = theme.CONTROL_REST
            self._refuse(refusal(language(), self.view, Reason.NOTHING_TO_CALL, None))

    def rings(self) -> dict[int, float]:
        return self._client.rings_on(self._stage.shown)

    def _catches(self) -> dict[int, Move]:
        """Return the catches by their target, for the seats whose rings are running on the screen."""
        moves = {move.target: move for move in self._client.latest.shouts}
        return {seat: moves[seat] for seat in self.rings() if seat in moves}

    def catchable(self) -> list[int]:
        return list(self._catches())

    def catch(self, seat: int | None = None) -> None:
        """Catch `seat`, or with None anybody who can be caught."""
        if self._playback.dealing:
            self.hurry()
            return
        catches = [move for target, move in self._catches().items() if seat in (None, target)]
        if not catches:
            self.catch_rest = theme.CONTROL_REST
            self._refuse(refusal(language(), self.view, Reason.NOTHING_TO_CATCH, None))
        elif not self.catch_rest:
            self.submit(catches[0])

    def submit(self, move: Move) -> None:
        if objection := self._objection(move):
            self.take_back(objection)
            return
        self.refusal = None
        self._client.send(move)

    def take_back(self, why: str) -> None:
        """Return the cards of a move that was not made to the hand, and tell the player `why`."""
        self.pointer.let_go()
        self._playback.finish()
        self.put_cards_back()
        self._stage.drawn_from = None
        self._refuse(why)

    def put_cards_back(self) -> None:
        for sprite in [sprite for sprite in self._stage.hand if sprite.lifted]:
            self._stage.put_back(sprite)

    def _offers(self) -> tuple[list[Move], list[int]]:
        return self._stage.shown.choices, self.catchable()

    def _explain(self, illegal: Move) -> None:
        self._refuse(
            self._halt() or refusal(language(), self.view, why_not(self.view, illegal), illegal.card)
        )

    def _refuse(self, text: str) -> None:
        self._sound.play("refuse")
        self.refusal = RefusedTry(text, self._offers())
