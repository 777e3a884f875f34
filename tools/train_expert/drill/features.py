"""The features that the drill trains, as `FeatureReader` reads them. All others keep weights of 0."""

from typing import NamedTuple

import numpy as np

from game.bots.expert.hands import LONGEST_RUN
from game.bots.expert.layout import COUNT_BUCKETS, SEAT_BUCKETS, Kind
from game.bots.expert.outlook import WATCHED
from tools.train_expert.compiled import compiled
from tools.train_expert.drill.cards import (
    ACTIONS,
    ALL,
    COLOR,
    COLORED_RANKS,
    HURTING,
    KIND,
    OF_COLOR,
    OF_KIND,
    PENALTY,
    SAME_RANK,
    WHOLE,
    WILDS,
    Cards,
    count,
    fitting,
    lowest,
    without,
)
from tools.train_expert.drill.table import (
    FOUR,
    NONE,
    NUMBER,
    REVERSE,
    SKIP,
    TWO,
    WILD,
    Table,
    after,
    answers,
    hand_of,
    is_bluffing,
)

#: The names of what `situation` and `move_features` return, in that order.
SITUATION = (
    *("seats", "mine", "following", "beyond", "previous", "fewest", "lead", "phase", "pending"),
    *("stacking", "wild_four", "drawing", "could_play", "unseen_wilds", "unseen_twos"),
    *("next_wild", "leader_wild", "wild_share", "action_share"),
)
MOVE = (
    *("kind", "bluff", "changed", "left_behind", "same_rank", "follow", "run"),
    *("wilds", "fours", "numbers", "skips", "reverses", "twos", "colors", "loose", "strays"),
    *("length", "behind", "actions", "shape", "second_shape", "third_shape", "fourth_shape"),
    *("number_pairs", "action_pairs", "covers", "covers_replies", "safest_color"),
    *("next_holds", "next_favors", "leader_holds", "unseen_color", "unseen_rank", "next_plays", "next_hits"),
    *("first_plays", "first_acts", "first_switches", "first_threat", "second_threat", "third_threat"),
    "color_returns",
)
#: How many values each of the critic's features of one other hand can take.
HIDDEN_SIZES = (15, 3, 4, 4, 15, 5, 8)
_COUNTS, _SEATS = np.array(COUNT_BUCKETS), np.array(SEAT_BUCKETS)
#: The kind of the move that plays no card, in each phase.
_CARDLESS = np.array([Kind.DRAW, Kind.PASS, Kind.ACCEPT, Kind.COLOR], np.int64)
Features = tuple[int, ...]


class Position(NamedTuple):
    """What all the moves of the seat on turn have in common."""

    unseen: Cards
    total: int
    leader: int


@compiled
def position_of(table: Table) -> Position:
    seat, leader = table.turn, after(table, table.turn, 1)
    for step in range(2, table.seats):
        if table.counts[after(table, seat, step)] < table.counts[leader]:
            leader = after(table, seat, step)
    first, second = hand_of(table, seat)
    unseen = WHOLE[0] & ~(first | table.discarded[0]), WHOLE[1] & ~(second | table.discarded[1])
    return Position(unseen, max(1, count(unseen, ALL)), leader)


@compiled
def situation(table: Table, position: Position, could_play: bool) -> Features:
    seat, counts, (unseen, total, leader) = table.turn, table.counts, position
    following, several = after(table, seat, 1), int(table.seats > 2)
    return (
        _SEATS[table.seats],
        _COUNTS[counts[seat]],
        _COUNTS[counts[following]],
        several * (1 + min(_COUNTS[counts[after(table, seat, 2)]], 6)),
        several * (1 + min(_COUNTS[counts[after(table, seat, -1)]], 6)),
        min(_COUNTS[counts[leader]], 7),
        4 + max(-4, min(4, counts[leader] - counts[seat])),
        table.phase,
        min(table.pending // 2, 4),
        table.stacking,
        table.wild_four,
        table.drawing,
        int(could_play),
        max(0, min(5, count(unseen, WILDS) - 3)),
        min(4, count(unseen, OF_KIND[TWO]) // 2),
        _bucket(_holds(table, unseen, following, WILDS), 6),
        _bucket(_holds(table, unseen, leader, WILDS), 6),
        min(7, count(unseen, WILDS) * 50 // total),
        min(7, count(unseen, ACTIONS) * 20 // total),
    )


@compiled
def move_features(table: Table, position: Position, face: int, color: int) -> Features:
    """`color` is the one in force after the move."""
    hand = hand_of(table, table.turn)
    rest, top = (hand, table.top) if face == NONE else (without(hand, face), face)
    kind, changed = _CARDLESS[table.phase] if face == NONE else KIND[face], color != table.color
    own = (
        kind,
        int(kind == FOUR and is_bluffing(table)),
        int(changed),
        1 + min(count(rest, OF_COLOR[table.color]), 3) if changed and table.color != NONE else 0,
        min(count(rest, SAME_RANK[top] & ~WILDS), 3),
        min(count(rest, fitting(top, color) & ~WILDS), 3),
        _nearness_to_run(face, color, rest) if table.seats == 2 else 0,
    )
    return (
        own
        + _kept(rest)
        + _shapes(rest, color)
        + _cover(table, position, rest, top, color)
        + _other_hands(table, position, face, top, color)
        + _rivals(table, position, face, top, color)
    )


@compiled
def hidden_features(table: Table, step: int) -> Features:
    """For the critic alone: what the seat so many steps on really holds."""
    if step >= table.seats:
        return 0, 0, 0, 0, 0, 0, 0
    hand = hand_of(table, after(table, table.turn, step))
    size, fit = min(4, count(hand, ALL)), fitting(table.top, max(0, table.color))
    return (
        3 * size + min(2, count(hand, WILDS)),
        min(2, count(hand, OF_KIND[FOUR])),
        min(3, count(hand, OF_KIND[TWO])),
        min(3, count(hand, OF_KIND[SKIP] | OF_KIND[REVERSE])),
        3 * size + min(2, count(hand, fit & ~WILDS)),
        _kept(hand)[6],
        min(7, count(hand, OF_KIND[NUMBER])),
    )


@compiled
def _holds(table: Table, unseen: Cards, seat: int, mask: int) -> float:
    lacks, alike, held = 1.0, 0, table.counts[seat]
    for place in range(held):
        alike += 1
        ruled_out = table.ruled_out[seat, place]
        if place == held - 1 or table.ruled_out[seat, place + 1] != ruled_out:
            total = count(unseen, ~ruled_out)
            if total:
                lacks *= (1 - count(unseen, mask & ~ruled_out) / total) ** alike
            alike = 0
    return 1 - lacks


@compiled
def _bucket(chance: float, steps: int) -> int:
    return 0 if chance == 0 else min(steps, 1 + int(chance * steps))


@compiled
def _kept(rest: Cards) -> Features:
    colors = loose = strays = 0
    for color in range(len(OF_COLOR)):
        length = count(rest, OF_COLOR[color])
        colors += length > 0
        if length == 1:
            alone = lowest((rest[0] | rest[1]) & OF_COLOR[color])
            loose += count(rest, SAME_RANK[alone]) == 1
            strays += KIND[alone] != NUMBER
    return (
        min(count(rest, OF_KIND[WILD]), 3),
        min(count(rest, OF_KIND[FOUR]), 2),
        min(count(rest, OF_KIND[NUMBER]), 9),
        min(count(rest, OF_KIND[SKIP]), 3),
        min(count(rest, OF_KIND[REVERSE]), 3),
        min(count(rest, OF_KIND[TWO]), 3),
        colors,
        loose,
        min(strays, 3),
    )


@compiled
def _shapes(rest: Cards, color: int) -> Features:
    longest = own = second = third = fourth = numbers = actions = 0
    for other in range(len(OF_COLOR)):
        mask = OF_COLOR[other]
        longest = max(longest, count(rest, mask))
        shape = 3 * min(3, count(rest, mask & ~ACTIONS)) + min(2, count(rest, mask & ACTIONS))
        if other == color:
            own = shape
        else:
            second, third, fourth = (
                max(second, shape),
                max(third, min(second, shape)),
                max(fourth, min(third, shape)),
            )
    for face in range(COLORED_RANKS):
        if count(rest, SAME_RANK[face]) > 1:
            numbers += KIND[face] == NUMBER
            actions += KIND[face] != NUMBER
    length = count(rest, OF_COLOR[color])
    in_force = min(length, 5), min(longest - length, 3), min(count(rest, OF_COLOR[color] & ACTIONS), 3)
    return (*in_force, own, second, third, fourth, min(3, numbers), min(2, actions))


@compiled
def _cover(table: Table, position: Position, rest: Cards, top: int, color: int) -> Features:
    unseen, fit, covered, safest = position.unseen, fitting(top, color), 0, 7
    for face in range(COLORED_RANKS):
        covered |= SAME_RANK[face] if (rest[0] | rest[1]) & SAME_RANK[face] else 0
    for other in range(len(OF_COLOR)):
        if count(rest, OF_COLOR[other]):
            covered |= OF_COLOR[other]
            if other != color:
                safest = min(safest, _bucket(_holds(table, unseen, position.leader, OF_COLOR[other]), 6))
    return (
        count(unseen, covered) * 9 // max(1, count(unseen, ~WILDS)),
        count(unseen, covered & fit) * 7 // max(1, count(unseen, fit & ~WILDS)),
        (safest + 1) % 8,
    )


@compiled
def _other_hands(table: Table, position: Position, face: int, top: int, color: int) -> Features:
    unseen, total, leader = position
    following, mask = after(table, table.turn, 1), OF_COLOR[color]
    replier = after(table, table.turn, -1) if face != NONE and KIND[face] == REVERSE else following
    fit = answers(table, top, color) if face != NONE and PENALTY[face] else fitting(top, color)
    plays, hits = _holds(table, unseen, replier, fit), _holds(table, unseen, replier, fit & HURTING)
    return (
        _bucket(_holds(table, unseen, following, mask), 6),
        0 if table.favors[following] == NONE else 1 + (table.favors[following] == color),
        0 if leader == following else 1 + _bucket(_holds(table, unseen, leader, mask), 6),
        max(0, min(6, int((count(unseen, mask) / total - 0.125) * 33))),
        min(5, max(0, count(unseen, SAME_RANK[top] & ~WILDS) - 2)),
        min(_bucket(plays, 6), 6 if plays == 1 else 5),
        min(_bucket(hits, 6), 6 if hits == 1 else 5),
    )


@compiled
def _rivals(table: Table, position: Position, face: int, top: int, color: int) -> Features:
    unseen, fit, others = position.unseen, fitting(top, color), table.seats - 1
    kind, drawn = (NUMBER, 0) if face == NONE else (KIND[face], PENALTY[face])
    skipped = int(kind == SKIP or drawn > 0)
    first, threats, color_returns = (0, 0, 0), (0, 0, 0), 1.0
    for place in range(min(others, WATCHED)):
        step = (place + skipped) % others + 1
        seat = after(table, table.turn, -step if kind == REVERSE else step)
        extra, plays = drawn if step == 1 else 0, _holds(table, unseen, seat, fit)
        color_returns *= min(1.0, _holds(table, unseen, seat, OF_COLOR[color]) + 1 - plays)
        if extra:
            plays = 1 - (1 - plays) * (1 - count(unseen, fit) / position.total) ** extra
        threat = 7 * min(4, table.counts[seat] + extra) + _bucket(plays, 6)
        if place == 0:
            switches = _holds(table, unseen, seat, SAME_RANK[top] & ~OF_COLOR[color] & ~WILDS)
            acts = _holds(table, unseen, seat, fit & ACTIONS)
            first, threats = (_bucket(plays, 10), _bucket(acts, 6), _bucket(2 * switches, 6)), (threat, 0, 0)
        else:
            threats = (threats[0], threat, 0) if place == 1 else (threats[0], threats[1], threat)
    return (*first, *threats, _bucket(color_returns, 6))


@compiled
def _nearness_to_run(face: int, color: int, rest: Cards) -> int:
    plain = count(rest, OF_KIND[NUMBER] | OF_KIND[WILD])
    if plain > 1:
        return max(0, 4 - plain)
    if count(rest, ALL) > LONGEST_RUN:
        return 2
    if face != NONE and (ACTIONS | HURTING) >> face & 1 and _runs_out(rest, fitting(face, color)):
        return 4
    return 3 if _runs_out(rest, rest[0] | rest[1]) else 2


@compiled
def _runs_out(cards: Cards, fit: int) -> bool:
    """Whether all the cards can be played in a row, starting with one that is in `fit`."""
    firsts = (cards[0] | cards[1]) & fit
    if count(cards, ALL) == 1:
        return firsts != 0
    firsts &= ACTIONS | HURTING
    while firsts:
        face = lowest(firsts)
        firsts &= firsts - 1
        if _runs_out(without(cards, face), ALL if COLOR[face] == NONE else fitting(face, COLOR[face])):
            return True
    return False
