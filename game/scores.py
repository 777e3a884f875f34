"""How a finished round was scored, card by card, and the result of a match."""

from typing import Literal

from msgspec import Struct

from game.cards import Card

#: What the places go by: the highest score, the lowest score, the hands that were left, or who went out when.
Ranking = Literal["highest", "lowest", "hands", "going_out"]
#: What stands beside a seat: its score, the points that its side had left, or how its round ended.
Finish = Literal["score", "left", "went_out", "partner", "last_in", "knocked_out"]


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
    """The result of a match, as every screen shows it. `game.wording.results` puts it into words."""

    winners: tuple[int, ...]
    #: Each seat's place, from 1. Partners share a place, and so do seats that are tied.
    places: tuple[int, ...]
    #: The seats from first to last.
    standings: tuple[int, ...]
    #: None if the seed alone would not give the same cards again.
    seed: int | None
    ranking: Ranking
    finishes: tuple[Finish, ...]
    #: The points that go with each seat's finish. They are 0 unless that is `score` or `left`.
    figures: tuple[int, ...]


class RoundScore(Struct, frozen=True):
    winner: int
    hands: tuple[ScoredHand, ...]
    #: Each seat's score in the match, before and after this round.
    before: tuple[int, ...]
    after: tuple[int, ...]
    #: None while the match goes on.
    match_end: MatchEnd | None
