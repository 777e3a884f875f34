"""A match: the dealer, the rounds, the scores and the target."""

from collections.abc import Sequence
from datetime import date
from random import Random

from game.deck import deck_of
from game.errors import GameError
from game.events import Event
from game.moves import Move
from game.position import Start, deal, draw_for_dealer, prepare
from game.round import Round
from game.rules import Rules
from game.view import View


def stream(seed: int, purpose: str) -> Random:
    """A random stream of its own for each purpose, so that no draw shifts another."""
    return Random(f"{seed}/{purpose}")


def seed_of_the_day(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


class Match:
    """Everything follows from the arguments and the moves, so those are all that a record holds."""

    def __init__(self, rules: Rules, seats: int, seed: int, start: Start | None = None) -> None:
        rules.check_seats(seats)
        self.rules = rules
        self.seats = seats
        self.seed = seed
        self.start = start
        rng = stream(seed, "round 0")
        if start:
            self.round = Round(rules, prepare(deck_of(rules), start, rng), rng)
        else:
            draws = draw_for_dealer(deck_of(rules), seats, stream(seed, "dealer"))
            position = deal(deck_of(rules), seats, rules.hand_size, draws[-1].leaders[0], rng)
            self.round = Round(rules, position, rng, preamble=draws)
        #: Every round so far; the last is `round`.
        self.rounds = [self.round]
        self._past: list[list[tuple[Event, ...]]] = [[] for _ in range(seats)]

    def legal_moves(self, seat: int | None = None) -> tuple[Move, ...]:
        return self.round.legal_moves(seat)

    def view(self, seat: int) -> View:
        return self.round.view(seat)

    def apply(self, move: Move) -> list[Event]:
        return self.round.apply(move)

    def next_round(self) -> None:
        if self.round.winner is None:
            raise GameError("the round before it is not over")
        if self.winners:
            raise GameError("the match is over")
        rng = stream(self.seed, f"round {len(self.rounds)}")
        position = deal(
            self.round.deck, self.seats, self.rules.hand_size, (self.round.dealer + 1) % self.seats, rng
        )
        for seat, past in enumerate(self._past):
            past.append(self.round.witnessed(seat))
        self.round = Round(self.rules, position, rng, self.scores, self._past)
        self.rounds.append(self.round)

    def side(self, seat: int) -> Sequence[int]:
        return self.rules.side(seat, self.seats)

    @property
    def gains(self) -> tuple[int, ...]:
        """What the latest round adds to each seat's score; partners show the same figure."""
        winner = self.round.winner
        if winner is None:
            return (0,) * self.seats
        sides = [self.side(seat) for seat in range(self.seats)]
        if self.rules.scoring == "lowest":
            hands, points = self.round.hands, self.round.deck.points
            return tuple(0 if winner in side else sum(points(hands[s]) for s in side) for side in sides)
        return tuple(self.round.points if winner in side else 0 for side in sides)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(score + gain for score, gain in zip(self.round.scores, self.gains, strict=True))

    @property
    def winners(self) -> tuple[int, ...]:
        """The seat or the partners that won the match; empty while it goes on."""
        winner = self.round.winner
        if winner is None:
            return ()
        scores = self.scores
        if self.rules.scoring != "one_round" and max(scores) < self.rules.target:
            return ()
        if self.rules.scoring != "lowest":
            return tuple(self.side(winner))
        lowest = tuple(seat for seat, score in enumerate(scores) if score == min(scores))
        return lowest if lowest == tuple(self.side(lowest[0])) else ()
