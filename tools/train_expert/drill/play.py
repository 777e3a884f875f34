"""Plays rounds at the compiled table with the policy as it stands, and keeps every decision that it made."""

from itertools import accumulate

import numpy as np

from game.bots.expert.bot import MAX_DRAWS
from game.bots.expert.layout import (
    MOVE_SIZES,
    MOVE_STARTS,
    SITUATION_SIZES,
    SITUATION_STARTS,
    MoveFeatures,
    Situation,
)
from game.bots.expert.outlook import WATCHED
from tools.train_expert.batch import MAX_MOVES, Batch, candidate_rows
from tools.train_expert.compiled import Array, add_rows, compiled, output
from tools.train_expert.drill import features
from tools.train_expert.drill.cards import (
    COLOR,
    DECK,
    KIND,
    OF_COLOR,
    SAME_FACE,
    count,
    lowest,
    without,
)
from tools.train_expert.drill.table import (
    FOUR,
    NAMING,
    NONE,
    Table,
    deal,
    hand_of,
    is_bluffing,
    may_decline,
    move,
    new_table,
    playable,
    shuffle,
)
from tools.train_expert.tables import Seating

_SITUATION_ROWS = np.array([getattr(Situation(*SITUATION_STARTS), name) for name in features.SITUATION])
_MOVE_ROWS = np.array([getattr(MoveFeatures(*MOVE_STARTS), name) for name in features.MOVE])
_HIDDEN_ROWS = np.array(list(accumulate(features.HIDDEN_SIZES * WATCHED, initial=0))[:-1])
_LEARNER, _CAREFUL = ord("L"), ord("C")
#: The share of bluffs that are challenged, which is about the most at which the expert still bluffs.
_BLUFFS_FOUND = 0.35
#: Every card of the color, three of the rank, two wilds with four colors each, and no card.
MOST_CANDIDATES = 25
#: Room for the decisions of one call of `_play_rounds`, which stops early if they might not fit.
_ROOM = 4 * MAX_MOVES
# The columns of what is noted about each decision.
_WIDTH, _CHOSEN, _MOVES_BEFORE, _MOVES, _PLAYER, _WON = range(6)


@compiled
def seed(number: int) -> None:
    """Compiled code has a random generator of its own."""
    np.random.seed(number)


def play(weights: Array, seating: Seating, rounds: int, cost: float) -> tuple[Batch, Array]:
    """The decisions, and the totals: the rounds played, those that seat 0 won, and the moves."""
    table = new_table(seating.rules, len(seating.letters), _BLUFFS_FOUND)
    situations, hidden, moves = (
        np.empty((size, len(rows)), np.int16)
        for size, rows in (
            (_ROOM, _SITUATION_ROWS),
            (_ROOM, _HIDDEN_ROWS),
            (_ROOM * MOST_CANDIDATES, _MOVE_ROWS),
        )
    )
    notes, chances, totals = np.empty((_ROOM, _WON + 1), np.int64), np.empty(_ROOM), np.zeros(3, np.int64)
    letters = np.frombuffer(seating.letters.encode(), np.uint8)
    made = _play_rounds(table, letters, rounds, weights, (situations, hidden, moves), notes, chances, totals)
    # Put each seat's decisions in a round together, and its candidate moves with them.
    order = np.argsort(notes[:made, _PLAYER], kind="stable")
    starts = (np.cumsum(notes[:made, _WIDTH]) - notes[:made, _WIDTH])[order]
    widths, chosen, before, length, player, won = notes[order].T
    last = np.diff(player, append=-1) != 0
    batch = Batch(
        situations[order],
        hidden[order],
        moves[candidate_rows(starts, widths)],
        widths,
        chosen,
        chances[order],
        np.where(last, length, np.roll(before, -1)) - before,
        np.full(made, cost),
        last,
        last & (won > 0),
    )
    return batch, totals


@compiled
def candidates(table: Table, moves: Array) -> int:
    """Fill `moves` with the face and the color of each move for the network to weigh, and count them."""
    faces, found, seat = playable(table), 0, table.turn
    declines = may_decline(table, faces) and (not faces or table.draws[seat] < MAX_DRAWS)
    while faces:
        face = lowest(faces)
        faces &= ~SAME_FACE[face]
        for color in range(len(OF_COLOR)):
            if COLOR[face] in (NONE, color):
                moves[found, 0], moves[found, 1] = face, color
                found += 1
        if table.counts[seat] == 1:
            return 1
    for color in range(len(OF_COLOR)):
        if table.phase == NAMING or (declines and color == table.color):
            moves[found, 0], moves[found, 1] = NONE, color
            found += 1
    return found


@compiled
def _rival_moves(table: Table, careful: bool, moves: Array) -> None:
    """It plays whenever it can, and a wild only if it must. It never bluffs.

    A careful rival keeps to its longest color. The other picks at random, as RLCard's agent does, except
    for the color of a +4.
    """
    hand, best, most = hand_of(table, table.turn), 0, -1.0
    for index in range(candidates(table, moves)):
        face, color = moves[index, 0], moves[index, 1]
        if face == NONE:
            score = 0.0 if table.phase != NAMING else np.random.random()
        elif KIND[face] == FOUR and is_bluffing(table):
            continue
        else:
            score = 100.0 * (1 + (KIND[face] != FOUR) + (COLOR[face] != NONE))
            # A card that is held twice is picked twice as often.
            score += np.random.random() ** (1 / count(hand, SAME_FACE[face]))
            score += count(without(hand, face), OF_COLOR[color]) * (careful or KIND[face] == FOUR)
        if score > most:
            best, most = index, score
    move(table, moves[best, 0], moves[best, 1])


@compiled
def _play_rounds(
    table: Table,
    letters: Array,
    rounds: int,
    weights: Array,
    rows: tuple[Array, Array, Array],
    notes: Array,
    chances: Array,
    totals: Array,
) -> int:
    """Returns how many decisions were made."""
    situations, hidden, move_rows = rows
    moves, odds = np.empty((MOST_CANDIDATES, 2), np.int64), np.empty(MOST_CANDIDATES)
    layers = np.empty((2, weights.shape[1]), np.float32)
    made = weighed = 0
    while totals[0] < rounds and made <= _ROOM - MAX_MOVES:
        for place in range(len(DECK)):
            table.pile[place] = DECK[place]
        table.pile_size, first = len(DECK), made
        shuffle(table)
        deal(table, int(np.random.random() * table.seats))
        while table.winner == NONE and table.moves < MAX_MOVES:
            if letters[table.turn] != _LEARNER:
                _rival_moves(table, letters[table.turn] == _CAREFUL, moves)
                continue
            width, chosen = candidates(table, moves), 0
            if width > 1:
                _read(table, moves[:width], situations[made], hidden[made], move_rows[weighed:])
                chosen = _sample(weights, situations[made], move_rows[weighed:], layers, odds[:width])
                notes[made, _WIDTH], notes[made, _CHOSEN], chances[made] = width, chosen, odds[chosen]
                notes[made, _MOVES_BEFORE], notes[made, _PLAYER] = table.moves, table.turn
                made, weighed = made + 1, weighed + width
            move(table, moves[chosen, 0], moves[chosen, 1])
        for decision in range(first, made):
            notes[decision, _MOVES], notes[decision, _WON] = (
                table.moves,
                notes[decision, _PLAYER] == table.winner,
            )
            notes[decision, _PLAYER] += totals[0] * table.seats
        totals[0] += 1
        totals[1] += table.winner == 0
        totals[2] += table.moves
    return made


@compiled
def _read(table: Table, moves: Array, situation: Array, hidden: Array, move_rows: Array) -> None:
    position = features.position_of(table)
    for column, value in enumerate(features.situation(table, position, moves[0, 0] != NONE)):
        situation[column] = _SITUATION_ROWS[column] + value
    for index in range(len(moves)):
        for column, value in enumerate(
            features.move_features(table, position, moves[index, 0], moves[index, 1])
        ):
            move_rows[index, column] = _MOVE_ROWS[column] + value
    column = 0
    for step in range(1, WATCHED + 1):
        for value in features.hidden_features(table, step):
            hidden[column] = _HIDDEN_ROWS[column] + value
            column += 1


@compiled
def _sample(weights: Array, situation: Array, move_rows: Array, layers: Array, odds: Array) -> int:
    """Fill `odds` with the policy's chance of each move, and pick one by them."""
    shared, layer = layers[0], layers[1]
    shared[:] = 0
    add_rows(weights, situation, shared)
    for index in range(len(odds)):
        for unit in range(len(layer)):
            layer[unit] = shared[unit]
        add_rows(weights, move_rows[index], layer)
        odds[index] = output(weights, layer)
    best, total = odds.max(), 0.0
    for index in range(len(odds)):
        odds[index] = np.exp(odds[index] - best)
        total += odds[index]
    throw, chosen = np.random.random(), 0
    for index in range(len(odds)):
        odds[index] /= total
        if throw > 0:
            throw, chosen = throw - odds[index], index
    return chosen


def drilled_rows() -> list[int]:
    """The rows of weights that belong to the features of the drill."""
    sizes = SITUATION_SIZES._asdict() | MOVE_SIZES._asdict()
    starts = zip(features.SITUATION + features.MOVE, [*_SITUATION_ROWS, *_MOVE_ROWS], strict=True)
    return [row for name, start in starts for row in range(start, start + sizes[name])]
