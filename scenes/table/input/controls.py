"""Turns what the player does at the table into moves, and says why when it cannot."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pygame import Vector2

from game.moves import Action, Move
from game.refusals import Reason, why_not
from game.view import View
from game.wording.prompts import refusal
from scenes.table.dialogs.pickers import ColorPicker, SeatPicker
from scenes.table.input.grip import Grip, Release
from scenes.table.layout import contains
from scenes.table.motion.sprite import Sprite
from scenes.ui import theme
from scenes.ui.card_art import Pose
from scenes.ui.intents import Pointer, Touch
from scenes.ui.translation import language

if TYPE_CHECKING:
    from scenes.table.scene import Table

#: For this many seconds after the deal, a press that was meant to hurry it makes no move.
_AFTER_DEAL = 0.3


class Controls:
    def __init__(self, table: "Table") -> None:
        self.table = table
        self.stage = table.stage
        self.grip: Grip | None = None
        #: Why the last try was refused.
        self.remark = ""
        #: Seconds left on each small clock of the controls.
        self.timers: dict[str, float] = {}
        #: The last card taken hold of on the draw pile, and whether a penalty was on offer by then.
        self._pulled: Sprite | None = None
        self._warned = False
        self._remarked_on: object = None

    @property
    def view(self) -> View:
        """The position as it really is, which may be ahead of the display."""
        return self.table.watch.view()

    @property
    def busy(self) -> bool:
        return bool(self.grip or self.timers or self.table.playback.choreography.cues)

    def update(self, dt: float) -> None:
        for cue in self.table.playback.choreography.cues.take_due():
            self.table.app.sound.play(cue.name, cue.step)
        self.timers = {name: left - dt for name, left in self.timers.items() if left > dt}
        if self._offers() != self._remarked_on:
            self.timers.pop("remark", None)
        if grip := self._held():
            grip.update(dt)

    def _offers(self) -> tuple[list[Move], list[int]]:
        """What the table invites. A remark is out of date once this changes."""
        return self.stage.shown.choices, self.catchable()

    def _held(self) -> Grip | None:
        """The grip, unless a key or a swap has taken its card out of the hand."""
        if self.grip and self.grip.sprite is not self._pulled and self.grip.sprite not in self.stage.hand:
            self.grip = None
        if self.grip and self.grip.sprite in self.table.playback.choreography.leaving:
            self.grip = None
        return self.grip

    def hurry(self) -> bool:
        """Any input hurries the motion along. Returns whether it may also make a move."""
        self.table.playback.hurry()
        if self.table.playback.dealing or "deal" in self.timers:
            self.timers["deal"] = _AFTER_DEAL
        return "deal" not in self.timers

    def hold_off(self) -> None:
        """The table has just come into sight: a press that follows at once makes no move."""
        self.timers = {"deal": _AFTER_DEAL}

    def point(self, pointer: Pointer) -> None:
        at = pointer.at
        if pointer.touch is Touch.DOWN:
            self.let_go()
            if self.hurry():
                self._pick_up(at)
        elif self.grip and pointer.touch is Touch.CANCEL:
            self.let_go()
        elif grip := self._held():
            grip.move(at)
            if pointer.touch is Touch.UP:
                self._release(grip)
                return
            if grip.sprite is self._pulled and self.stage.shown.draw_count:
                self.stage.pulled = [grip.sprite]
        self.stage.raise_card(self.grip.sprite if self.grip else self.stage.card_at(at))

    def let_go(self) -> None:
        grip, self.grip = self.grip, None
        if grip:
            self.put_back(grip.sprite)

    def put_back(self, sprite: Sprite) -> None:
        if sprite in self.stage.pulled:
            sprite.target = self.stage.layout.draw_pile
            sprite.fly()
        sprite.lifted, self.stage.raised = False, None
        self.stage.arrange()

    def _pick_up(self, at: Vector2) -> None:
        if self.table.watch.face_down:
            return
        pile = self.stage.layout.draw_pile
        if sprite := self.stage.card_at(at):
            self.grip = Grip(sprite, at)
        elif contains(pile, at):
            self._pulled = Sprite(None, pile)
            self._warned = bool(self.stage.shown.moves(Action.ACCEPT))
            self.grip = Grip(self._pulled, at)

    def _release(self, grip: Grip) -> None:
        self.grip, sprite, layout = None, grip.sprite, self.stage.layout
        if sprite is self._pulled:
            self.put_back(sprite)
            if not grip.dragging or not contains(layout.draw_pile, grip.at):
                self.draw(sprite.pose)
        elif grip.release(layout.drop_zone) is Release.MISS:
            self.put_back(sprite)
        else:
            self.play(sprite)

    def play(self, sprite: Sprite) -> None:
        self.let_go()
        card = sprite.card
        if not card or not self.table.playback.finish() or sprite not in self.stage.hand:
            self.put_back(sprite)
            return
        view = self.view
        ways = view.plays(card)
        if not ways:
            self.put_back(sprite)
            sprite.shake()
            self._refuse(Move(view.seat, Action.PLAY, card))
            return
        sprite.lifted = True
        if not ways[0].color and ways[0].target is None:
            self.submit(ways[0])
            return
        sprite.flight, sprite.target = None, Pose(*self.stage.layout.center)
        picker = ColorPicker if ways[0].color else SeatPicker
        self.table.app.scenes.push(picker(self.table, ways, sprite))

    def draw(self, start: Pose | None = None) -> None:
        """Draw a card, or the pending penalty if the table had shown it when the player reached out."""
        warned = self._warned if start else bool(self.stage.shown.moves(Action.ACCEPT))
        self.let_go()
        if self.table.watch.face_down or not self.table.playback.finish():
            return
        view = self.view
        moves = view.moves(Action.DRAW) or view.moves(Action.ACCEPT)
        if not moves:
            self._refuse(Move(view.seat, Action.DRAW))
        elif warned or moves[0].action is Action.DRAW:
            self.table.playback.choreography.drawn_from, self.stage.pulled = start, []
            self.submit(moves[0])

    def choose(self, action: Action) -> Callable[[], None]:
        """What a button for a move with no card does."""

        def press() -> None:
            if self.table.playback.finish() and (moves := self.view.moves(action)):
                if action is Action.COLOR:
                    self.table.app.scenes.push(ColorPicker(self.table, moves, None))
                else:
                    self.submit(moves[0])

        return press

    def call(self) -> None:
        view = self.view
        if self.table.playback.dealing:
            self.hurry()
            return
        if moves := view.moves(Action.UNO):
            self.submit(moves[0])
        elif callers := self.table.watch.callers():
            self.submit(Move(callers[0], Action.UNO))
        elif view.seat not in view.called:
            self.timers["uno"] = theme.CONTROL_REST
            self._say(refusal(language(), view, Reason.NOTHING_TO_CALL, None))

    def catchable(self) -> list[int]:
        """The seats whose ring is running on the screen."""
        return [seat for seat in self.table.rings() if self.table.watch.catcher(seat) is not None]

    def catch(self, seat: int | None = None) -> None:
        view = self.view
        if self.table.playback.dealing:
            self.hurry()
            return
        spared = None if self.table.watch.face_down else view.partner
        targets = [other for other in self.catchable() if other == seat or (seat is None and other != spared)]
        if not targets:
            self.timers["catch"] = theme.CONTROL_REST
            self._say(refusal(language(), view, Reason.NOTHING_TO_CATCH, None))
        elif "catch" not in self.timers and (catcher := self.table.watch.catcher(targets[0])) is not None:
            self.submit(Move(catcher, Action.CATCH, target=targets[0]))

    def submit(self, move: Move) -> None:
        if objection := self.table.objection(move):
            for sprite in [sprite for sprite in self.stage.hand if sprite.lifted]:
                self.put_back(sprite)
            self.table.playback.choreography.drawn_from = None
            self._say(objection)
            return
        self.timers.pop("remark", None)
        self.table.director.submit(move)

    def _refuse(self, move: Move) -> None:
        view = self.view
        self._say(refusal(language(), view, why_not(view, move), move.card))

    def _say(self, remark: str) -> None:
        self.table.app.sound.play("refuse")
        self.remark, self._remarked_on = remark, self._offers()
        self.timers["remark"] = theme.REMARK
