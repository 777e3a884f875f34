"""The dealer, the deal, the scores and the end of a match."""

from random import Random

import pytest

from game.cards import notation
from game.errors import GameError, RulesError
from game.events import DrewForDealer
from game.match import Match
from game.moves import Action, parse_move
from game.position import Start
from game.rules import Rules
from tests.support.random_play import any_move
from tests.support.tables import prepared


def play_out(match, rng):
    while match.round.winner is None:
        match.apply(any_move(match.legal_moves(), rng))


def test_the_shuffle_is_pinned():
    """If this fails, every saved match has become unreadable."""
    match = Match(Rules(), 2, 1)
    assert (match.round.dealer, notation(match.round.hands[0])) == (0, "R2 BD Y9 R9 R2 B9 R5")
    while match.round.winner is None:
        match.apply(match.legal_moves()[0])
    match.next_round()
    assert notation(match.round.hands[0]) == "R8 G5 Y7 Y6 B6 BR Y4"

    reshuffled = Match(Rules(), 2, 1, Start(("R1", "Y1"), discard="B5", rest="discard"))
    reshuffled.apply(parse_move("0 draw"))
    assert notation(reshuffled.round.draw_pile[-5:]) == "G8 GD W4 R9 Y0"


def test_the_highest_number_deals_and_tied_seats_draw_again():
    ties = 0
    for seed in range(60):
        match = Match(Rules(), 6, seed)
        draws = [event for event in match.view(3).events if isinstance(event, DrewForDealer)]
        drawing = list(range(6))
        for draw in draws:
            faces = {seat: str(card) for seat, card in enumerate(draw.cards) if card}
            assert list(faces) == drawing
            values = {seat: int(f[1]) if f[0] != "W" and f[1].isdigit() else 0 for seat, f in faces.items()}
            drawing = [seat for seat in values if values[seat] == max(values.values())]
        assert drawing == [match.round.dealer]
        ties += len(draws) - 1
    assert ties > 0


@pytest.mark.parametrize(("seats", "size"), [(2, 3), (4, 7), (10, 10)])
def test_each_seat_is_dealt_a_hand_of_the_chosen_size(seats, size):
    round = Match(Rules(hand_size=size), seats, 5).round
    assert round.top.penalty == 0
    assert [len(hand) for hand in round.hands] == [size] * seats


def test_the_deal_moves_clockwise_and_scores_add_up():
    match, rng = Match(Rules(target=2000), 3, 1), Random(1)
    first, totals = match.round.dealer, [0, 0, 0]
    for index in range(4):
        assert match.round.dealer == (first + index) % 3
        assert match.view(0).scores == tuple(totals)
        assert len(match.view(0).past) == index
        play_out(match, rng)
        totals[match.round.winner] += match.round.points
        assert match.scores == tuple(totals)
        match.next_round()


@pytest.mark.parametrize(
    ("options", "hands", "scores", "winners"),
    [
        ({}, ["R1", "YS YS Y9", "B0"], (49, 0, 0), ()),
        ({}, ["R1", "YS YS Y9", "B1"], (50, 0, 0), (0,)),
        ({"scoring": "one_round"}, ["R1", "Y0"], (0, 0), (0,)),
        ({"scoring": "lowest"}, ["R1", "YS YS", "BS BS"], (0, 40, 40), ()),
        ({"scoring": "lowest"}, ["R1", "W", "B1"], (0, 50, 1), (0,)),
        ({"scoring": "lowest"}, ["R1", "W", "B0"], (0, 50, 0), ()),
        ({"teams": True}, ["R1", "Y1", "W", "B2"], (3, 0, 3, 0), ()),
        ({"teams": True}, ["R1", "W", "G1", "B2"], (52, 0, 52, 0), (0, 2)),
        ({"teams": True, "scoring": "one_round"}, ["R1", "Y1", "W", "B2"], (3, 0, 3, 0), (0, 2)),
        ({"teams": True, "scoring": "lowest"}, ["R1", "YS YS", "W", "BS"], (0, 60, 0, 60), (0, 2)),
        ({"teams": True, "scoring": "lowest"}, ["R1", "W", "Y0", "G1", "B1", "B0"], (0, 51, 0) * 2, ()),
    ],
)
def test_scoring_to_a_target_of_fifty(options, hands, scores, winners):
    match = prepared(hands, "0 play R1", target=50, **options)
    assert (match.scores, match.winners) == (scores, winners)


def test_the_lowest_total_wins_even_if_another_seat_went_out_last():
    upsets = 0
    for seed in range(12):
        match, rng = Match(Rules(scoring="lowest", target=150), 4, seed), Random(seed)
        play_out(match, rng)
        while not match.winners:
            match.next_round()
            play_out(match, rng)
        assert match.winners == (match.scores.index(min(match.scores)),)
        assert max(match.scores) >= 150
        upsets += match.round.winner not in match.winners
    assert upsets > 0


def test_a_tie_for_lowest_plays_another_round():
    match = prepared(["R1", "W", "B0"], "0 play R1", scoring="lowest", target=50)
    match.next_round()
    assert match.view(0).scores == (0, 50, 0)
    assert any(move.action is not Action.UNO for move in match.legal_moves())


def test_no_round_starts_during_a_round_or_after_the_match():
    with pytest.raises(GameError, match="not over"):
        prepared(["R1", "W"]).next_round()
    with pytest.raises(GameError, match="match is over"):
        prepared(["R1", "W"], "0 play R1", target=50).next_round()


@pytest.mark.parametrize(("seats", "teams"), [(1, False), (11, False), (2, True), (5, True)])
def test_a_table_of_the_wrong_size_is_refused(seats, teams):
    with pytest.raises(RulesError, match=f"not {seats}"):
        Match(Rules(teams=teams), seats, 0)
