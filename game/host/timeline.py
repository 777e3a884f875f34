"""One recorded round as a sequence of Updates, for the replay viewer."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from game.cards import Card
from game.events import Event, Flipped, Played
from game.host.updates import Update
from game.moves import SHOUTS, Move, parse_move
from game.records.record import Player, Record, apply_recorded, replay
from game.records.sharing import cut
from game.round import Round
from game.sight import common_sight
from game.view import View

#: This many frames are kept at once, which is more than people make moves in a round. The expert reads
#: the whole match for each remark, so it reviews only this many moves from the start of a round.
FRAMES_KEPT = 2_000


class Frame(NamedTuple):
    #: Its events led here from the frame before. Its View offers no moves, and has no history.
    update: Update
    #: The seat that played the top card.
    top_played_by: int | None
    #: The backs of the Update's `open_pile`. It is empty if the cards have only one face.
    pile_backs: tuple[Card, ...]


class Decision(NamedTuple):
    """A person's choice, made in the frame `step`."""

    step: int
    view: View
    move: Move


def last_player(events: Sequence[Event], otherwise: int | None = None) -> int | None:
    """Return the seat that played the top card, or None if a Flip brought it to the top."""
    for event in reversed(events):
        if isinstance(event, Played | Flipped):
            return event.seat if isinstance(event, Played) else None
    return otherwise


class Timeline:
    """The frames of a recorded round. Frame `n` is the position after `n` moves."""

    def __init__(self, record: Record, round_index: int) -> None:
        self._record, self._round_index = record, round_index
        self._moves = record.rounds[round_index]
        self.last = len(self._moves)
        #: Whether every card is shown, as it is once the round is over.
        self.cards_open = self._after(self.last).winner is not None
        round = self._after(0)
        self.players = record.players or (Player(), *[Player(bot="normal")] * (len(round.hands) - 1))
        people = self._people = [seat for seat, player in enumerate(self.players) if not player.bot]
        #: The seat at the bottom of the screen, and the one that is spoken to, if any.
        self.seat = people[0] if people else 0
        self.you = self.seat if len(people) == 1 else None
        self._top_played_by: int | None = None
        self._frames = {0: self._frame(round, round.log[-1:])}
        self.decisions: list[Decision] = []
        for step, move in enumerate(map(parse_move, self._moves[:FRAMES_KEPT])):
            # Advice names cards, so it is only for a hand that is on show.
            if (
                move.seat in people
                and (self.cards_open or move.seat == self.you)
                and move.action not in SHOUTS
            ):
                view = round.view(move.seat)
                if len(view.choices) > 1:
                    self.decisions.append(Decision(step, view, move))
            self._frames[step + 1] = self._frame(round, apply_recorded(self._record, round, move))
        self._first_frames = self._frames

    def frame(self, step: int) -> Frame:
        if step in self._first_frames:
            return self._first_frames[step]
        if step not in self._frames:
            first = step - FRAMES_KEPT // 2 - 1
            round = self._after(first)
            self._top_played_by = last_player(round.log)
            moves = enumerate(map(parse_move, self._moves[first : first + FRAMES_KEPT]), first + 1)
            self._frames = {
                made: self._frame(round, apply_recorded(self._record, round, move)) for made, move in moves
            }
        return self._frames[step]

    def _after(self, step: int) -> Round:
        return replay(cut(self._record, self._round_index, step)).round

    def _frame(self, round: Round, events: list[Event]) -> Frame:
        self._top_played_by = last_player(events, self._top_played_by)
        pile: tuple[Card, ...] = ()
        if self.cards_open:
            view, pile = round.open_view(self.seat, history=False), tuple(reversed(round.draw_pile))
        else:
            sight = common_sight(round.rules, len(round.hands), self._people)
            view = round.view(self.seat, history=False).seen_by(sight)
            events = [event.seen_by(sight) for event in events]
        update = Update(
            players=self.players,
            round_number=self._round_index + 1,
            view=structs.replace(view, legal=(), bluffing=False),
            events=tuple(events),
            shared=self.you is None,
            open_pile=pile,
        )
        backs = round.piles.backs.draw if pile and round.piles.backs else []
        return Frame(update, self._top_played_by, tuple(reversed(backs)))
