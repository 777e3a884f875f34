"""The statistics, against records whose right values are known."""

import pytest
from msgspec import structs

from game.position import Start
from game.records.record import Player, Record, replay
from game.rules import Rules
from game.stats.careers import Wins, careers
from game.stats.digest import Digest, SeatStats, digest

ANNA, EASY, EXPERT = Player("Anna"), Player(bot="easy"), Player(bot="expert")


def finished(seed, winners, *players, teams=False):
    seats = len(players)
    stats = (SeatStats(cards=7, wilds=1, calls=2),) * seats
    return Digest(players, Rules(teams=teams), seed, False, False, 1, (0,) * seats, winners, stats)


def stats(hands, *moves, draw="R5"):
    """Seat 0 starts on a red 5."""
    return digest(Record(rules={"preset": "official"}, start=Start(hands, draw), moves=moves)).stats


def test_an_unchallenged_bluff_a_call_and_the_wilds_are_counted():
    moves = ("0 play W4 R", "1 accept", "0 uno", "0 play RS", "0 play R1")
    assert stats(("W4 RS R1", "G1 W W"), *moves) == (
        SeatStats(cards=3, wilds=1, calls=1, bluffs=1),
        SeatStats(cards=3, wilds=2),
    )


def test_an_exposed_bluff_and_a_catch_are_counted():
    moves = ("0 play W4 G", "1 challenge", "1 play G1", "0 catch 1", "0 draw", "0 pass")
    ending = ("1 play GS", "1 uno", "1 play GR", "1 play G2")
    draw = "R5 B1 B2 B3 B4 GS GR B5"
    assert stats(("W4 R1 R2", "G1 G2"), *moves, *ending, draw=draw) == (
        SeatStats(cards=3, wilds=1, catches=1, bluffs=1, bluffs_exposed=1),
        SeatStats(cards=2, calls=1, missed_calls=1, challenges=1, challenges_won=1),
    )


def test_an_honest_four_is_no_bluff():
    moves = ("0 uno", "0 play W4 G", "1 challenge", "0 play G1")
    assert stats(("W4 G1", "B1 B2"), *moves) == (SeatStats(2, 1, calls=1), SeatStats(2, challenges=1))


def test_a_round_under_way_gives_no_hand_away():
    record = Record(seed=3, players=(ANNA, EASY))
    assert replay(record).round.hands[0]
    assert careers([digest(record)]) == {}


def test_wins_stand_beside_an_even_share():
    (anna,) = careers(
        [
            finished(1, (0,), ANNA, EASY),
            finished(2, (0,), ANNA, EASY, EXPERT, EASY),
            finished(3, (0, 2), ANNA, EASY, EXPERT, EASY, teams=True),
            finished(4, (1,), ANNA, EASY),
            finished(5, (0,), Player(" anna"), EXPERT),
            finished(6, (), ANNA, EASY),
        ]
    ).values()
    assert anna.by_level == {"easy": Wins(3, 2, 1.5), "expert": Wins(2, 2, 0.75)}
    assert anna.by_table == {
        (2, False): Wins(3, 2, 1.5),
        (4, False): Wins(1, 1, 0.25),
        (4, True): Wins(1, 1, 0.5),
    }
    assert (anna.streak, anna.best_streak) == (1, 3)
    assert anna.stats == SeatStats(cards=42, wilds=6, calls=12)


@pytest.mark.parametrize("change", [{"practice": True}, {"prepared": True}, {"seed": 1}])
def test_a_known_deal_does_not_count(change):
    lost, won = finished(1, (1,), ANNA, EASY), finished(2, (0,), ANNA, EASY)
    assert careers([lost, won])["anna"].wins == Wins(2, 1, 1)
    assert careers([lost, structs.replace(won, **change)])["anna"].wins == Wins(1, 0, 0.5)


def test_a_record_marks_its_digest_as_practice_or_prepared():
    practice = digest(Record(players=(ANNA, EASY), practice=True))
    prepared = digest(Record(start=Start(("R1", "R2"))))
    assert [(match.practice, match.prepared) for match in (practice, prepared)] == [
        (True, False),
        (False, True),
    ]


def test_unnamed_people_at_one_table_are_told_apart():
    found = careers([finished(1, (1,), EASY, Player()), finished(2, (1,), Player(), Player())])
    assert {who: career.wins for who, career in found.items()} == {0: Wins(2, 1, 1), 1: Wins(1, 1, 0.5)}
    assert found[1].by_level == {None: Wins(1, 1, 0.5)}
