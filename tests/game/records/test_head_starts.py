"""A seat with a head start is dealt fewer cards."""

import json

import pytest

from game.errors import RecordError
from game.records.record import Handover, Player, Record, dumps, loads, replay
from tests.support.random_play import play_out

BOT = Player(bot="normal")


def dealt(*head_starts, **rules):
    players = tuple(Player(head_start=count) for count in head_starts)
    return replay(Record(rules=rules, seed=5, players=players)).openings[0]


def test_the_seat_is_passed_over_in_the_last_passes():
    usual = dealt(0, 0, 0).faces
    pile = [hand[turn] for turn in range(7) for hand in usual.hands] + usual.draw
    faces = dealt(0, 2, 0).faces
    assert faces.hands[1] == usual.hands[1][:5]
    assert [hand[5:] for hand in faces.hands] == [[pile[15], pile[17]], [], [pile[16], pile[18]]]
    assert faces.draw == pile[19:]


def test_nobody_gets_under_two_cards_and_each_card_keeps_a_back():
    opening = dealt(3, 0, deck="day_night", hand_size=3)
    assert [list(map(len, side.hands)) for side in (opening.faces, opening.backs)] == [[2, 3], [2, 3]]


@pytest.mark.parametrize(("round_left", "second_deal"), [(0, 7), (1, 4)])
def test_a_deal_follows_whoever_held_the_seat_then(round_left, second_deal):
    child = Player("Bo", head_start=3)
    moves = play_out(replay(Record(seed=5, players=(child, BOT))).round)
    handover = Handover(0, child, round_left, 0 if round_left else len(moves), "left")
    record = Record(seed=5, players=(BOT, BOT), handovers=(handover,), moves=moves, later_rounds=((),))
    assert loads(dumps(record)) == record
    assert [len(opening.faces.hands[0]) for opening in replay(record).openings] == [4, second_deal]
    assert record.helped


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"players": [{"head_start": 4}, {}]}, r"players\[0\].head_start"),
        ({"players": [{}, {}], "handovers": [{"seat": 2, "player": {}, "round": 0, "move": 0}]}, "no seat 2"),
    ],
)
def test_a_bad_value_is_refused_by_name(keys, message):
    with pytest.raises(RecordError, match=message):
        replay(loads(json.dumps(keys).encode()))


def test_only_the_newest_format_is_written():
    assert json.loads(dumps(loads(b'{"format": 1, "players": [{}, {}]}')))["format"] == 3
