"""One round of the classic game, and what everybody at it can infer about each hand.

Nobody forgets a call. A challenge is not a move here: a bluff is simply found out now and then.
"""

from typing import Any

import numpy as np

from game.bots.expert.layout import PHASES, Kind, rule_features
from game.rules import Rules
from game.view import Phase
from tools.train_expert.compiled import compiled
from tools.train_expert.drill.cards import (
    COLOR,
    DECK,
    KIND,
    OF_COLOR,
    OF_KIND,
    PENALTY,
    SAME_FACE,
    SAME_RANK,
    SECOND,
    WILDS,
    Cards,
    count,
    fitting,
    lowest,
    without,
)

#: A record with the fields of `_FIELDS`.
Table = Any
MOST_SEATS = 10
PLAYING, DRAWN, FACING, NAMING = (
    PHASES[phase] for phase in (Phase.PLAY, Phase.DRAWN, Phase.PENALTY, Phase.COLOR)
)
NUMBER, SKIP, REVERSE, TWO, WILD, FOUR = map(
    int, (Kind.NUMBER, Kind.SKIP, Kind.REVERSE, Kind.TWO, Kind.WILD, Kind.FOUR)
)
#: In place of a face, for a move that plays no card; and in place of a color.
NONE = -1
_NO_STACKING, _TWOS, _MIXED = (rule_features(Rules(stacking=way))[0] for way in ("off", "twos", "mixed"))
_CHALLENGE, _STRICT, _FREE = (
    rule_features(Rules(wild_four=way))[1] for way in ("challenge", "strict", "free")
)
_HAND_SIZE = Rules().hand_size
_NUMBERS = (
    *("seats", "stacking", "wild_four", "drawing", "voluntary_draw", "force_play", "draw_to_match"),
    *(
        "turn",
        "direction",
        "phase",
        "top",
        "color",
        "pending",
        "pile_size",
        "discard_size",
        "moves",
        "winner",
    ),
    # The face that was just drawn, and the seat whose bluff lies on top.
    *("drawn", "bluffer"),
)
_FIELDS = np.dtype(
    [
        *((name, np.int64) for name in _NUMBERS),
        ("bluffs_found", np.float64),
        *((name, np.int64, (len(DECK),)) for name in ("pile", "discards")),
        ("discarded", np.int64, (2,)),
        ("hands", np.int64, (MOST_SEATS, 2)),
        *((name, np.int64, (MOST_SEATS,)) for name in ("counts", "draws", "favors")),
        # As `Hand.unknown` has it.
        ("ruled_out", np.int64, (MOST_SEATS, len(DECK))),
    ]
)


def new_table(rules: Rules, seats: int, bluffs_found: float) -> Table:
    table = np.zeros(1, _FIELDS).view(np.recarray)[0]
    table.seats, table.bluffs_found = seats, bluffs_found
    table.stacking, table.wild_four, table.drawing = rule_features(rules)
    for option in ("voluntary_draw", "force_play", "draw_to_match"):
        table[option] = getattr(rules, option)
    return table


@compiled
def after(table: Table, seat: int, steps: int) -> int:
    later: int = (seat + steps * table.direction) % table.seats
    return later


@compiled
def hand_of(table: Table, seat: int) -> Cards:
    return table.hands[seat, 0], table.hands[seat, 1]


@compiled
def shuffle(table: Table) -> None:
    for last in range(table.pile_size - 1, 0, -1):
        other = int(np.random.random() * (last + 1))
        table.pile[last], table.pile[other] = table.pile[other], table.pile[last]


@compiled
def deal(table: Table, dealer: int) -> None:
    """Deal one whole hand after another from `table.pile`, which holds the deck, top card last."""
    table.pile_size, table.discard_size, table.moves, table.pending = len(DECK), 0, 0, 0
    table.discarded[0] = table.discarded[1] = 0
    table.direction, table.phase, table.winner, table.bluffer = 1, PLAYING, NONE, NONE
    for seat in range(table.seats):
        table.hands[seat, 0] = table.hands[seat, 1] = table.counts[seat] = table.draws[seat] = 0
        table.favors[seat] = NONE
        _take(table, seat, _HAND_SIZE)
    while KIND[table.pile[table.pile_size - 1] % SECOND] == FOUR:
        shuffle(table)
    table.pile_size -= 1
    _discard(table, table.pile[table.pile_size])
    table.color, table.turn = COLOR[table.top], after(table, dealer, 1)
    kind = KIND[table.top]
    if kind == WILD:
        table.phase = NAMING
    elif kind == REVERSE:
        table.direction, table.turn = -1, dealer
    elif kind != NUMBER:
        _take(table, table.turn, PENALTY[table.top])
        table.turn = after(table, table.turn, 1)


@compiled
def is_bluffing(table: Table) -> bool:
    """Whether a +4 from the seat on turn would be a bluff."""
    if table.wild_four == _FREE or table.pending or table.phase == NAMING:
        return False
    return count(hand_of(table, table.turn), OF_COLOR[table.color]) > 0


@compiled
def answers(table: Table, top: int, color: int) -> int:
    """The mask of the cards that may be stacked on `top`."""
    if table.stacking == _NO_STACKING or (table.stacking == _TWOS and KIND[top] == FOUR):
        return 0
    others = fitting(top, color) & (OF_KIND[TWO] | OF_KIND[FOUR]) if table.stacking == _MIXED else 0
    mask: int = SAME_RANK[top] | others
    return mask


@compiled
def playable(table: Table) -> int:
    """The mask of the faces that the seat on turn holds and may play."""
    if table.phase == NAMING:
        return 0
    first, second = hand_of(table, table.turn)
    mask = first | second
    if table.phase == FACING:
        return mask & answers(table, table.top, table.color)
    if table.phase == DRAWN:
        mask &= SAME_FACE[table.drawn] if table.drawn != NONE else 0
    if table.wild_four == _STRICT and is_bluffing(table):
        mask &= ~OF_KIND[FOUR]
    return mask & fitting(table.top, table.color)


@compiled
def may_decline(table: Table, faces: int) -> bool:
    """Whether the seat on turn may draw, pass or take the penalty, when it could play one of `faces`."""
    if not faces or table.phase == FACING:
        return True
    if table.phase == PLAYING:
        return bool(table.voluntary_draw)
    return not table.force_play or (KIND[table.drawn] == FOUR and is_bluffing(table))


@compiled
def move(table: Table, face: int, color: int) -> None:
    """Play the face. With NONE, name the color, draw, pass or take the penalty, as the phase has it."""
    seat = table.turn
    table.moves += 1
    if face != NONE:
        _play(table, seat, face, color)
    elif table.phase == NAMING:
        table.color = table.favors[seat] = color
        table.phase = PLAYING
    elif table.phase == PLAYING:
        _draw(table, seat)
    elif table.phase == DRAWN:
        _rule_out(table, seat, fitting(table.top, table.color), table.counts[seat])
        table.turn, table.phase = after(table, seat, 1), PLAYING
    else:
        found = table.bluffer != NONE and np.random.random() < table.bluffs_found
        _take(table, table.bluffer if found else seat, table.pending)
        table.turn, table.phase, table.pending = seat if found else after(table, seat, 1), PLAYING, 0


@compiled
def _draw(table: Table, seat: int) -> None:
    table.phase = DRAWN
    table.draws[seat] += 1
    table.drawn = _take(table, seat, 1)
    while table.draw_to_match and table.drawn != NONE and not playable(table):
        table.drawn = _take(table, seat, 1)
    _rule_out(table, seat, fitting(table.top, table.color), table.counts[seat] - 1)


@compiled
def _play(table: Table, seat: int, face: int, color: int) -> None:
    kind, hand = KIND[face], hand_of(table, seat)
    table.bluffer = seat if kind == FOUR and is_bluffing(table) else NONE
    first, second = without(hand, face)
    table.hands[seat, 0], table.hands[seat, 1] = first, second
    _note_play(table, seat, face, color)
    _discard(table, lowest(hand[0] ^ first) if hand[0] != first else SECOND + lowest(hand[1] ^ second))
    table.color, table.phase = color, PLAYING
    if not table.counts[seat]:
        table.winner = seat
    if kind == REVERSE:
        table.direction = -table.direction
    table.turn = after(table, seat, 2 if kind == SKIP or (kind == REVERSE and table.seats == 2) else 1)
    if PENALTY[face] and (answers(table, face, color) or (kind == FOUR and table.wild_four == _CHALLENGE)):
        table.pending, table.phase = table.pending + PENALTY[face], FACING
    elif PENALTY[face]:
        _take(table, table.turn, PENALTY[face])
        table.turn = after(table, seat, 2)


@compiled
def _note_play(table: Table, seat: int, face: int, color: int) -> None:
    """What `Knowledge` makes of a card that is played."""
    held = table.counts[seat]
    index = held - 1 if table.phase == DRAWN else 0
    while table.phase != DRAWN and index < held and table.ruled_out[seat, index] & SAME_FACE[face]:
        index += 1
    for place in range(held - 1):
        table.ruled_out[seat, place] = 0 if index == held else table.ruled_out[seat, place + (place >= index)]
    table.counts[seat] -= 1
    if COLOR[face] == NONE:
        table.favors[seat] = color
        if not table.pending and color != table.color:
            _rule_out(table, seat, fitting(table.top, table.color) & ~WILDS, held - 1)
    elif color == table.favors[seat]:
        table.favors[seat] = NONE


@compiled
def _rule_out(table: Table, seat: int, mask: int, oldest: int) -> None:
    for place in range(oldest):
        table.ruled_out[seat, place] |= mask


@compiled
def _discard(table: Table, card: int) -> None:
    table.discards[table.discard_size] = card
    table.discard_size += 1
    table.top = card % SECOND
    table.discarded[card // SECOND] |= 1 << table.top


@compiled
def _take(table: Table, seat: int, cards: int) -> int:
    """Returns the last face taken, or NONE if the cards ran out."""
    face = NONE
    for _ in range(cards):
        if not table.pile_size:
            _reshuffle(table)
        if not table.pile_size:
            return NONE
        table.pile_size -= 1
        half, face = divmod(table.pile[table.pile_size], SECOND)
        table.hands[seat, half] |= 1 << face
        table.ruled_out[seat, table.counts[seat]] = 0
        table.counts[seat] += 1
    return face


@compiled
def _reshuffle(table: Table) -> None:
    table.pile_size = table.discard_size - 1
    for place in range(table.pile_size):
        table.pile[place] = table.discards[place]
    shuffle(table)
    table.discard_size = table.discarded[0] = table.discarded[1] = 0
    _discard(table, table.discards[table.pile_size])
