"""What one seat remembers of the backs, when the cards have two faces."""

from game import events as ev
from game.cards import Card
from game.events import Event


class Backs:
    """Tracks the backs. A seat knows its own only from seeing them before a Flip or on the draw pile."""

    def __init__(self, seat: int) -> None:
        self._seat = seat
        #: This seat's faces, in the order of its hand.
        self._faces: list[Card | None] = []
        #: The backs of every hand, with None for each unknown one. It is empty before a deal or a Flip.
        self._hands: list[list[Card | None]] = []
        #: The card that a Flip would bring to the top: the back of the lowest discard, if that is known.
        self.surfacing: Card | None = None
        self._top_back: Card | None = None
        self._draw_back: Card | None = None
        self._played: Card | None = None
        self._has_drawn = False

    def of(self, seat: int) -> list[Card | None]:
        return self._hands[seat] if self._hands else []

    def read(self, event: Event) -> None:
        if isinstance(event, ev.NewHands):
            self._new_hands(event)
        elif type(event) is ev.Turned:
            self.surfacing = self._top_back = self._draw_back
            self._draw_back = event.draw_back
        elif type(event) is ev.Drew:
            self._drew(event)
        elif type(event) is ev.Played:
            self._played, self._top_back = event.card, event.backs[-1]
            if self._hands:
                self._lose(event)
            self._has_drawn = False
        elif type(event) is ev.Passed:
            self._has_drawn = False
        elif type(event) is ev.Reshuffled:
            self.surfacing = self._top_back
        elif type(event) is ev.KnockedOut:
            self._has_drawn = False
            self.of(event.seat).clear()

    def _new_hands(self, event: ev.NewHands) -> None:
        faces_before, self._faces = self._faces, list(event.hands[self._seat])
        self._hands = [list(backs) for backs in event.backs]
        if type(event) is ev.Flipped:
            # The Flip itself is now the lowest discard.
            self.surfacing, self._top_back, self._draw_back = self._played, None, event.draw_back
            if len(faces_before) == len(self._faces):
                self._hands[self._seat] = faces_before

    def _drew(self, event: ev.Drew) -> None:
        backs = list(event.backs)
        if event.seat == self._seat and backs:
            self._faces += event.cards
            backs[0] = self._draw_back
        self.of(event.seat).extend(backs)
        self._draw_back, self._has_drawn = event.draw_back, event.cause is ev.Cause.TURN

    def _lose(self, event: ev.Played) -> None:
        backs = self._hands[event.seat]
        for face, back in zip(event.cards, event.backs, strict=True):
            if event.seat != self._seat:
                backs.remove(back)
                continue
            # Of two like faces the one held longest is played, but after a draw it is the drawn one.
            index = -1 if self._has_drawn else self._faces.index(face)
            del self._faces[index]
            self._top_back = backs.pop(index)
