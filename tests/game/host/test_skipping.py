"""Skipping to the result, once only bots are left in the round."""

import pytest

from game.host.connection import Attention
from game.host.host import Host
from game.host.session import Session
from game.host.timings import Timings
from game.moves import parse_move
from game.position import Start
from game.records.record import Player, Record


def hosted(seed):
    start = Start(("R1", "R2 G3 B4 Y5", "G6 B7 Y8 R9", "B1 Y2 R3 G4", "Y6 R7 G8 B9"), discard="R5")
    players = (Player(), *[Player(bot="easy")] * 4)
    return Host(
        Session(Record(rules={"scoring": "places"}, seed=seed, players=players, start=start)), Timings
    )


@pytest.mark.parametrize("seed", range(6))
def test_skipping_brings_the_same_moves_as_waiting(seed):
    skipped, waited = hosted(seed), hosted(seed)
    told = []
    for host in (skipped, waited):
        host.submit(parse_move("0 play R1"))
    skipped.listeners.append(told.append)
    skipped.skip()
    while waited.busy:
        waited.advance(0.1, Attention(waited.round.exposed, caught_up=True))
    assert skipped.round.winner == 0
    assert skipped.session.record == waited.session.record
    assert told == [[]]
    assert not skipped.can_skip_to_result


def test_nothing_is_skipped_while_a_person_has_to_decide():
    host = hosted(1)
    assert not host.can_skip
    assert not host.skip()
    assert not host.round.moves
