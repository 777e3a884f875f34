"""The statistics, against records whose right values are known."""

import pytest
from msgspec import structs

from game.deeds.feats import Feats
from game.position import Start
from game.records.identity import Identity
from game.records.record import Player, Record, replay
from game.rules import Rules
from game.stats.careers import Wins, careers
from game.stats.digest import Digest, SeatStats, digest

ANNA, EASY, EXPERT = Player("Anna"), Player(bot="easy"), Player(bot="expert")
COUNTED = Identity("a", "counted", begun=1)


def finished(seed, winners, *players, teams=False):
    seats = len(players)
    stats = (SeatStats(cards=7, wilds=1, calls=2),) * seats
    return Digest(
        players,
        Rules(teams=teams),
        seed,
        Identity(str(seed), "counted"),
        False,
        1,
        1,
        (0,) * seats,
        winners,
        (),
        stats,
        (Feats(),) * seats,
    )


def stats(hands, *moves, draw="R5"):
    """Seat 0 starts on a red 5."""
    return digest(Record(rules={"preset": "official"}, start=Start(hands, draw), moves=moves), COUNTED).stats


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
    assert careers([digest(record, COUNTED)]) == {}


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


@pytest.mark.parametrize(
    ("kind", "wins"), [("daily", Wins(2, 1, 1)), ("practice", Wins(1, 0, 0.5)), ("foreign", Wins(1, 0, 0.5))]
)
def test_a_match_counts_by_its_kind(kind, wins):
    lost, won = finished(1, (1,), ANNA, EASY), finished(2, (0,), ANNA, EASY)
    assert careers([lost, structs.replace(won, identity=Identity("2", kind))])["name:anna"].wins == wins


def test_a_copied_file_counts_once():
    won = finished(2, (0,), ANNA, EASY)
    assert careers([won, won])["name:anna"].wins == Wins(1, 1, 0.5)


def test_two_people_of_one_name_have_a_career_each():
    found = careers([finished(1, (0,), Player("Alex"), Player("alex "))])
    assert {who: career.wins for who, career in found.items()} == {
        "name:alex": Wins(1, 1, 0.5),
        "name:alex 2": Wins(1, 0, 0.5),
    }


@pytest.mark.parametrize(
    ("people", "wins"), [(2, [Wins(1, 0, 0.5), Wins(1, 1, 0.5)]), (3, [Wins(1, 0, 1 / 3), Wins(), Wins()])]
)
def test_a_concession_is_a_loss_and_a_win_only_for_the_one_side_left(people, wins):
    record = Record(seed=3, players=(Player(),) * people, conceded_by=(0,))
    assert [career.wins for career in careers([digest(record, COUNTED)]).values()] == wins


@pytest.mark.parametrize(("third", "catches"), [(EASY, 1), (Player(), 0)])
def test_a_catch_is_credited_only_if_one_person_could_have_made_it(third, catches):
    start = Start(("R1 R2", "R3", "G1 G2"), discard="R5")
    record = Record(
        players=(ANNA, Player(), third), start=start, moves=("0 play R1", "1 catch 0", "1 play R3")
    )
    assert [seat.catches for seat in digest(record, COUNTED).stats] == [0, catches, 0]


def test_unnamed_people_at_one_table_are_told_apart():
    found = careers([finished(1, (1,), EASY, Player()), finished(2, (1,), Player(), Player())])
    assert {who: career.wins for who, career in found.items()} == {
        "seat:0": Wins(2, 1, 1),
        "seat:1": Wins(1, 1, 0.5),
    }
    assert found["seat:1"].by_level == {None: Wins(1, 1, 0.5)}


def test_the_wilds_to_expect_follow_the_deck_of_each_match():
    classic = finished(1, (0,), ANNA, EASY)
    ruthless = structs.replace(finished(2, (1,), ANNA, EASY), rules=Rules(deck="ruthless"))
    anna = careers([classic, ruthless])["name:anna"]
    assert anna.expected_wilds == pytest.approx(7 * 8 / 108 + 7 * 24 / 168)
    assert anna.by_deck == {"classic": Wins(1, 1, 0.5), "ruthless": Wins(1, 0, 0.5)}


def test_swept_cards_each_count_and_a_knock_out_is_credited():
    rules = {"preset": "ruthless", "knockout": 12, "target": 250}
    start = Start(("RX R1 R2 W10 G1 G2", "R3 B1 B2 B3 B4"), discard="R5")
    moves = ("0 play RX", "1 play R3", "0 play W10 G", "1 accept")
    match = digest(Record(rules=rules, start=start, moves=moves, players=(ANNA, EASY)), COUNTED)
    assert match.feats == (
        Feats(cards_played=4, knockouts=1, largest_play=3),
        Feats(cards_played=1, knocked_out=1, largest_play=1, largest_penalty=8),
    )
    twice = careers([match, structs.replace(match, identity=Identity("b", "counted"))])["name:anna"]
    assert twice.feats == Feats(cards_played=8, knockouts=2, largest_play=3)


def test_flips_deflections_and_places_are_kept():
    rules = {"preset": "day_night", "deflect": True, "scoring": "places"}
    start = Start(("RD1 R1", "RS RF/P2", "R7 R8"), discard="R5")
    moves = ("0 play RD1", "1 play RS", "2 accept", "0 play R1", "1 play RF")
    match = digest(Record(rules=rules, start=start, moves=moves), COUNTED)
    assert match.feats[1] == Feats(cards_played=2, flips=1, deflections=1, largest_play=1)
    assert match.places == (1, 2, 3)
