"""One recorded round as a row of positions. Whatever the viewer shows comes through here."""

from typing import NamedTuple

from msgspec import structs

from game.cards import Card
from game.events import Cards, Event, Played
from game.moves import SHOUTS, Move, parse_move
from game.record import Player, Record, replay
from game.round import Round
from game.view import ONLOOKER, View


class Frame(NamedTuple):
    #: For the labels: it offers no moves.
    view: View
    #: None for each card that stays hidden.
    hands: tuple[Cards, ...]
    #: The draw pile, next card first; empty while it stays hidden.
    pile: tuple[Card, ...]
    #: What led here from the frame before.
    events: tuple[Event, ...]

    @property
    def player(self) -> int | None:
        """Who played the top card."""
        return next((event.seat for event in reversed(self.view.events) if isinstance(event, Played)), None)


class Decision(NamedTuple):
    """A person's choice, made in the frame `step`."""

    step: int
    view: View
    move: Move


def rounds_of(record: Record) -> tuple[tuple[str, ...], ...]:
    return (record.moves, *record.later_rounds)


def cut(record: Record, round_index: int, step: int) -> Record:
    """A practice record that stops after `step` moves of that round."""
    rounds = rounds_of(record)
    first, *later = (*rounds[:round_index], rounds[round_index][:step])
    return structs.replace(record, moves=first, later_rounds=tuple(later), practice=True)


class Reel:
    """Frame `n` is the position after `n` moves."""

    def __init__(self, record: Record, round_index: int) -> None:
        moves = [parse_move(text) for text in rounds_of(record)[round_index]]
        match = replay(cut(record, round_index, 0))
        self.players = record.players or (Player(), *[Player(bot="normal")] * (match.seats - 1))
        people = [seat for seat, player in enumerate(self.players) if not player.bot]
        #: The seat at the bottom of the screen, and the one that is spoken to, if any.
        self.seat = people[0] if people else 0
        self.you = self.seat if len(people) == 1 else None
        #: Whether the round is over, which opens every card.
        self.open = replay(cut(record, round_index, len(moves))).round.winner is not None
        self.frames = [self._frame(match.round, match.round.log[-1:])]
        self.decisions: list[Decision] = []
        for step, move in enumerate(moves):
            # Advice names cards, so it is only for a hand that is on show.
            if move.seat in people and (self.open or move.seat == self.you) and move.action not in SHOUTS:
                view = match.view(move.seat)
                if len(view.choices) > 1:
                    self.decisions.append(Decision(step, view, move))
            self.frames.append(self._frame(match.round, match.apply(move)))

    @property
    def last(self) -> int:
        return len(self.frames) - 1

    def _frame(self, round: Round, events: list[Event]) -> Frame:
        view = structs.replace(round.view(self.seat), legal=(), bluffing=False)
        if self.open:
            return Frame(view, tuple(map(tuple, round.hands)), tuple(round.draw_pile[::-1]), tuple(events))
        if self.you is None:
            view = view.public()
        hands = tuple(view.hand if s == self.you else (None,) * n for s, n in enumerate(view.counts))
        witness = ONLOOKER if self.you is None else self.you
        return Frame(view, hands, (), tuple(event.seen_by(witness) for event in events))
