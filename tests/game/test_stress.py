"""The engine's stress run finds no fault, and would find one that was there."""

from random import Random

import pytest

from game.cards import Card
from game.deck import DECKS
from game.match import Match
from game.piles import Piles
from game.rules import PRESETS
from tests.support.random_play import next_move, random_table
from tests.support.tables import prepared
from tools.stress import engine
from tools.stress.invariants import Inspector

CONSERVED = "the cards are conserved"


def test_a_share_of_the_stress_run_breaks_no_invariant(capsys, monkeypatch):
    monkeypatch.setattr(engine, "REPORT_EVERY", 200)
    assert engine.main(["400", "--seed", "1"]) == 0
    so_far, finished = capsys.readouterr().out.splitlines()
    assert so_far.startswith("So far: 200 rounds") and finished.startswith("Finished: 400 rounds")
    assert all(deck in finished and f" 0 {deck}" not in finished for deck in DECKS)


def lose(place, index, other):
    del place[index]


def double(place, index, other):
    other.append(place[index])


def change(place, index, other):
    place[index] = next(face for face in DECKS["classic"][0].faces if face != place[index])


def change_on_the_way(place, index, other):
    change(place, index, other)
    other.append(place.pop(index))


@pytest.mark.parametrize("damage", [lose, double, change, change_on_the_way])
@pytest.mark.parametrize("seed", range(30))
def test_a_card_that_goes_wrong_with_any_move_and_in_any_place_is_noticed_at_once(seed, damage):
    rng = Random(f"{seed} {damage.__name__}")
    round = Match(*random_table(rng), seed).round
    inspector = Inspector(round)
    for _ in range(rng.randrange(60)):
        assert inspector.broken() is None
        if round.winner is None:
            round.apply(next_move(round, rng))
    places = rng.choice([side for side in (round.piles.faces, round.piles.backs) if side]).places
    place = rng.choice([place for place in places if place])
    damage(place, rng.choice([0, -1, rng.randrange(len(place))]), rng.choice(places))
    assert inspector.broken() == CONSERVED


def test_cards_may_move_in_any_way_so_long_as_none_is_lost():
    rng, round = Random(1), Match(PRESETS["standard"], 4, 1).round
    inspector = Inspector(round)
    for _ in range(300):
        source, target = rng.choice([*round.hands, round.draw_pile]), rng.choice(round.hands)
        if len(source) > 3:
            target.insert(rng.randrange(len(target) + 1), source.pop(rng.randrange(len(source))))
        assert inspector.broken() is None


def swap_backs(round):
    backs = round.piles.backs.hands[1]
    backs[0], backs[1] = backs[1], backs[0]


def copy_a_face(round):
    card = round.draw_pile[0]
    round.draw_pile[0] = Card(card.color, card.rank)


@pytest.mark.parametrize(("damage", "invariant"), [(swap_backs, "stay together"), (copy_a_face, CONSERVED)])
def test_the_cards_are_counted_again_when_the_round_ends(damage, invariant):
    round = prepared(["R1/P1", "G1/T1 G2/T2"], deck="day_night").round
    inspector = Inspector(round)
    assert inspector.broken() is None
    damage(round)
    round.apply(round.legal_moves(0)[0])
    assert invariant in inspector.broken()


@pytest.mark.parametrize(
    ("damage", "invariant"),
    [
        (lambda round: round.piles.backs.hands[0].append(round.piles.backs.draw.pop()), "two faces"),
        (lambda round: setattr(round, "out", (1,)), "has left"),
        (lambda round: setattr(round, "seats_in", (0,)), "two seats or more"),
        (lambda round: setattr(round, "winner", 0), "the winner"),
        (lambda round: setattr(round, "pending", 2), "pending"),
        (lambda round: setattr(round, "color", None), "the color in force"),
        (lambda round: setattr(round, "exposed", frozenset({1})), "exposed"),
        (lambda round: setattr(round, "called", frozenset({1})), "cancels a call"),
    ],
)
def test_other_damage_is_noticed(damage, invariant):
    round = prepared(["B1 B2", "G1 G2 G3"], deck="day_night").round
    inspector = Inspector(round)
    assert inspector.broken() is None
    damage(round)
    assert invariant in inspector.broken()


@pytest.mark.parametrize(
    ("discard", "told"),
    [
        (lambda piles, seat, index: piles.faces.hands[seat].pop(index), CONSERVED),
        (lambda piles, seat, index: 1 / 0, "ZeroDivisionError"),
    ],
)
def test_a_faulty_engine_fails_the_run_and_each_round_is_named(discard, told, capsys, monkeypatch):
    monkeypatch.setattr(Piles, "discard", discard)
    assert engine.main(["3", "--seed", "1"]) == 1
    *faults, totals = capsys.readouterr().out.splitlines()
    assert [fault.split(":")[0] for fault in faults] == [f"seed 1, round {index}" for index in range(3)]
    assert all(told in fault for fault in faults) and "3 faults" in totals


def test_a_run_that_is_interrupted_gives_its_totals_and_fails(capsys, monkeypatch):
    def interrupted(job, chunks, jobs):
        yield job(range(2))
        raise KeyboardInterrupt

    monkeypatch.setattr(engine, "spread", interrupted)
    assert engine.main(["1000"]) == 1
    assert capsys.readouterr().out.startswith("Cut short: 2 rounds")
