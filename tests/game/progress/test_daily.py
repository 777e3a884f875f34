"""The deal of the day, without a screen: its deals, par, results and streak."""

import os
import subprocess
import sys
from datetime import date, timedelta

import pytest

from game.host.agents import bots_of
from game.host.connection import Attention
from game.host.host import Host
from game.host.session import Session
from game.host.timings import Timings
from game.moves import Action, parse_move
from game.progress.daily.deal import day_of_seed, deal_of, margin, seed_of_the_day
from game.progress.daily.par import par_of, played_by_expert
from game.progress.daily.tries import streak
from game.progress.profiles.honors import DayResult, Honors
from game.records.cast import PORTRAITS
from game.records.record import Player, dumps, loads, portraits_of, replay
from tests.support.tables import prepared

MONDAY = date(2027, 1, 4)
WEEK = [MONDAY + timedelta(days) for days in range(7)]


def test_a_week_has_seven_games_of_one_round_and_every_deck():
    rules = {replay(deal_of(day, Player(), {})).rules for day in WEEK}
    assert len(rules) == 7
    assert all(each.single_round and not each.jump_in for each in rules)
    assert {each.deck for each in rules} == {"classic", "day_night", "ruthless"}


@pytest.mark.parametrize("day", WEEK)
def test_no_name_or_portrait_changes_the_cards_or_the_characters(day):
    usual = deal_of(day, Player(), {})
    assert loads(dumps(usual)) == usual
    for portrait in PORTRAITS:
        mine = deal_of(day, Player("Ann", portrait=portrait), {"otto": "Owl"})
        assert portraits_of(mine.players)[1:] == portraits_of(usual.players)[1:]
    assert replay(mine).round.hands == replay(usual).round.hands


def test_a_seed_tells_its_day():
    assert day_of_seed(seed_of_the_day(MONDAY)) == day_of_seed(20270104) == MONDAY
    assert [day_of_seed(seed) for seed in (0, 7, 10101, 20271301, 2**64)] == [None] * 5


@pytest.mark.parametrize("day", WEEK)
def test_whoever_makes_the_experts_moves_gets_par_under_other_settings(day):
    expert = played_by_expert(day).match.round.moves
    mine = [move for move in expert if move.seat == 0]
    session = Session(deal_of(day, Player("Ann"), {}))
    host = Host(session, lambda: Timings(speed=2, catch_window=8), bots_of)
    while not session.over:
        made = len(host.round.moves)
        if expert[made] in mine and expert[made] in host.round.legal_moves(0):
            host.submit(expert[made])
        else:
            host.advance(0.25, Attention(host.round.exposed, caught_up=True))
    assert host.round.moves == expert
    assert margin(host.round.view(0)) == par_of(day) != 0
    assert not any(move.action is Action.CATCH and move.target == 0 for move in expert)


def test_par_is_the_same_in_another_process():
    program = (
        "from datetime import date; from game.progress.daily.par import played_by_expert as play;"
        "print([play(date(2027, 1, day)).record.moves for day in range(4, 11)])"
    )
    environment = os.environ | {"PYTHONHASHSEED": "123"}
    there = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, check=True)
    assert there.stdout.decode().strip() == str([played_by_expert(day).record.moves for day in WEEK])


ELEVEN = "B1 B1 B2 B2 B3 B3 B4 B4 B6 B6 B7"


@pytest.mark.parametrize(
    ("hands", "moves", "options", "expected"),
    [
        (["R1", "B1 B2 B3", "G1 G2"], ["0 play R1"], {}, 2),
        (["R1 G1 G2 G3", "R2", "B1"], ["0 play R1", "1 play R2"], {}, -3),
        (["R1", "B1 B2 B3", "G1", "Y1 Y2"], ["0 play R1"], {"teams": True}, 2),
        (["R1 G1 G2 G3", "R2", "B1", "Y1"], ["0 play R1", "1 play R2"], {"teams": True}, -1),
        (["RD R1", ELEVEN], ["0 play RD", "1 accept"], {"knockout": 12}, 12),
        ([f"R1 {ELEVEN[3:]}", "RD R2"], ["0 play R1", "1 play RD", "0 accept"], {"knockout": 12}, -12),
    ],
)
def test_a_result_is_a_margin_in_cards(hands, moves, options, expected):
    match = prepared(hands, **options)
    for move in moves:
        match.apply(parse_move(move))
    assert match.round.winner is not None
    assert margin(match.view(0)) == expected


@pytest.mark.parametrize(
    ("played", "now"),
    [
        ([], 0),
        ([0], 1),
        ([-1, -2], 2),
        ([-2, -3, -4], 0),
        ([0, -1, -3], 2),
        ([1, 0, -1], 3),
        ([400, 0], 1),
    ],
)
def test_a_streak_waits_for_today_and_survives_a_changed_clock(played, now):
    days = [MONDAY + timedelta(offset) for offset in played]
    assert streak(days, MONDAY) == now


def test_a_result_replaces_the_mark_of_a_begun_try_and_nothing_replaces_a_result():
    def honors(**result):
        return Honors(days={MONDAY: DayResult(**result)})

    begun, lost = honors(par=2), honors(finished=True, margin=-3)
    assert begun | lost == lost | begun == honors(finished=True, margin=-3, par=2)
    assert lost | honors(won=True, finished=True, margin=5) == lost
