"""Who is watching the table. Whatever the table shows of a round comes through here."""

from collections.abc import Sequence

from game.events import Event
from game.round import Round
from game.view import ONLOOKER, View


class Watch:
    """One person always sees their hand. Several share the screen, and each sees theirs only on turn."""

    def __init__(self, round: Round, people: Sequence[int]) -> None:
        self._round = round
        self._people = people
        self.shared = len(people) > 1
        #: The seat at the bottom of the screen.
        self.seat = people[0]
        #: Whether the screen shows only what everybody may know.
        self.face_down = self.shared

    def view(self) -> View:
        view = self._round.view(self.seat)
        return view.public() if self.face_down else view

    def seen(self, events: Sequence[Event]) -> list[Event]:
        return [event.seen_by(ONLOOKER if self.face_down else self.seat) for event in events]

    def pick_up(self, seat: int) -> None:
        self.seat, self.face_down = seat, False

    def put_down(self) -> None:
        self.face_down = True

    @property
    def awaited(self) -> int | None:
        """The person on turn, while their cards lie face down."""
        turn = self._round.turn
        return turn if self.face_down and self._round.winner is None and turn in self._people else None

    def callers(self) -> list[int]:
        """The exposed people that UNO! calls for while hands lie face down."""
        return [seat for seat in self._people if self.face_down and seat in self._round.exposed]

    def catcher(self, target: int) -> int | None:
        """Who a press of Catch! counts for. With hands down, the first opponent clockwise from `target`."""
        if not self.face_down:
            return None if target == self.seat else self.seat
        seats = len(self._round.hands)
        rivals = [seat for seat in self._people if seat not in self._round.rules.side(target, seats)]
        return min(rivals, key=lambda seat: (seat - target) % seats, default=None)
