"""The statistics, against records whose right values are known."""

import pytest
from msgspec import structs

from game.position import Start
from game.progress.facts import Facts, read_round
from game.progress.profiles.honors import Honors
from game.progress.statistics import Wins, statistics_of
from game.progress.summary import Credit
from game.records.identity import Identity
from game.records.record import Player, Record, replay
from game.rules import Rules
from tests.support.computer import summary_of

ANNA, EASY, EXPERT = Player("Anna", profile="anna"), Player(bot="easy"), Player(bot="expert")
CALLS_AND_BLUFFS = (
    *("cards_dealt", "wilds_dealt", "calls", "missed_calls", "catches"),
    *("bluffs", "bluffs_exposed", "challenges", "challenges_won"),
)


def finished(seed, winners, *players, teams=False):
    won = 0 in winners if winners else None
    credit = Credit(0, 0, won, Facts(cards_dealt=7, wilds_dealt=1, calls=2), Honors())
    summary = summary_of(Record(rules={"teams": teams}, seed=seed, players=players))
    return structs.replace(summary, winners=winners, over=bool(winners), credits=(credit,))


def only(facts, names):
    return Facts(**{name: getattr(facts, name) for name in names})


def stats(hands, *moves, draw="R5"):
    """Seat 0 starts on a red 5."""
    summary = summary_of(Record(rules={"preset": "official"}, start=Start(hands, draw), moves=moves))
    return tuple(only(credit.facts, CALLS_AND_BLUFFS) for credit in summary.credits)


def people_of(record):
    players = tuple(structs.replace(each, profile=str(seat)) for seat, each in enumerate(record.players))
    return [statistics_of([summary_of(structs.replace(record, players=players))]).get(key) for key in "012"]


def test_an_unchallenged_bluff_a_call_and_the_wilds_are_counted():
    moves = ("0 play W4 R", "1 accept", "0 uno", "0 play RS", "0 play R1")
    assert stats(("W4 RS R1", "G1 W W"), *moves) == (
        Facts(cards_dealt=3, wilds_dealt=1, calls=1, bluffs=1),
        Facts(cards_dealt=3, wilds_dealt=2),
    )


def test_an_exposed_bluff_and_a_catch_are_counted():
    moves = ("0 play W4 G", "1 challenge", "1 play G1", "0 catch 1", "0 draw", "0 pass")
    ending = ("1 play GS", "1 uno", "1 play GR", "1 play G2")
    draw = "R5 B1 B2 B3 B4 GS GR B5"
    assert stats(("W4 R1 R2", "G1 G2"), *moves, *ending, draw=draw) == (
        Facts(cards_dealt=3, wilds_dealt=1, catches=1, bluffs=1, bluffs_exposed=1),
        Facts(cards_dealt=2, calls=1, missed_calls=1, challenges=1, challenges_won=1),
    )


def test_an_honest_four_is_no_bluff():
    moves = ("0 uno", "0 play W4 G", "1 challenge", "0 play G1")
    assert stats(("W4 G1", "B1 B2"), *moves) == (Facts(2, 1, calls=1), Facts(2, challenges=1))


def test_a_round_under_way_gives_no_hand_away():
    record = Record(seed=3, players=(ANNA, EASY))
    assert replay(record).round.hands[0]
    assert statistics_of([summary_of(record)]) == {}


def test_wins_stand_beside_an_even_share():
    (anna,) = statistics_of(
        [
            finished(1, (0,), ANNA, EASY),
            finished(2, (0,), ANNA, EASY, EXPERT, EASY),
            finished(3, (0, 2), ANNA, EASY, EXPERT, EASY, teams=True),
            finished(4, (1,), ANNA, EASY),
            finished(5, (0,), ANNA, EXPERT),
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
    assert anna.facts == Facts(cards_dealt=42, wilds_dealt=6, calls=12)


@pytest.mark.parametrize(
    ("kind", "wins"), [("daily", Wins(2, 1, 1)), ("practice", Wins(1, 0, 0.5)), ("foreign", Wins(1, 0, 0.5))]
)
def test_a_match_counts_by_its_kind(kind, wins):
    lost, won = finished(1, (1,), ANNA, EASY), finished(2, (0,), ANNA, EASY)
    assert statistics_of([lost, structs.replace(won, identity=Identity("2", kind))])["anna"].wins == wins


def test_a_copied_file_counts_once_as_far_as_it_has_come():
    begun, won = finished(2, (), ANNA, EASY), finished(2, (0,), ANNA, EASY)
    for copies in ([won, won], [begun, won], [won, begun]):
        anna = statistics_of(copies)["anna"]
        assert (anna.wins, anna.facts.calls) == (Wins(1, 1, 0.5), 2)


def test_two_people_of_one_name_are_counted_apart(computer):
    computer.play(1, "Alex", "alex ")
    assert [computer.statistics(name).wins.played for name in ("Alex", "Alex 2")] == [1, 1]


@pytest.mark.parametrize(
    ("people", "wins"), [(2, [Wins(1, 0, 0.5), Wins(1, 1, 0.5), None]), (3, [Wins(1, 0, 1 / 3), None, None])]
)
def test_a_concession_is_a_loss_and_a_win_only_for_the_one_side_left(people, wins):
    record = Record(seed=3, players=(Player(),) * people, conceded_by=(0,))
    assert [each and each.wins for each in people_of(record)] == wins


@pytest.mark.parametrize(("third", "catches"), [(EASY, 1), (Player(), 0)])
def test_a_catch_is_credited_only_if_one_person_could_have_made_it(third, catches):
    start = Start(("R1 R2", "R3", "G1 G2"), discard="R5")
    record = Record(
        players=(ANNA, Player(), third), start=start, moves=("0 play R1", "1 catch 0", "1 play R3")
    )
    assert [credit.facts.catches for credit in summary_of(record).credits][:2] == [0, catches]


def test_unnamed_people_at_one_table_are_told_apart(computer):
    computer.play(1, "")
    computer.play(2, "", "")
    found = {key: each.wins.played for key, each in computer.history.statistics().items()}
    assert (found, computer.names) == ({computer.id_of(""): 2, computer.household.guest_id(1): 1}, [""])


def test_the_wilds_to_expect_follow_the_deck_of_each_match():
    classic = finished(1, (0,), ANNA, EASY)
    ruthless = structs.replace(finished(2, (1,), ANNA, EASY), rules=Rules(deck="ruthless"))
    anna = statistics_of([classic, ruthless])["anna"]
    assert anna.expected_wilds == pytest.approx(7 * 8 / 108 + 7 * 24 / 168)
    assert anna.by_deck == {"classic": Wins(1, 1, 0.5), "ruthless": Wins(1, 0, 0.5)}


def test_swept_cards_each_count_and_a_knock_out_is_credited():
    rules = {"preset": "ruthless", "knockout": 12, "target": 250}
    start = Start(("RX R1 R2 W10 G1 G2", "R3 B1 B2 B3 B4"), discard="R5")
    moves = ("0 play RX", "1 play R3", "0 play W10 G", "1 accept")
    record = Record(rules=rules, start=start, moves=moves, players=(ANNA, EASY))
    names = ("cards_played", "knockouts", "knocked_out", "most_in_a_sweep", "most_cards_taken")
    assert [only(read_round(replay(record).round.log, seat), names) for seat in (0, 1)] == [
        Facts(cards_played=4, knockouts=1, most_in_a_sweep=3),
        Facts(cards_played=1, knocked_out=1, most_cards_taken=8),
    ]
    twice = statistics_of([summary_of(structs.replace(record, seed=seed)) for seed in (1, 2)])["anna"]
    assert only(twice.facts, names) == Facts(cards_played=8, knockouts=2, most_in_a_sweep=3)


def test_flips_deflections_and_places_are_kept():
    rules = {"preset": "day_night", "deflect": True, "scoring": "places"}
    start = Start(("RD1 R1", "RS RF/P2", "R7 R8"), discard="R5")
    moves = ("0 play RD1", "1 play RS", "2 accept", "0 play R1", "1 play RF")
    match = summary_of(Record(rules=rules, start=start, moves=moves))
    facts = match.credits[1].facts
    assert (facts.cards_played, facts.flips, facts.deflections, facts.most_cards_at_once) == (2, 1, 1, 1)
    assert match.end.places == (1, 2, 3)
