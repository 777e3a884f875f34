"""Pairs of matches that differ only in what one seat cannot see."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from game.errors import GameError
from game.match import Match
from game.position import Deal
from game.records.record import Record, replay


def with_deals_spelled_out(record: Record) -> Record:
    return replace(record, deals=replay(record).spelled_out())


def twin_of(
    record: Record, seat: int, rng: Random, also_same: Callable[[Match], object] = lambda match: None
) -> Record:
    """The same moves with other hidden cards in the last round. `record` has its deals spelled out.

    Two cards change places whenever every move stays legal and `seat` witnesses the same events.
    """

    def seen(record: Record) -> object:
        match = replay(record)
        return match.view(seat), also_same(match)

    original = seen(record)
    for _ in range(80):
        changed = replace(record, deals=(*record.deals[:-1], _with_two_cards_swapped(record.deals[-1], rng)))
        try:
            if seen(changed) == original:
                record = changed
        except GameError:
            continue
    return record


def _with_two_cards_swapped(deal: Deal, rng: Random) -> Deal:
    *hands, draw = (cards.split() for cards in (*deal.start.hands, deal.start.draw))
    # Most swaps should touch a hand, or a card that will be drawn soon.
    first, second = rng.choice([*hands, draw]), rng.choice([*hands, draw, draw, draw])
    # With open hands, though, only cards that lie deep in the pile are hidden.
    depth = rng.choice([12, 12, len(first)])
    one, other = rng.randrange(min(len(first), depth)), rng.randrange(len(second))
    # Of cards with two faces, only one side changes places, as the other may well be in sight.
    cards = first[one].split("/"), second[other].split("/")
    side = rng.randrange(len(cards[0]))
    cards[0][side], cards[1][side] = cards[1][side], cards[0][side]
    first[one], second[other] = map("/".join, cards)
    start = replace(deal.start, hands=tuple(map(" ".join, hands)), draw=" ".join(draw))
    return replace(deal, start=start)
