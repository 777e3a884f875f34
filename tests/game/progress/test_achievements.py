import pytest
from msgspec.structs import replace

import assets
from game.position import Deal, Start
from game.progress.achievements import ACHIEVEMENTS
from game.records.identity import Identity
from game.records.record import Player, Record
from tests.support.computer import summary_of
from tests.support.saves import save_match

BOT, EXPERT = Player(bot="normal"), Player(bot="expert")
NIGHTLY, RUTHLESS = {"preset": "day_night"}, {"preset": "ruthless", "knockout": 12}
ONE_ROUND = {"scoring": "one_round"}
SEVEN = "R1 R2 R3 R4 R6 R7 R8"
GREENS = "G1 G2 G3 G4 G6 G7 G8 G9"


def position(hands, moves, rules=None, rival=BOT, discard="R5", **start):
    """Seat 0 is the person. A move without a seat is theirs."""
    hands = tuple(hands.split(","))
    moves = [move.strip() for move in moves.split(",")]
    return Record(
        rules=rules or {},
        players=(Player("Ana"), *[rival] * (len(hands) - 1)),
        start=Start(hands, discard=discard, **start),
        moves=tuple(move if move[0].isdigit() else f"0 {move}" for move in moves),
    )


def unopposed(cards):
    """The person plays these, and the bot draws a card that it keeps after each."""
    return ", 1 draw, 1 pass, ".join(f"play {card}" for card in cards.split())


def rounds(*winners, target, left="W W4"):
    """A match of rounds that are won at once, each with `left` in the loser's hand."""
    starts = [Start(("R1", left)[:: -1 if seat else 1], discard="R5", turn=seat) for seat in winners]
    first, *later = [(f"{seat} play R1",) for seat in winners]
    deals = tuple(map(Deal, starts))
    return Record(
        rules={"target": target}, players=(Player(), BOT), deals=deals, moves=first, later_rounds=tuple(later)
    )


def earned(record):
    return summary_of(record).credits[0].honors.achievements


def stacked(last):
    moves = f"play W4 G, 1 play W4 G, play {last}, 1 accept, play G1"
    return position(f"W4 {last.split()[0]} G1, W4 B1 B2", moves)


def swept(reds):
    return position(f"RX {reds}, B1", "play RX", RUTHLESS)


def flipped(card, face):
    return position(f"RF/T1 R2/PF {card}, B1/O1", unopposed(f"RF PF {face}"), NIGHTLY, discard="R5/P5")


def knocked(hand):
    moves = "play W10 G, 1 accept, 2 play G2, play G1"
    return position(f"W10 G1, {hand}, G2 B8", moves, RUTHLESS)


#: For each achievement, a record that earns it and one that just misses it.
CASES = {
    "first_round": (position("R1, B1", "play R1"), position("B1, R1", "1 play R1", turn=1)),
    "catch": tuple(
        position("R3, R1 R2, B1", f"1 play R1, {seat} catch 1, 2 draw, 2 pass, play R3", turn=1)
        for seat in (0, 2)
    ),
    "challenge": tuple(
        position(f"G1, W4 {other}", f"1 play W4 G, challenge, {end}", turn=1, draw="G2 G3 G4 G6 G7 G8")
        for other, end in (("R1", "play G1"), ("G9", "1 play G9"))
    ),
    "bluff": tuple(
        position(f"W4 {card}, B1", f"play W4 {card[0]}, 1 accept, play {card}") for card in ("R1", "G1")
    ),
    "parting_gift": (position("W4, B1", "play W4"), position("W, B1", "play W")),
    "clean_run": tuple(position(f"{hand}, B1", unopposed(hand)) for hand in (SEVEN, SEVEN[3:])),
    "long_way": tuple(
        position(f"{hand}, B1", unopposed(hand)) for hand in (f"R0 {SEVEN} {SEVEN}", f"{SEVEN} {SEVEN}")
    ),
    "solo": (
        position("RS GS BS B1, Y1", "play RS, play GS, play BS, play B1"),
        position("RS GS G1 G2, Y1", "play RS, play GS, play G1, 1 draw, 1 pass, play G2"),
    ),
    "avalanche": (stacked("W4 G"), stacked("GD")),
    "jackpot": (position("R1, W W W W", "play R1"), position("R1, W W W RS RS R9", "play R1")),
    "full_house": tuple(
        position(", ".join(["R1", *GREENS.split()[:rivals]]), "play R1") for rivals in (7, 6)
    ),
    "jump": (
        position("R1, R1 B1 B2, G1", "1 play R1, play R1", {"jump_in": True}, turn=1),
        position("R2, R1 B1 B2", "1 play R1, play R2", {"jump_in": True}, turn=1),
    ),
    "swap": tuple(
        position(f"R7 {hand}, R1", "play R7 1, 1 draw, 1 pass, play R1", {"seven_zero": True})
        for hand in (GREENS[:17], GREENS[:14])
    ),
    "three": tuple(
        position(f"{hand}, B1", f"play {hand}", {"same_number": True}) for hand in ("R3 Y3 G3", "R3 Y3")
    ),
    "deflect": tuple(
        position(
            f"RR R1, {card[:2]} B1 B2",
            f"1 play {card}, play RR, 1 accept, play R1",
            {"deflect": True},
            turn=1,
        )
        for card in ("W4 R", "RD")
    ),
    "night": (
        position("P1, T1", "play P1", NIGHTLY, discard="P5", side="night"),
        position("RF, B1", "play RF", NIGHTLY),
    ),
    "flips": (flipped("RF/T2", "RF"), flipped("R1/T2", "R1")),
    "sweep": (swept("R1 R2 R3 R4"), swept("R1 R2 R3")),
    "knockout": (knocked("B1 B2"), knocked("B1")),
    "lasting": (
        position("W10 G1, B1 B2", "play W10 G, 1 accept", RUTHLESS),
        position("R1, B1 B2", "play R1", RUTHLESS),
    ),
    "team": tuple(
        position("R1, B1, B2, B3", "play R1", ONE_ROUND | {"teams": teams}) for teams in (True, False)
    ),
    "clean_sheet": (rounds(0, 0, 0, target=300), rounds(0, 1, 0, target=200)),
    "comeback": (rounds(1, 1, 0, 0, 0, target=300), rounds(1, 0, 1, 0, 0, target=300)),
    "experts": (
        experts := position("R1, B1, B2, B3", "play R1", ONE_ROUND, EXPERT),
        replace(experts, hinted=True),
    ),
}


@pytest.mark.parametrize("achievement", ACHIEVEMENTS, ids=lambda achievement: achievement.id)
def test_each_is_earned_by_its_feat_and_not_by_a_near_miss(achievement):
    feat, near_miss = CASES[achievement.id]
    assert achievement.id in earned(feat)
    assert achievement.id not in earned(near_miss)
    assert all(assets.path("art", f"{picture}.svg").exists() for picture in achievement.badge.split())


def test_a_bluff_that_was_exposed_is_no_poker_face():
    moves = "play W4 R, 1 challenge, 1 draw, 1 pass, " + unopposed("R1 R2 R3 R4 R6")
    assert earned(position("W4 R1, B1", moves, draw="R2 R3 R4 R6")) == {"first_round"}


def test_a_round_earns_nothing_until_it_is_over():
    feat = CASES["challenge"][0]
    assert earned(replace(feat, moves=feat.moves[:-1])) == set()
    assert earned(replace(feat, moves=feat.moves[:-1], conceded_by=(0,))) == set()


def test_a_catch_that_either_of_two_people_may_have_made_earns_nothing():
    feat = CASES["catch"][0]
    assert "catch" not in earned(replace(feat, players=(Player("Ana"), BOT, Player("Bo"))))


@pytest.mark.parametrize(("kind", "earns"), [("counted", True), ("practice", False), ("foreign", False)])
def test_only_a_match_that_counts_earns_honors(computer, kind, earns):
    record = replace(CASES["first_round"][0], identity=Identity("1", kind))
    save_match(computer.store.new_match_path(), record)
    assert bool(computer.relaunch().household.honors) == earns
