"""Which moves the replay marks, and that its reasons tell the two moves apart."""

from collections import Counter
from random import Random

import pytest

from game.bots import LEVELS
from game.bots.expert.advice import advise
from game.bots.expert.mistakes import disagreement, mistake
from game.bots.expert.reasons import Why
from game.bots.plays import color_after, holds_up, rest_after
from game.match import Match
from game.moves import parse_move
from game.rules import PRESETS
from tests.support.tables import prepared
from tools.bench.remarks import TABLES, Trial, mean_loss, trials

LONG = "B1 B2 B3 B4 B6"
ABOUT_COLOR = {Why.NEXT_DREW, Why.NEXT_SHORT, Why.SCARCE_COLOR, Why.LONG_COLOR}


def judged(hands, move, **options):
    return mistake(prepared(hands, **options).view(0), parse_move(move))


def test_one_number_of_a_color_is_as_good_as_another():
    hands = ["R1 R3 G7 Y8", LONG]
    assert judged(hands, "0 play R1") is judged(hands, "0 play R3") is None
    assert advise(prepared(hands).view(0)).reasons == (Why.EVEN_CHOICE,)


@pytest.mark.parametrize(
    ("hands", "move", "options", "why"),
    [
        (["R1 W G4 G6 B2", LONG], "0 play W Y", {}, Why.KEEPS_WILD),
        (["R1", LONG], "0 draw", {}, Why.GOES_OUT),
        (["R1 W", LONG], "0 play R1", {"finish_on": "number"}, Why.KEEPS_NUMBER),
        (["R7 R1", "G1 G2 G3 G4 G6 G8 G9 Y1 Y2"], "0 play R7 1", {"seven_zero": True}, Why.AVOIDS_TRADE),
    ],
)
def test_a_blunder_is_marked_with_its_reason(hands, move, options, why):
    assert why in judged(hands, move, **options).reasons


def test_no_way_of_going_out_is_a_mistake():
    assert [
        judged(["R5 G5 B5", LONG], f"0 play {cards}", same_number=True) for cards in ("R5 G5 B5", "R5 B5 G5")
    ] == [None, None]


@pytest.mark.parametrize("preset", ["standard", "party", "day_night", "ruthless"])
def test_no_reason_holds_for_both_moves(preset):
    met = Counter()
    for seed in range(4):
        round, bot = Match(PRESETS[preset], 3, seed).round, LEVELS["normal"](Random(seed))
        while round.winner is None and len(round.moves) < 50:
            view = round.view(round.turn)
            for made in view.choices[:8] if len(view.choices) > 1 else ():
                if not (found := disagreement(view, made)):
                    continue
                better, reasons = found.advice.move, set(found.advice.reasons)
                met.update(reasons)
                assert Why.EVEN_CHOICE not in reasons
                if reasons & ABOUT_COLOR:
                    assert color_after(view, better) != color_after(view, made)
                if reasons & {Why.DELAYS_NEXT, Why.STOPS_LEADER, Why.PLAYS_AGAIN}:
                    assert not (made.card and holds_up(made.card) and view.victim(made.card) != view.seat)
                if Why.SHEDS_CARD in reasons:
                    assert made.card is None
                if Why.KEEPS_WILD in reasons:
                    assert made.card.color is None and made.card in rest_after(view, better)
            round.apply(bot.choose(view))
    assert met[Why.KEEPS_WILD] and ABOUT_COLOR & met.keys()


def test_the_benchmark_repeats_and_counts_a_round_as_one_sample():
    first, again = (list(trials(TABLES["variants"], 1, 0, 1)) for _ in range(2))
    assert first == again != []
    apart = [Trial(index, first[0].found, index % 2) for index in range(100)]
    together = [trial._replace(round_index=trial.round_index % 4) for trial in apart]
    assert mean_loss(apart) == pytest.approx((0.5, 0.098), abs=0.001)
    assert mean_loss(together) == pytest.approx((0.5, 0.49), abs=0.001)
