"""Checks what another computer has sent, before any of it reaches a screen."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct, structs

from game import events as ev
from game.cards import Card
from game.errors import GameError
from game.events import Event
from game.host.updates import Update
from game.moves import Action
from game.net.protocol import State
from game.records.record import MAX_NAME, check_seed, dumps, loads, replay
from game.rules import SEATS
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
}
#: The fields that hold one entry for each seat.
_PER_SEAT_FIELDS = {
    "names",
    "scores",
    "seats",
    "counts",
    "players",
    "hands",
    "before",
    "after",
    "places",
    "standings",
}
_LARGEST_NUMBER = 2**53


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
        events=(),
        score=None,
        words=None,
        record=None,
    )
    faces = frozenset(update.view.deck.faces if update else ())
    for name, value in _fields(state):
        _check_field(name, value, seats, faces)
    if update:
        _check_update(update, state)
    if record and update:
        record = loads(dumps(record))
        _require(record.players == update.players and replay(record).winners and update.score, "the record")
        return structs.replace(state, record=structs.replace(record, won_by=(), conceded_by=(), windows=()))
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


def _check_field(name: str, value: object, seats: int, faces: frozenset[Card]) -> None:
    if isinstance(value, Card):
        _require(value in faces, "a card")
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
    _require(
        view.discards and sum(view.counts) + len(view.discards) + view.draw_count == size,
        "the number of cards",
    )
    _require(view.pending <= size and len(view.legal) <= 10 * size, "the position")
    _require(not (update.open_pile or update.private_events or view.past), "the update")
    _require(update.awaited is None and update.face_down == update.shared == (state.seat is None), "the seat")
    _require(view.seat == (state.seat or 0), "the seat")
    _require(len(view.hand) == (0 if update.face_down else view.counts[view.seat]), "the hand")
    _require(view.drawn is None or view.drawn in view.hand, "the drawn card")
    _require(all(ring.length >= 1 and ring.share_left <= 1 for ring in update.rings), "a ring")
    for move in (*view.legal, *update.shouts):
        _require(move.seat == view.seat and (move.card is not None) == (move.action is Action.PLAY), "a move")
        _require(move.card is None or move.card in view.hand, "a move")
        _require(move.action is not Action.COLOR or move.color, "a move")
        _require(move.action is not Action.CATCH or move.target is not None, "a move")
        _require(
            not move.card
            or len({(bool(way.color), way.target is None) for way in view.plays(move.card)}) == 1,
            "a move",
        )
    for event in (*view.events, *update.events):
        lists = (getattr(event, name, ()) for name in ("cards", "hand", "proof"))
        _require(all(len(cards) <= size for cards in (*lists, *getattr(event, "hands", ()))), "an event")
        _require(max(getattr(event, "total", 0), getattr(event, "count", 0)) <= size, "an event")
    _require((update.score is None) == (view.winner is None), "the score")
    if score := update.score:
        _require(all(len(hand.cards) <= size for hand in score.hands), "the score")
        _require(not score.match_end or len(score.match_end.winners) in (1, 2), "the winners")
        check_seed((score.match_end and score.match_end.seed) or 0)


def leads_to(before: Update | None, events: Sequence[Event], update: Update) -> bool:
    """Whether a table that shows `before` can play the events, and then shows the Update's cards.

    On an empty table, the events have to begin with a deal.
    """
    held = [list(hand) for hand in before.view.hands] if before else []
    discards = list(before.view.discards) if before else []
    for event in events:
        match event:
            case ev.DrewForDealer() if (
                not held and len(event.cards) == len(update.view.hands) and any(event.cards)
            ):
                pass
            case ev.Dealt() if not held and all(event.hands):
                held = [list(hand) for hand in event.hands]
            case ev.Turned() if held and not discards:
                discards = [] if event.buried else [event.card]
            case _ if not discards or isinstance(event, ev.DrewForDealer | ev.Dealt | ev.Turned):
                return False
            case ev.Played(seat=seat, card=card):
                if card not in held[seat] and None not in held[seat]:
                    return False
                held[seat].remove(card if card in held[seat] else None)
                discards.append(card)
            case ev.Reshuffled():
                del discards[:-1]
            case ev.Drew(seat=seat, cards=cards):
                held[seat] += cards
            case ev.Swapped() | ev.Rotated() | ev.WentOut():
                if [len(hand) for hand in event.hands] != _sizes_after(event, [len(hand) for hand in held]):
                    return False
                if not isinstance(event, ev.WentOut):
                    held = [list(hand) for hand in event.hands]
    same_hands = list(map(Counter, held)) == list(map(Counter, update.view.hands))
    return same_hands and tuple(discards) == update.view.discards


def _sizes_after(event: ev.Swapped | ev.Rotated | ev.WentOut, sizes: list[int]) -> list[int]:
    if isinstance(event, ev.Rotated):
        return sizes[-event.direction :] + sizes[: -event.direction]
    if isinstance(event, ev.Swapped):
        sizes[event.seat], sizes[event.target] = sizes[event.target], sizes[event.seat]
    return sizes
