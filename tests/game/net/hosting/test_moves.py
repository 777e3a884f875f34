"""How a hosted table judges moves."""

import pytest

from game.net.protocol import AskHint, Kept, MakeMove, React, Ready, Speak
from tests.support.computer import summary_of
from tests.support.rooms import position

ADA_HAS_TWO = ("R1 R2", "R3 G4 G5", "Y3 Y4 Y6")


@pytest.fixture
def ring(table_for):
    """Ada has just played her next-to-last card without a call, and Bo is on turn."""
    table = table_for(position(*ADA_HAS_TWO), speed=1000)
    ada, bo, cy = table.fill()
    ada.move("play R1")
    return table, ada, bo, cy


def test_the_step_grows_with_deals_and_moves_but_not_with_calls_and_catches(ring):
    table, ada, bo, cy = ring
    assert [state.step for state in ada.states if state.stage == "lobby"][-1] == 0
    assert ada.state.step == 2
    table.wait(1.2)
    assert cy.ask(MakeMove("2 catch 0")).outcome == "done"
    assert (bo.state.step, bo.state.counts) == (2, (3, 3, 3))
    assert [bo.move("draw", step).outcome for step in (1, 3, 2, 2)] == ["stale", "stale", "done", "stale"]


def test_a_move_needs_a_step_a_seat_of_one_s_own_and_a_match(table_for):
    table = table_for(position(*ADA_HAS_TWO))
    ada = table.join("Ada")
    assert ada.move("draw").outcome == "illegal"
    bo, _ = table.fill()
    assert ada.ask(MakeMove("0 draw")).outcome == ada.move("dance").outcome == "malformed"
    assert bo.ask(MakeMove("0 draw", 1)).outcome == ada.move("play G9").outcome == "illegal"
    assert table.moves == ()


@pytest.mark.parametrize(("seat", "move"), [(2, "catch 0"), (1, "play R3")])
def test_a_catch_or_a_turn_move_waits_for_the_ring_s_first_moments(ring, seat, move):
    table, *devices = ring
    reply = devices[seat].move(move)
    table.wait(1.05)
    assert (reply.outcome, table.moves) == ("waiting", ("0 play R1",))
    table.wait(0.1)
    assert (reply.outcome, table.moves[-1]) == ("done", f"{seat} {move}")


def test_a_late_call_beats_an_earlier_catch_and_frees_the_turn(ring):
    table, ada, bo, cy = ring
    catch, turn = cy.move("catch 0"), bo.move("play R3")
    table.wait(1.05)
    assert ada.move("uno", step=0).outcome == "done"
    assert (catch.outcome, turn.outcome) == ("illegal", "done")
    assert table.moves == ("0 play R1", "0 uno", "1 play R3")


def test_waiting_moves_are_judged_in_order_and_a_repeat_never_plays_twice(ring):
    table, _, bo, cy = ring
    replies = [cy.move("catch 0"), bo.move("catch 0"), bo.move("draw"), bo.move("draw")]
    assert bo.move("draw", step=1).outcome == "stale"
    table.wait(1.2)
    assert [reply.outcome for reply in replies] == ["done", "illegal", "done", "stale"]


def test_only_so_many_moves_of_a_seat_can_wait(ring):
    _, ada, _, cy = ring
    assert [cy.move("catch 0").outcome for _ in range(20)][-1] == "too_many"
    assert ada.move("uno").outcome == "done"


def test_speed_never_scales_a_ring(ring):
    table, ada, *_ = ring
    assert [each.length for each in ada.state.rings] == [3]
    table.wait(2.9)
    assert ada.state.rings
    table.wait(0.2)
    assert not ada.state.rings


@pytest.mark.parametrize("seed", range(4))
def test_a_fast_bot_leaves_time_for_a_call(table_for, seed):
    table = table_for(position(*ADA_HAS_TWO, bots=(1, 2), seed=seed), speed=1000)
    (ada,) = table.fill()
    ada.move("play R1")
    table.wait(1.1)
    assert ada.move("uno").outcome == "done"
    table.wait(0.1)
    assert table.moves[2] == "1 play R3"


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize("hand", ["R1 G1", "R1 G1 G2"], ids=["in a ring", "at once"])
def test_of_a_jump_and_another_move_the_first_to_arrive_counts(table_for, hand, first):
    """The top card has one twin, so a jump can race only with the move of the seat on turn."""
    table = table_for(position(hand, "R3 G4 G5", "R1 Y4 Y6", jump_in=True))
    ada, bo, cy = table.fill()
    ada.move("play R1")
    racers = [(bo, "play R3"), (cy, "play R1")]
    replies = [device.move(move, step=2) for device, move in (racers[first], racers[1 - first])]
    table.wait(1.2)
    assert [reply.outcome for reply in replies] == ["done", "stale"]


@pytest.mark.parametrize(("first", "forced"), [("draw", "0 pass"), ("play RD", "1 accept")])
def test_no_move_is_made_for_a_person_among_other_people(table_for, first, forced):
    table = table_for(position("RD G1 G2", "Y3 Y4 Y6"), speed=1000)
    devices = table.fill()
    devices[0].move(first)
    table.wait(30)
    assert devices[int(forced[0])].state.legal == (forced,)


def test_a_catch_is_credited_to_whoever_made_it(table_for):
    table = table_for(position("R1 R2", "R3 R4", "Y3 Y4 Y6"))
    ada, bo, cy = table.fill()
    ada.move("play R1")
    cy.move("catch 0")
    table.wait(1.2)
    for device, move in [(bo, "uno"), (bo, "play R3"), (cy, "draw"), (cy, "pass"), (ada, "play R2")]:
        assert device.move(move).outcome == "done"
    bo.move("play R4")
    stats = [credit.facts for credit in summary_of(table.table.play.session.record).credits]
    assert [seat.catches for seat in stats] == [0, 0, 1]


def test_partners_share_a_letter_and_a_score(table_for):
    ada, bo, *_ = table_for(position("R1", "G4", "Y3", "Y6", teams=True)).fill()
    ada.move("play R1")
    assert [seat.team for seat in bo.state.seats] == ["A", "B", "A", "B"]
    assert bo.state.scores == (10, 0, 10, 0)


def test_each_event_is_sent_once_as_that_seat_witnessed_it(table_for):
    ada, bo, _ = table_for(position(*ADA_HAS_TWO)).fill()
    ada.move("draw")
    assert [str(card) for card in ada.state.events[0].cards] == ["B1"]
    assert bo.state.events[0].cards == (None,) and bo.state.legal == ()
    assert bo.listen().state.events == ()


def test_the_next_round_and_the_rematch_wait_for_everybody_present(table_for):
    table = table_for(position("R1", "G4 G5", "Y3"))
    ada, bo, cy = table.fill()
    table.join("", watch=True)
    bo.ask(Ready())
    ada.move("play R1")
    ada.ask(Ready())
    cy.hang_up()
    table.wait(10)
    assert (ada.state.stage, [seat.ready for seat in ada.state.seats]) == ("round_over", [True, False, False])
    assert bo.ask(Ready()).outcome == "done"
    assert (ada.state.stage, ada.state.round, ada.state.step) == ("playing", 2, 3)


def test_the_record_goes_to_games_only_when_the_match_is_over_and_a_rematch_has_a_new_seed(table_for):
    table = table_for(position("R1", "G4", seed=987654321, scoring="one_round"))
    ada, bo = table.join("Ada", app=True), table.join("Bo")
    assert "987654321" not in repr(ada.states + bo.states) and ada.state.copy is None
    ada.move("play R1")
    (copy,) = (state.copy for state in ada.states + bo.states if state.copy)
    assert (copy.record.seed, copy.record.moves) == (987654321, ("0 play R1",))
    ada.ask(Ready())
    assert ada.state.stage == "match_over"
    bo.ask(Ready())
    assert (ada.state.stage, ada.state.step) == ("playing", 3)
    assert table.table.play.session.record.seed > 2**32


def test_a_game_that_missed_the_end_still_gets_its_copy_until_it_has_kept_it(table_for):
    table = table_for(position("R1", "G4", scoring="one_round"))
    ada, bo = table.join("Ada"), table.join("Bo", app=True)
    table.lose(bo)
    ada.move("play R1")
    ada.ask(Ready())
    state = bo.listen().state
    assert (state.stage, state.copy.record.moves) == (
        "playing",
        ("0 play R1",),
    ) and "Ada" in state.result.title
    bo.ask(Kept(state.copy.number))
    assert bo.listen().state.copy is None


def test_a_game_s_state_does_not_grow_with_the_round(table_for):
    table = table_for(position("R1 R2 G7", "G4 G5 G6"))
    guests = table.fill(app=True)
    sizes = []
    for turn in range(40):
        guests[turn % 2].move("draw")
        guests[turn % 2].move("pass")
        sizes.append(len(guests[0].state.update.view.events))
    assert len(table.moves) == 80 and max(sizes) <= 2


def test_the_host_refuses_a_catch_after_its_ring_or_of_a_partner(table_for):
    table = table_for(position("R1 R2", "R3 G4", "Y3 Y4", "Y6 Y7", teams=True))
    ada, bo, cy, _ = table.fill()
    ada.move("play R1")
    table.wait(1.2)
    assert ("1 catch 0" in bo.state.legal, cy.state.legal, cy.move("catch 0").outcome) == (
        True,
        (),
        "illegal",
    )
    table.wait(2)
    assert "1 catch 0" not in bo.state.legal and "atch" not in bo.state.words.prompt
    assert (bo.move("catch 0").outcome, table.moves) == ("illegal", ("0 play R1",))


def test_hints_need_the_host_s_leave_and_one_s_turn(table_for):
    record = position("R1 G1 G2", "R5 G4 G5", jump_in=True)
    assert table_for(record).fill()[0].ask(AskHint()).outcome == "no_hints"
    table = table_for(record, hints=True)
    ada, bo = table.fill(app=True)
    assert list(map(str, bo.state.update.view.legal)) == ["1 play R5"]
    assert bo.ask(AskHint()).outcome == "illegal" and not ada.state.update.hinted
    hint = ada.ask(AskHint()).result
    assert hint.move in map(str, ada.state.update.view.legal) and hint.text and bo.state.update.hinted


def test_reactions_reach_everybody_in_their_language_and_are_limited(table_for):
    table = table_for(position("R1", "G4"))
    ada, bo = table.join("Ada"), table.join("Bo", language="fa")
    assert [ada.ask(React("oops")).outcome for _ in range(2)] == ["done", "too_many"]
    assert (ada.state.remark.text, bo.state.remark.text, bo.state.remark.seat) == ("Oh no!", "وای نه!", 0)
    assert bo.ask(React("laugh")).outcome == "done"
    table.wait(3.1)
    assert ada.ask(React("oops")).outcome == "done"


def test_each_guest_is_spoken_to_in_their_own_language(table_for):
    table = table_for(position("R1", "G4"))
    ada, bo = table.join("Ada", language="tlh"), table.join("Bo", language="TH-th")
    assert (ada.state.language, bo.state.language) == ("en", "th")
    assert not str(bo.move("draw").result).isascii() and not bo.state.words.top.isascii()
    bo.ask(Speak("en-GB"))
    assert str(bo.move("draw").result) == bo.state.words.why_not_draw == "It is not your turn"


def test_a_watcher_sees_no_hand_and_can_do_nothing(table_for):
    table = table_for(position("R1", "G4"), hints=True)
    ada, _ = table.fill()
    eve = table.join("", watch=True)
    assert (eve.state.seat, eve.state.hand, eve.state.legal, ada.state.watchers) == (None, "", (), 1)
    requests = MakeMove("0 play R1", 1), AskHint(), React("laugh")
    assert [eve.ask(request).outcome for request in requests] == ["illegal", "no_seat", "no_seat"]
