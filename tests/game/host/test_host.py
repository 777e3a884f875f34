"""The Host alone, with no window."""

import subprocess
import sys

import pytest

from game.host.connection import Attention
from game.host.host import Host
from game.host.local import LocalConnection
from game.host.session import Session
from game.host.timings import Timings
from game.moves import parse_move
from game.position import Start
from game.records.record import Player, Record
from game.refusals import IllegalMoveError

WATCHING = Attention(frozenset(range(10)), caught_up=True)
AWAY = Attention(frozenset(), caught_up=False)


def connect(hands, turn=0, people=1, **timings):
    players = (*[Player()] * people, *[Player(bot="expert")] * (len(hands) - people))
    record = Record(start=Start(hands=hands, discard="R5", turn=turn), players=players)
    return LocalConnection(Host(Session(record), lambda: Timings(**timings)))


def moves(connection):
    return list(connection.host.session.record.moves)


def run(connection, seconds, attention=WATCHING):
    for _ in range(round(seconds * 100)):
        connection.advance(0.01, attention)


def test_the_host_loads_no_pygame():
    code = "import sys, game.host.local, game.host.lesson, game.host.puzzle; print('pygame' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


@pytest.mark.parametrize(("speed", "too_early", "late_enough"), [(1, 0.49, 1.01), (2, 0.24, 0.51)])
def test_a_bot_moves_after_its_pause_and_only_while_the_player_follows(speed, too_early, late_enough):
    connection = connect(("G1 G2", "R1 B2 B3"), turn=1, speed=speed)
    run(connection, 5, AWAY)
    run(connection, too_early)
    assert moves(connection) == []
    run(connection, late_enough - too_early)
    assert moves(connection) == ["1 play R1"]


def test_a_ring_runs_down_in_the_updates_at_any_speed():
    connection = connect(("R1 G2", "B1 B2 B3"), speed=3, catch_window=4)
    connection.send(parse_move("0 play R1"))
    run(connection, 1)
    (ring,) = connection.receive()[-1].rings
    assert (ring.seat, ring.share_left) == (0, pytest.approx(0.75))


def test_an_illegal_play_changes_nothing_even_when_the_host_calls_for_you():
    connection = connect(("R1 G2", "B1 B2 B3"), auto_call=True)
    with pytest.raises(IllegalMoveError):
        connection.send(parse_move("0 play G2"))
    assert moves(connection) == []
    connection.send(parse_move("0 play R1"))
    assert moves(connection) == ["0 uno", "0 play R1"]


def test_a_shared_screen_gets_only_the_hand_of_the_person_who_is_awaited():
    connection = connect(("R1 G2 G3", "B1 B2 B3"), people=2)
    connection.show_hand(1)
    assert [update.view.hand for update in connection.receive()] == [(), ()]
    connection.show_hand(0)
    assert len(connection.receive()[-1].view.hand) == 3
