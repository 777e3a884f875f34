"""One recorded round as a row of positions. Whatever the viewer shows comes through here."""

from typing import Any, NamedTuple, TypeVar

from msgspec import structs

from game.cards import Card
from game.events import Cards, Event
from game.moves import SHOUTS, Move, parse_move
from game.record import Player, Record, replay
from game.round import Round
from game.view import ONLOOKER, View

#: The expert reads the whole match for each remark, so it stops this many moves into a round.
REVIEWED_MOVES = 2_000

Row = TypeVar("Row", bound=tuple[object, ...])


class Frame(NamedTuple):
    #: For the labels: it offers no moves, and holds no events.
    view: View
    #: None for each card that stays hidden.
    hands: tuple[Cards, ...]
    #: The draw pile, next card first; empty while it stays hidden.
    pile: tuple[Card, ...]
    #: What led here from the frame before.
    events: tuple[Event, ...]
    #: Who played the top card.
    player: int | None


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
        #: Whether the round is over, which opens every card.
        self.open = replay(cut(record, round_index, len(moves))).round.winner is not None
        match = replay(cut(record, round_index, 0))
        self.players = record.players or (Player(), *[Player(bot="normal")] * (match.seats - 1))
        people = [seat for seat, player in enumerate(self.players) if not player.bot]
        #: The seat at the bottom of the screen, and the one that is spoken to, if any.
        self.seat = people[0] if people else 0
        self.you = self.seat if len(people) == 1 else None
        self._rows: dict[object, Any] = {}
        self.frames = [self._frame(match.round, match.round.log[-1:], None)]
        self.decisions: list[Decision] = []
        for step, move in enumerate(moves):
            # Advice names cards, so it is only for a hand that is on show.
            shown = move.seat in people and (self.open or move.seat == self.you)
            if shown and move.action not in SHOUTS and step < REVIEWED_MOVES:
                view = match.view(move.seat)
                if len(view.choices) > 1:
                    self.decisions.append(Decision(step, view, move))
            player = move.seat if move.card else self.frames[-1].player
            self.frames.append(self._frame(match.round, match.apply(move), player))

    @property
    def last(self) -> int:
        return len(self.frames) - 1

    def _shared(self, row: Row) -> Row:
        """A move leaves most hands and piles as they were, so the frames keep one copy of each."""
        known: Row = self._rows.setdefault(row, row)
        return known

    def _frame(self, round: Round, events: list[Event], player: int | None) -> Frame:
        view, shared = round.view(self.seat, history=False), self._shared
        view = structs.replace(
            view, legal=(), bluffing=False, hand=shared(view.hand), discards=shared(view.discards)
        )
        hands: tuple[Cards, ...]
        if self.open:
            hands = tuple(shared(tuple(hand)) for hand in round.hands)
            return Frame(view, hands, shared(tuple(round.draw_pile[::-1])), tuple(events), player)
        if self.you is None:
            view = view.public()
        hands = tuple(view.hand if s == self.you else shared((None,) * n) for s, n in enumerate(view.counts))
        witness = ONLOOKER if self.you is None else self.you
        return Frame(view, hands, (), tuple(event.seen_by(witness) for event in events), player)
