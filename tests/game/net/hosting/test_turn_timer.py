"""The turn timer, and the bots that stand in for people."""

import pytest

from game.net.protocol import Back, MakeMove, Ready
from tests.support.rooms import position

HANDS = ("R1 R2 R6 R7", "R3 R4 G5 G6")


@pytest.fixture
def timed(table_for):
    return table_for(position(*HANDS), speed=1000, turn_timer=20)


def test_the_timer_brings_a_bot_in_and_says_so_beforehand(timed):
    ada, bo = timed.fill()
    timed.wait(19)
    ada.move("play R1")
    assert bo.state.timer.seconds_left == 20 and "a bot plays" in bo.state.timer.note
    timed.wait(19)
    assert len(timed.moves) == 1
    timed.wait(2)
    assert ada.state.seats[1].stand_in and ada.state.turn == 0


def test_the_timer_pauses_while_nobody_waits_and_never_starts_over_within_a_turn(table_for):
    room = table_for(position("G1 G2 G3", "R2 B3 B4"), turn_timer=20)
    ada, bo = room.fill()
    room.wait(3)
    room.lose(bo)
    room.wait(100)
    assert bo.listen().state.timer.seconds_left == pytest.approx(12, abs=0.2)
    ada.move("draw")
    room.wait(12.2)
    assert bo.state.seats[0].stand_in


def test_only_a_touch_ends_a_stand_in_and_the_person_is_told_what_it_did(timed):
    ada, bo = timed.fill()
    timed.wait(21)
    ada.hang_up()
    timed.wait(1)
    assert ada.listen().state.seats[0].stand_in and "red" in ada.state.stand_in_note
    ada.ask(Back())
    bo.move("play R3")
    timed.wait(10)
    assert (bo.state.seats[0].stand_in, ada.state.stand_in_note, len(timed.moves)) == (False, "", 2)


def test_the_timer_deals_the_next_round_for_those_who_are_ready(table_for):
    room = table_for(position("R1", "G4"), turn_timer=20)
    ada, _ = room.fill()
    ada.move("play R1")
    room.wait(60)
    ada.ask(Ready())
    room.wait(19)
    assert ada.state.stage == "round_over"
    room.wait(2)
    assert ada.state.round == 2


def test_the_timer_never_replaces_the_last_person_who_plays(timed):
    ada, bo = timed.fill()
    timed.wait(200)
    assert ([seat.stand_in for seat in bo.state.seats], len(timed.moves)) == ([True, False], 1)
    ada.ask(Back())
    timed.wait(21)
    assert [seat.stand_in for seat in bo.state.seats] == [False, True]


def test_nothing_is_played_while_nobody_is_there(table_for):
    room = table_for(position(*HANDS), speed=0.1, turn_timer=20)
    ada, bo = room.fill()
    for guest in (bo, ada):
        assert ada.do("stand_in", person=guest.id) == "done"
    for guest in (bo, ada):
        guest.hang_up()
    room.wait(5)
    moves = room.moves
    room.wait(200)
    assert room.moves == moves and room.table.quiet_for > 1
    bo.listen()
    room.wait(20)
    assert len(room.moves) > len(moves)


def test_one_person_can_finish_a_match_that_the_others_have_left(table_for):
    room = table_for(position(*HANDS, "Y1 Y2", target=50, hand_size=3), speed=1000, turn_timer=1)
    ada, *others = room.fill()
    for guest in others:
        guest.hang_up()
    for _ in range(2000):
        if (state := ada.state).stage == "match_over":
            break
        ada.move(state.legal[0][2:]) if state.legal else ada.ask(Ready())
        room.wait(0.5)
    room.wait(60)
    assert ada.state.stage == "match_over"


@pytest.mark.parametrize("touch", [Back(), Ready(), MakeMove("0 play Y9", 1)])
def test_sending_the_bot_away_again_and_again_does_not_hold_up_the_table(table_for, touch):
    room = table_for(position(*HANDS), turn_timer=20)
    ada, bo = room.fill()
    room.wait(20.1)
    assert bo.state.seats[0].stand_in
    ada.ask(touch)
    assert (bo.state.seats[0].stand_in, bo.state.timer.seconds_left) == (False, 5)
    for _ in range(100):
        room.wait(0.1)
        ada.ask(touch)
    assert (bo.state.turn, bo.state.seats[0].stand_in) == (1, False)


def test_a_stand_in_that_comes_and_goes_between_two_moves_does_not_fill_the_record(timed):
    ada, bo = timed.fill()
    for _ in range(10):
        assert (ada.do("stand_in", person=bo.id), bo.ask(Back()).outcome) == ("done", "done")
    assert len(timed.table.play.session.record.handovers) == 1
