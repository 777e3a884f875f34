"""The table as it is used over a network, by a person with a seat and by the shared table."""

from functools import partial

from pygame import FRect

from game.bots.expert.advice import advise
from game.errors import brief
from game.host.updates import Update
from game.net.guest.visit import Visit
from game.net.protocol import AskHint, Back
from game.rules import Rules
from game.view import View
from game.wording.advice import explain
from game.wording.network import (
    chosen_seed_note,
    presence_note,
    refusal_message,
    trouble_message,
    waiting_for,
)
from scenes.screens import routes
from scenes.screens.network.leaving import leave_if_ended, leaving_offer
from scenes.screens.network.lobby import Lobby
from scenes.screens.network.reactions import ReactionPicker
from scenes.table.activity import RoundActivity, TableState
from scenes.table.input.hints import Hint, nothing_to_decide
from scenes.table.layout import Layout
from scenes.ui.canvas import centered
from scenes.ui.context import Context
from scenes.ui.translation import _, language
from scenes.ui.widgets import Button, IconButton, Widget

#: The turn timer is shown for its last so many seconds.
_COUNTDOWN = 15


class NetworkActivity(RoundActivity):
    def __init__(self, context: Context, visit: Visit) -> None:
        self._context, self._visit = context, visit
        self._open = context.navigation.open

    def label(self, update: Update) -> str:
        return chosen_seed_note(language()) if self._visit.state.chosen_seed else super().label(update)

    def offers_hints(self) -> bool:
        return self._visit.state.hints

    def hint(self, view: View) -> Hint:
        if not self.offers_hints():
            return Hint(None, refusal_message(language(), "no_hints"))
        # The host gives none for a jump, because noting it would give the card away.
        if not view.choices or view.turn != view.seat:
            return nothing_to_decide()
        try:
            advice = advise(view)
            reason = explain(language(), advice, view)
        except (ArithmeticError, LookupError, ValueError) as error:
            # The expert reads the round's whole history, and only the host knows whether that is true.
            return Hint(None, trouble_message(language(), "bad_answer").format(cause=brief(error)))
        # This tells the host, which notes it in the record.
        self._visit.ask(AskHint())
        return Hint(advice.move, reason)

    def absences(self) -> dict[int, str]:
        seats = enumerate(self._visit.state.seats)
        return {number: presence_note(language(), seat.away, seat.stand_in) for number, seat in seats}

    @property
    def _bot_plays_for_us(self) -> bool:
        state = self._visit.state
        return state.seat is not None and state.seats[state.seat].stand_in

    @property
    def _missed(self) -> int | None:
        """The seat on turn, if its person is away and nobody plays for them."""
        state = self._visit.state
        if state.stage != "playing" or state.turn is None:
            return None
        return state.turn if state.seats[state.turn].away and not state.seats[state.turn].stand_in else None

    def notice(self, update: Update) -> str:
        visit, state = self._visit, self._visit.state
        if not visit.online:
            return trouble_message(language(), "offline")
        if self._bot_plays_for_us:
            return _("A bot is playing for you")
        left = visit.seconds_left
        if state.stage == "playing" and left is not None and left <= _COUNTDOWN and state.turn is not None:
            # It changes in steps, or speech would read every second.
            text = _("In {seconds} seconds a bot plays for {name}")
            return text.format(seconds=max(5, left + -left % 5), name=state.names[state.turn])
        return "" if self._missed is None else waiting_for(language(), [state.names[self._missed]])

    def buttons(self, place: FRect) -> list[Widget]:
        """The way to take one's seat back from a bot, or the host's way to let one play."""
        visit, missed = self._visit, self._missed
        if self._bot_plays_for_us:
            return [Button("return", place, _("I'm back"), lambda: visit.ask(Back()), primary=True)]
        if (table := visit.hosted) and missed is not None:
            stand_in = partial(table.do, lambda room: room.set_stand_in(missed, True))
            return [Button(f"stand in {missed}", place, _("Let a bot play"), stand_in)]
        return []

    def widgets(self, layout: Layout, state: TableState) -> list[Widget]:
        plate = layout.spots[layout.bottom_seat].plate
        react = IconButton(
            "react",
            centered((layout.uno.left - 28, layout.uno.bottom + 6), 66, 66),
            _("React"),
            self._react,
            icon="react",
        )
        return [*self.buttons(FRect(plate.x, plate.y - 104, plate.w, 72)), react]

    def _react(self) -> None:
        self._context.navigation.push(ReactionPicker(self._context, self._visit))

    def pause(self, update: Update) -> None:
        self._open(routes.PauseGame(update.view.rules, self._ways_out, goes_on=True))

    def _ways_out(self) -> list[routes.Offer]:
        context, visit = self._context, self._visit
        guests = routes.Offer(
            "guests", _("Guests and code"), lambda: context.navigation.push(Lobby(context, visit))
        )
        return [guests, leaving_offer(context, visit)]

    def show_rules(self, rules: Rules) -> None:
        self._open(routes.ShowRules(rules))

    def on_settled(self, state: TableState) -> None:
        visit = self._visit
        if leave_if_ended(self._context, visit):
            return
        if state.latest.score:
            self._open(routes.ShowNetworkResult(visit, state.latest, partial(self.pause, state.latest)))
        elif visit.moved_on:
            self._open(routes.ShowVisit(visit))
