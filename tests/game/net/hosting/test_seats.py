"""Who gets a seat, and what happens when they are away."""

import pytest

from game.net.hosting import owner
from game.net.hosting.plan import new_plan
from game.net.hosting.roster import MOST_WATCHERS
from game.net.hosting.saved import Options
from game.net.protocol import Back, Leave, Pulse, Ready
from game.records.record import Player
from game.rules import Rules
from tests.support.rooms import NAMES, Table, position

HANDS = ("R1 R2 R6 R7", "R3 R4 G5 G6")
BOT = Player(bot="easy")


@pytest.fixture
def table(table_for):
    return table_for(position(*HANDS))


@pytest.fixture
def timed(table_for):
    return table_for(position(*HANDS), speed=1000, turn_timer=20)


def test_people_take_their_seats_in_order_and_play_begins_when_all_are_taken(store):
    table = Table(store, new_plan((BOT, Player(), Player()), Rules(), None, Options()))
    ada = table.join("Ada", code=f" {table.room.code.lower()} ")
    assert (ada.state.seat, ada.state.stage, ada.state.seats[2].holder) == (1, "lobby", "free")
    assert table.join("Bo").state.seat == 2
    assert (ada.state.stage, ada.state.chosen_seed, ada.state.notes) == ("playing", False, ())
    assert table.refusal("Cy").reason == "full"
    assert len(bytes.fromhex(ada.guest.saved.token)) == 16


def test_a_chosen_seed_fixes_the_deal_and_everybody_is_told(store):
    tables = [Table(store, new_plan((Player(), BOT), Rules(), 0, Options())) for _ in range(2)]
    first, second = (table.join("Ada").state for table in tables)
    assert first.hand == second.hand
    for state in (first, tables[0].join("", watch=True).state):
        assert state.chosen_seed and "The host chose this deal" in state.notes


def test_a_join_is_refused_with_its_reason(table):
    assert table.refusal("Ada", code="").reason == table.refusal("Ada", code="رمز").reason == "code"
    assert table.refusal(" \u202e\0 ").reason == "name"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("<b>&amp;</b>", "<b>&amp;</b>"),
        ("{name} %s {0}", "{name} %s {0}"),
        (" Bo\n\tPeep\x1b\u202e ", "Bo Peep"),
        ("x" * 19 + " yz", "x" * 19),
        ("ADA", "ADA 2"),
    ],
)
def test_a_name_is_only_text(table, typed, shown):
    ada, other = table.join("Ada"), table.join(typed)
    ada.move("play R1")
    other.move("play R3")
    assert ada.state.names == ("Ada", shown) and shown in ada.state.words.events[0]


def test_a_join_whose_answer_was_lost_can_be_made_again(table):
    lost, bo = table.knock("Ada"), table.join("Bo")
    assert table.refusal("Ada").reason == "full"
    bo.hang_up()
    table.wait(6)
    assert table.refusal("Bo").reason == table.refusal("Eve").reason == "full"
    assert table.join("ada").state.hand == HANDS[0]
    assert lost.ask(Ready()).outcome == "token"


def test_leaving_frees_a_seat_only_in_the_lobby(table):
    table.join("Eve").ask(Leave())
    ada, bo = table.fill()
    ada.ask(Leave())
    assert bo.state.seats[0].away and table.refusal("Eve").reason == "full"
    assert ada.listen().state.hand == HANDS[0]


def test_a_reload_is_no_absence_and_the_table_waits_for_a_person_who_is_away(table):
    ada, bo = table.fill()
    ada.hang_up()
    table.wait(4)
    assert not bo.state.seats[0].away
    table.wait(100)
    assert (bo.state.seats[0].note, bo.state.timer, table.moves) == ("Away", None, ())
    ada.listen()
    assert not bo.state.seats[0].away


def test_a_device_whose_pulses_stop_is_away_and_one_that_sends_none_is_not(table):
    ada, bo = table.fill()
    for _ in range(5):
        ada.ask(Pulse())
        table.wait(8)
    assert not bo.state.seats[0].away
    table.wait(3)
    assert ([seat.away for seat in bo.state.seats], ada.streams_ended) == ([True, False], 1)


@pytest.mark.parametrize("comeback", [lambda ada: ada.listen(), lambda ada: ada.ask(Back())])
def test_the_host_can_let_a_bot_play_until_a_person_is_back(table, comeback):
    ada, bo = table.fill()
    table.room.set_stand_in(0, True)
    table.wait(5)
    assert (bo.state.seats[0].note, bo.state.turn) == ("Bot plays", 1)
    bo.move("play R3")
    comeback(ada)
    table.wait(30)
    assert (bo.state.seats[0].stand_in, len(table.moves)) == (False, 2)


def test_the_turn_timer_brings_a_bot_in_and_starts_anew_with_each_step(timed):
    ada, bo = timed.fill()
    timed.wait(19)
    ada.move("play R1")
    assert bo.state.timer.seconds_left == 20
    timed.wait(19)
    assert len(timed.moves) == 1
    timed.wait(2)
    assert ada.state.seats[1].stand_in and ada.state.turn == 0


def test_the_timer_deals_the_next_round_for_those_who_are_ready(table_for):
    table = table_for(position("R1", "G4"), turn_timer=20)
    ada, _ = table.fill()
    ada.move("play R1")
    table.wait(60)
    ada.ask(Ready())
    table.wait(19)
    assert ada.state.stage == "round_over"
    table.wait(2)
    assert ada.state.round == 2


def test_the_timer_never_replaces_the_last_person_who_plays(timed):
    ada, bo = timed.fill()
    timed.wait(200)
    assert ([seat.stand_in for seat in bo.state.seats], len(timed.moves)) == ([True, False], 1)
    ada.ask(Back())
    timed.wait(21)
    assert [seat.stand_in for seat in bo.state.seats] == [False, True]


def test_nothing_is_played_while_nobody_is_there(table_for):
    table = table_for(position(*HANDS), speed=0.1, turn_timer=20)
    devices = table.fill()
    for device in devices:
        device.hang_up()
        table.room.set_stand_in(device.guest.seat, True)
    table.wait(5)
    moves = table.moves
    table.wait(200)
    assert table.moves == moves and not table.room.busy
    devices[1].listen()
    table.wait(20)
    assert len(table.moves) > len(moves)


def test_one_person_can_finish_a_match_that_the_others_have_left(table_for):
    table = table_for(position(*HANDS, "Y1 Y2", target=50, hand_size=3), speed=1000, turn_timer=1)
    ada, *others = table.fill()
    for device in others:
        device.hang_up()
    for _ in range(2000):
        if (state := ada.state).stage == "match_over":
            break
        ada.move(state.legal[0][2:]) if state.legal else ada.ask(Ready())
        table.wait(0.5)
    table.wait(60)
    assert ada.state.stage == "match_over"


def test_a_removed_person_is_out_until_the_seat_is_given_back(table):
    ada, bo = table.fill()
    owner.remove(table.room, 0)
    assert (ada.move("draw").outcome, ada.streams_ended, table.refusal("Ada").reason) == ("token", 1, "full")
    table.wait(5)
    assert bo.state.turn == 1
    owner.give_back(table.room, 0)
    owner.remove(table.room, 0)
    assert table.refusal("Ada").reason == "full"
    owner.give_back(table.room, 0)
    assert table.join("Cy").state.counts[0] == 3
    assert (bo.state.names, bo.state.seats[0].stand_in) == (("Cy", "Bo"), False)


def test_a_waiting_move_of_a_removed_person_is_not_made(table_for):
    table = table_for(position("R1 R2", "R3 G4"))
    ada, bo = table.fill()
    ada.move("play R1")
    catch = bo.move("catch 0")
    owner.remove(table.room, 1)
    table.wait(1.2)
    assert (catch.outcome, table.moves) == ("token", ("0 play R1",))


def test_a_locked_table_admits_only_to_a_seat_that_was_given_back(table):
    ada = table.join("Ada")
    owner.change_options(table.room, locked=True)
    assert ada.state.locked and table.refusal("Bo").reason == table.refusal("", watch=True).reason == "locked"
    owner.change_options(table.room, locked=False)
    table.join("Bo")
    owner.change_options(table.room, locked=True)
    owner.give_back(table.room, 0)
    assert table.join("Ada").state.hand == HANDS[0]
    assert (ada.move("draw").outcome, table.refusal("Eve").reason) == ("token", "locked")


def test_watchers_are_limited_and_those_who_have_gone_make_room(table):
    watchers = [table.join("", watch=True) for _ in range(MOST_WATCHERS)]
    assert table.refusal("", watch=True).reason == "full"
    watchers[3].hang_up()
    table.wait(6)
    table.join("", watch=True)
    ada = table.join("Ada")
    assert ada.state.watchers == MOST_WATCHERS
    owner.remove_watchers(table.room)
    assert ada.state.watchers == 0


def test_in_a_window_s_lobby_bots_give_way_and_teams_stay_even(store):
    table = Table(store, new_plan((BOT,) * 2, Rules(), None, Options()))
    window = owner.enter(table.room, "en")
    owner.deal(table.room)
    owner.take_seat(table.room, window, "Host")
    owner.arrange(table.room, 2, "easy", Rules(teams=True))
    guests = [table.join(name) for name in NAMES[:4]]
    assert (guests[0].state.stage, guests[0].state.names) == ("lobby", ("Host", *NAMES[:4]))
    owner.remove(table.room, 0)
    owner.deal(table.room)
    assert [seat.holder for seat in guests[0].state.seats] == ["person"] * 5 + ["bot"]
    assert (guests[0].state.stage, table.refusal("Eve").reason) == ("playing", "full")
