"""Checks what another computer has sent, before any of it reaches a screen."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain

from msgspec import Struct, structs

from game import events as ev
from game.cards import Card, Color
from game.deck import DECKS, Deck, backs_of
from game.errors import GameError
from game.events import Event
from game.host.updates import Update
from game.moves import Action, Move
from game.net.protocol import State
from game.records.record import MAX_NAME, check_seed, dumps, loads, replay
from game.records.sharing import unstopped
from game.rules import SEATS
from game.sight import Cards
from game.view import View
from game.wording.text import printable

#: The fields, of any struct, that hold one seat or several.
_SEAT_FIELDS = {
    "seat",
    "turn",
    "target",
    "dealer",
    "accused",
    "winner",
    "leaders",
    "takers",
    "winners",
    "standings",
    "exposed",
    "called",
    "out",
}
#: The fields that hold one entry for each seat.
_PER_SEAT_FIELDS = {
    "names",
    "portraits",
    "scores",
    "seats",
    "counts",
    "players",
    "hands",
    "before",
    "after",
    "places",
    "standings",
    "finishes",
    "figures",
}
_LARGEST_NUMBER = 2**53
#: More than all the penalty cards of any deck add up to.
_MOST_PENDING = 500
#: Under `same_number` and `seven_zero`, a hand with nearly every card has several thousand moves.
_MOST_MOVES = 10_000


class BadStateError(GameError):
    """A state that no table could be in."""


def _require(condition: object, what: str) -> None:
    if not condition:
        raise BadStateError(f"{what} makes no sense")


def checked(state: State) -> State:
    """The state, with its text made safe to show. Raises `GameError` if it cannot be shown."""
    seats = len(state.names)
    _require(seats in SEATS, "the number of seats")
    update, record = state.update, state.record
    _require((update is None) == (state.stage == "lobby"), "the stage")
    # Only the parts that a copy of the game uses are kept.
    state = structs.replace(
        state,
        names=tuple(map(_text, state.names)),
        seats=tuple(
            structs.replace(seat, note=_text(seat.note), team=_text(seat.team)[:1]) for seat in state.seats
        ),
        rules=_text(state.rules),
        goal=_text(state.goal),
        notes=tuple(map(_text, state.notes[:3])),
        counts=(0,) * seats,
        backs=(),
        open_hands=(),
        events=(),
        score=None,
        words=None,
        record=None,
    )
    sides = DECKS[update.view.rules.deck] if update else ()
    _require(not update or update.view.night < len(sides), "the side")
    known = frozenset(each for side in sides for each in (*side.faces, *side.colors))
    for name, value in _fields(state):
        _check_field(name, value, seats, known)
    if update:
        _check_update(update, state)
    if record and update:
        record = loads(dumps(record))
        _require(record.players == update.players and replay(record).winners and update.score, "the record")
        return structs.replace(state, record=structs.replace(unstopped(record), won_by=()))
    return state


def _text(text: str) -> str:
    return printable(text[:MAX_NAME])


def _fields(value: object, name: str = "") -> Iterator[tuple[str, object]]:
    """Every value at any depth, with the name of the field that holds it. The rules check themselves."""
    yield name, value
    if isinstance(value, Struct) and not isinstance(value, Card) and name != "rules":
        for field in value.__struct_fields__:
            yield from _fields(getattr(value, field), field)
    elif isinstance(value, tuple | frozenset):
        for item in value:
            yield from _fields(item, name if name in _SEAT_FIELDS else "")


def _check_field(name: str, value: object, seats: int, known: frozenset[object]) -> None:
    if isinstance(value, Card | Color):
        _require(value in known, "a card or a color")
    elif isinstance(value, tuple):
        _require(name not in _PER_SEAT_FIELDS or len(value) == seats, name)
    elif isinstance(value, int | float) and name != "seed":
        _require(math.isfinite(value) if isinstance(value, float) else True, name)
        if name in _SEAT_FIELDS:
            _require(0 <= value < seats, name)
        elif name == "direction":
            _require(value in (1, -1), name)
        elif name != "seconds_left":
            _require(0 <= value < _LARGEST_NUMBER, name or "a number")


def _check_update(update: Update, state: State) -> None:
    view, size = update.view, update.view.deck.size
    view.rules.check_seats(len(view.counts))
    _require(all(len(player.name) <= MAX_NAME for player in update.players), "a name")
    _require(any(not player.bot for player in update.players), "the players")
    _require(not (update.open_pile or update.private_events or update.open_table or view.past), "the update")
    _require(update.awaited is None and update.face_down == update.shared == (state.seat is None), "the seat")
    _require(view.seat == (state.seat or 0), "the seat")
    _require(all(ring.length >= 1 and ring.share_left <= 1 for ring in update.rings), "a ring")
    _check_position(view)
    _check_hands(view, update.face_down)
    _check_moves(view, update.shouts)
    for event in (*view.events, *update.events):
        _check_event(event, view)
    _require((update.score is None) == (view.winner is None), "the score")
    if score := update.score:
        _require(all(len(hand.cards) <= size for hand in score.hands), "the score")
        _require(not score.match_end or len(score.match_end.winners) in (1, 2), "the winners")
        check_seed((score.match_end and score.match_end.seed) or 0)


def _check_position(view: View) -> None:
    deck = view.deck
    placed = sum(view.counts) + len(view.discards) + view.draw_count + view.set_aside
    _require(view.discards and placed == deck.size, "the number of cards")
    _require(view.pending <= _MOST_PENDING and view.color in (None, *deck.colors), "the position")
    _require(_are_of(deck, [*view.discards, view.penalty_card]), "a card")
    _require(len(set(view.out)) == len(view.out) < len(view.counts), "who is out")
    _require(not any(view.counts[seat] for seat in view.out), "who is out")
    _require(view.winner is not None or (view.turn not in view.out and len(view.seats_in) > 1), "the turn")


def _check_hands(view: View, face_down: bool) -> None:
    backs = backs_of(view.rules, view.night)
    hidden = face_down and view.rules.open_hands != "all"
    _require(len(view.hand) == (0 if hidden else view.counts[view.seat]), "the hand")
    _require(
        _sizes(view.hands) == view.counts and (hidden or view.hands[view.seat] == view.hand), "the hands"
    )
    _require(view.drawn is None or view.drawn in view.hand, "the drawn card")
    _require(_sizes(view.backs) == (view.counts if backs else ()), "the backs")
    _require(_are_of(view.deck, chain(*view.hands)), "a card")
    _require(_are_of(backs, chain(*view.backs, [view.draw_back])), "a back")


def _check_moves(view: View, shouts: tuple[Move, ...]) -> None:
    _require(len(view.legal) <= _MOST_MOVES, "the number of moves")
    held, asks = Counter(view.hand), dict[tuple[Card, ...], tuple[bool, bool]]()
    for move in (*view.legal, *shouts):
        _require(move.seat == view.seat and (move.card is not None) == (move.action is Action.PLAY), "a move")
        _require(Counter(move.cards) <= held and move.color in (None, *view.deck.colors), "a move")
        _require(all(move.card and card.rank is move.card.rank for card in move.more), "a move")
        _require(move.action is not Action.COLOR or move.color, "a move")
        _require(move.action is not Action.CATCH or move.target is not None, "a move")
        # Every way to play the same cards asks the same question: a color, a seat or nothing.
        question = bool(move.color), move.target is not None
        _require(not move.card or asks.setdefault(move.cards, question) == question, "a move")
    _require(all(cards[:1] in asks for cards in asks), "a move")


def _check_event(event: Event, view: View) -> None:
    size, two_sided = view.deck.size, bool(view.backs)
    lists = (getattr(event, name, ()) for name in ("cards", "hand", "proof", "discards"))
    _require(all(len(cards) <= size for cards in (*lists, *getattr(event, "hands", ()))), "an event")
    _require(getattr(event, "total", 0) <= _MOST_PENDING and getattr(event, "count", 0) <= size, "an event")
    if isinstance(event, ev.NewHands):
        _require(_sizes(event.backs) == (_sizes(event.hands) if two_sided else ()), "an event")
    elif isinstance(event, ev.Played | ev.Drew):
        _require(len(event.backs) == (len(event.cards) if two_sided else 0), "an event")
    match event:
        case ev.Flipped():
            _require(two_sided and event.discards, "an event")
        case ev.Drew(cause=ev.Cause.LOTTERY):
            _require(all(event.cards) and event.until, "an event")
        case ev.Reshuffled():
            _require(event.set_aside <= event.count, "an event")
        case ev.Placed():
            _require(1 <= event.place < len(view.counts), "an event")


def _sizes(hands: Iterable[Cards]) -> tuple[int, ...]:
    return tuple(map(len, hands))


def _are_of(deck: Deck | None, cards: Iterable[Card | None]) -> bool:
    return all(card is None or (deck and card in deck.counts) for card in cards)
