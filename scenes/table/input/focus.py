"""Where the focus goes when the table changes under it."""

from game.moves import Action, Move
from scenes.table.input.hints import Hint
from scenes.table.input.widgets import card_key, is_catch_key, key_for
from scenes.table.motion.stage import Stage
from scenes.ui.widgets import Widget

#: Challenge, Catch! and UNO! are not among them: those take a deliberate move.
_SAFE_CHOICES = (Action.COLOR, Action.ACCEPT, Action.PASS)


class FocusKeeper:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._choices: list[Move] = []
        self._hint: Hint | None = None
        #: Where along the hand the focus last was.
        self._column = 0.0

    def choose(self, widgets: list[Widget], focus: str, hint: Hint | None, noticed: bool) -> str:
        """The key of the new widget that should have the focus.

        `noticed` says whether the player sees or hears the focus. If not, as after a click, the focus goes
        to its default place, so that the first key press finds it there.
        """
        view = self._stage.shown
        new_choices, self._choices = view.choices != self._choices, view.choices
        new_hint, self._hint = hint is not self._hint, hint
        if new_hint and hint and hint.move:
            focus = key_for(self._stage, hint.move)
        keys = {widget.key: widget for widget in widgets if widget.focusable}
        held = {card_key(sprite): sprite.card for sprite in self._stage.hand if sprite.card}
        if focus in held:
            self._column = keys[focus].rect.centerx
        # Out of turn the focus avoids a card that could jump in, so that Enter cannot play it by accident.
        on_turn = bool(view.choices) and view.turn == view.seat
        stays = not (new_choices and on_turn) or is_catch_key(focus)
        if focus in keys and (hint or (noticed and stays)):
            return focus
        cards = sorted(held, key=lambda key: abs(keys[key].rect.centerx - self._column))
        playable = [key for key in cards if view.plays(held[key])]
        # Skipping ahead is no default: an Enter that came too late for it would play a card.
        if "skip" in keys and keys["skip"].stands_out:
            return "skip"
        if not on_turn:
            return next((key for key in cards if key not in playable), "pile")
        return next(key for key in ("play", *playable, *_SAFE_CHOICES, "pile") if key in keys)
