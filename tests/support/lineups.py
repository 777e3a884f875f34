"""Lineups with random options."""

from random import Random

from game.records.lineup import Lineup
from game.records.record import Level, Player
from game.rules import SEATS
from tests.support.random_play import random_rules

_PLAYERS: tuple[Level | None, ...] = (None, None, "easy", "normal", "normal", "expert")


def random_lineup(rng: Random, seats: int) -> Lineup:
    """One person, with a small hand, against bots."""
    rules = random_rules(rng, seats).changed(hand_size=rng.choice([3, 4]))
    return Lineup((Player(), *[Player(bot="normal")] * (seats - 1)), rules)


def random_party(rng: Random) -> Lineup:
    """A short match, half the time for several people."""
    seats = rng.choice([2, 3, 4, *SEATS])
    kinds = _PLAYERS if rng.random() < 0.5 else tuple(filter(None, _PLAYERS))
    players = [Player(), *(Player(bot=rng.choice(kinds)) for _ in range(seats - 1))]
    rng.shuffle(players)
    return Lineup(tuple(players), random_lineup(rng, seats).rules.changed(target=rng.choice([50, 100])))
