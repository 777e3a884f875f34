"""What has to be true of a round after every move, whatever its options."""

from collections import Counter
from itertools import chain, compress, count
from operator import indexOf, is_, ne

from game.cards import Card
from game.deck import DECKS, Deck
from game.moves import SHOUTS
from game.position import Faces
from game.round import Round
from game.view import Phase


def _same_cards(ours: list[Card], theirs: list[Card]) -> bool:
    # Each face is one object, and sorting their addresses is quicker than counting them.
    return sorted(map(id, ours)) == sorted(map(id, theirs))


class _Ledger:
    """Where the faces of one side of the deck lay at the last look.

    Counting them all after each move is slow. But if they were all there before, and the cards that have
    left their places are just those that have come to others, then they are all there still.
    """

    def __init__(self, deck: Deck, places: int) -> None:
        # Before the first look, the whole deck lies in the first place.
        self._seen = [list(deck.cards), *([] for _ in range(places - 1))]

    def balances(self, places: list[list[Card]]) -> bool:
        """Whether `places` hold the same cards as at the last look."""
        left: list[Card] = []
        came: list[Card] = []
        for changed in compress(count(), map(ne, self._seen, places)):
            seen, place = self._seen[changed], places[changed]
            # A pile changes at its top, so first make the two equally long.
            size = len(place)
            if len(seen) < size:
                new = place[len(seen) :]
                came += new
                seen += new
                top = []
            else:
                top = seen[size:]
                del seen[size:]
            if seen != place:
                same = indexOf(map(is_, seen, place), False)
                left += seen[same:]
                came += place[same:]
                seen[same:] = place[same:]
            left += top
        # Most moves draw from the top of a pile, or play one card and move up those behind it in the hand.
        return left[::-1] == came or left[1:] + left[:1] == came or _same_cards(left, came)


class Inspector:
    """Follows one round. Ask it after every move, until it finds a fault."""

    def __init__(self, round: Round) -> None:
        self._round = round
        self._decks = DECKS[round.rules.deck]
        self._ledgers = [_Ledger(deck, len(round.piles.faces.places)) for deck in self._decks]
        self._whole_cards = self._count_whole_cards()

    def broken(self) -> str | None:
        """The invariant that does not hold, if any."""
        round = self._round
        if fault := self._wrong_cards():
            return fault
        for seat in round.out:
            if round.hands[seat] or round.legal_moves(seat):
                return "a seat that has left has no card and no move"
        if round.winner is None:
            return _wrong_in_play(round)
        return _wrong_at_the_end(round, round.winner) or self._wrong_on_recounting()

    def _sides(self) -> tuple[Faces, ...]:
        """The day side first, whichever is in play."""
        piles = self._round.piles
        if not piles.backs:
            return (piles.faces,)
        return (piles.backs, piles.faces) if piles.night else (piles.faces, piles.backs)

    def _wrong_cards(self) -> str | None:
        sides = self._sides()
        places = sides[0].places
        if len(sides) != len(self._ledgers) or not self._ledgers[0].balances(places):
            return "the cards are conserved"
        if len(sides) == 2:
            night_places = sides[1].places
            if not self._ledgers[1].balances(night_places):
                return "the cards are conserved"
            if list(map(len, night_places)) != list(map(len, places)):
                return "every card has two faces"
        return None

    def _count_whole_cards(self) -> Counter[tuple[Card, ...]]:
        return Counter(zip(*[chain(*side.places) for side in self._sides()], strict=False))

    def _wrong_on_recounting(self) -> str | None:
        """A ledger takes an equal copy of a face for the face itself, and this count does not."""
        for side, deck in zip(self._sides(), self._decks, strict=True):
            if not _same_cards([*chain(*side.places)], [*deck.cards]):
                return "the cards are conserved"
        return None if self._count_whole_cards() == self._whole_cards else "a card's two faces stay together"


def _wrong_at_the_end(round: Round, winner: int) -> str | None:
    if (round.hands[winner] and round.seats_in != (winner,)) or round.legal_moves():
        return "the winner has gone out or is the last one in, and there is nothing left to do"
    return "a finished round has no penalty or window" if round.pending or round.exposed else None


def _wrong_in_play(round: Round) -> str | None:
    hands, seats_in = round.hands, round.seats_in
    if len(seats_in) < 2 or not (all(hands) or all(map(hands.__getitem__, seats_in))):
        return "a round goes on only while two seats or more hold cards"
    # The seat's turn moves are listed before its calls and catches.
    moves = round.legal_moves(round.turn)
    if not moves or moves[0].action in SHOUTS:
        return "the seat on turn can move"
    facing, card = round.phase is Phase.PENALTY, round.penalty_card
    if facing != (card is not None) or (round.pending != 0) != (card is not None and card.penalty != 0):
        return "a penalty is pending only while a seat faces it"
    if card and round.pending > card.penalty and round.pending > round.rules.stack_limit > 0:
        return "a stack keeps to its limit"
    if round.discards[-1].color not in (None, round.color) or (round.color is None) != (
        round.phase is Phase.COLOR
    ):
        return "the color in force is the top card's, or was named"
    for seat in round.exposed:
        if len(hands[seat]) != 1 or seat in round.called:
            return "an exposed seat has one card and no call"
    for seat in round.called:
        if len(hands[seat]) > 2:
            return "taking a card cancels a call"
    return None
