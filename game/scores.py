"""How a finished round was scored, card by card, for showing it."""

from msgspec import Struct

from game.cards import Card


class ScoredCard(Struct, frozen=True):
    card: Card
    points: int


class ScoredHand(Struct, frozen=True):
    """The cards that one seat was left with, cheapest first."""

    cards: tuple[ScoredCard, ...]
    #: The seats whose scores its points go to. It is empty for the side that won.
    takers: tuple[int, ...]
    #: What the seat is worth for having been knocked out. Then it has no cards.
    knockout_points: int = 0

    @property
    def points(self) -> int:
        return self.knockout_points + sum(card.points for card in self.cards)


class MatchEnd(Struct, frozen=True):
    winners: tuple[int, ...]
    #: Each seat's place, from 1.
    places: tuple[int, ...]
    #: The seats from first to last.
    standings: tuple[int, ...]
    #: None if the seed alone would not give the same cards again.
    seed: int | None


class RoundScore(Struct, frozen=True):
    winner: int
    hands: tuple[ScoredHand, ...]
    #: Each seat's score in the match, before and after this round.
    before: tuple[int, ...]
    after: tuple[int, ...]
    #: None while the match goes on.
    match_end: MatchEnd | None
