"""What one screen may see of a hosted match. Everything that reaches a table comes through here."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.events import Challenged, Event
from game.host.host import Host
from game.host.updates import Update
from game.moves import SHOUTS, Action, Move
from game.sight import ONLOOKER, Sight, common_sight
from game.view import View


class Viewpoint:
    """Makes one screen's Updates. If several people share it, each sees their hand only on their turn."""

    def __init__(
        self, host: Host, people: Sequence[int], open_cards: bool = False, skips_ahead: bool = False
    ) -> None:
        """Watch `host` for `people`, the seats at this screen. With none, the screen sees no hand.

        With `open_cards`, as in a puzzle, nothing is hidden. With `skips_ahead`, the screen may skip to
        its next decision, and not only to the result of a round that has no person left in it.
        """
        self._host = host
        self._people = people
        self._open_cards = open_cards
        self._skips_ahead = skips_ahead
        self._shared = len(people) != 1
        match = host.session.match
        self._open_table = len(people) > 1 and common_sight(match.rules, match.seats, people).faces >= {
            *people
        }
        #: The seat at the bottom of the screen.
        self._seat = self._first_seat = people[0] if people else 0
        self._face_down = self._shared

    @property
    def may_skip(self) -> bool:
        host = self._host
        return bool(self._people) and (host.can_skip if self._skips_ahead else host.can_skip_to_result)

    def opening(self) -> Update:
        """Return the first Update that a table gets of the round."""
        self._seat, self._face_down = self._first_seat, self._shared
        return self._update(() if self._host.round.moves else self._view().events)

    def show_hand(self, seat: int | None) -> Update:
        if seat is None:
            self._face_down = self._shared
        elif seat == self._awaited():
            self._seat, self._face_down = seat, False
        return self._update(())

    def after(self, events: Sequence[Event]) -> Update:
        """Return the Update for a move that caused `events`. No events mean that moves were skipped."""
        private: tuple[Event, ...] = ()
        if self._shared and not self._face_down and self._turn_has_ended():
            # The challenger sees the accused's hand before the screen is everybody's again.
            count = next(
                (index + 1 for index, event in enumerate(events) if isinstance(event, Challenged)), 0
            )
            private, events = self._seen(events[:count]), events[count:]
            self._face_down = True
        return replace(self._update(self._seen(events), private), skipped=not (events or private))

    def _turn_has_ended(self) -> bool:
        round = self._host.round
        return round.turn != self._seat or bool(self._host.rings) or round.winner is not None

    def _seen(self, events: Sequence[Event]) -> tuple[Event, ...]:
        if self._open_cards:
            return tuple(events)
        sight = self._sight()
        return tuple(event.seen_by(sight) for event in events)

    def _sight(self) -> Sight:
        round = self._host.round
        return common_sight(round.rules, len(round.hands), self._people if self._face_down else [self._seat])

    def _view(self) -> View:
        round = self._host.round
        if not (self._people or self._open_cards):
            # The round keeps an onlooker's events, so that a move costs no more in a long round.
            return replace(round.view(self._seat, history=False).public(), events=round.witnessed(ONLOOKER))
        view = round.open_view(self._seat) if self._open_cards else round.view(self._seat)
        return view.seen_by(self._sight()) if self._face_down else view

    def _update(self, events: tuple[Event, ...], private: tuple[Event, ...] = ()) -> Update:
        session, round, view = self._host.session, self._host.round, self._view()
        return Update(
            players=session.players,
            round_number=session.round_number,
            kind=session.kind,
            hinted=session.record.helped,
            view=view,
            events=events,
            rings=self._host.rings,
            shouts=self._shouts(view),
            host_busy=self._host.busy,
            may_skip=self.may_skip,
            score=session.match.round_score(),
            shared=self._shared,
            face_down=self._face_down,
            awaited=self._awaited(),
            open_table=self._open_table,
            private_events=private,
            open_pile=tuple(reversed(round.draw_pile)) if self._open_cards else (),
        )

    def _awaited(self) -> int | None:
        round = self._host.round
        return round.turn if self._face_down and round.winner is None and round.turn in self._people else None

    def _shouts(self, view: View) -> tuple[Move, ...]:
        """Return this screen's calls and catches. A partner is never caught.

        With hands face down, any of its people may shout.
        """
        if not self._face_down:
            own_side = view.rules.side(view.seat, len(view.counts))
            return tuple(move for move in view.legal if move.action in SHOUTS and move.target not in own_side)
        shouts = [Move(seat, Action.UNO) for seat in self._people if seat in view.exposed]
        seats = len(view.counts)
        for target in sorted(view.exposed):
            # A move needs a seat, so the catch is that of the first opponent clockwise.
            clockwise = [(target + step) % seats for step in range(1, seats)]
            rivals = [
                seat
                for seat in clockwise
                if seat in self._people and seat not in (*view.out, *view.rules.side(target, seats))
            ]
            shouts += [Move(seat, Action.CATCH, target=target) for seat in rivals[:1]]
        return tuple(shouts)
