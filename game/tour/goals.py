"""The goals of the Tour. Each measures something in the player's story of each round."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from game.deeds.story import Play, Story
from game.events import INFLICTED, Cause

GoalKind = Literal[
    "catch",
    "challenge",
    "trap",
    "bluff",
    "stack",
    "deflect",
    "jump",
    "swap",
    "flip",
    "at_once",
    "actions",
    "colors",
    "run",
    "hit",
    "knock_out",
    "go_out",
    "wild_finish",
    "comeback",
    "no_wilds",
    "no_penalty",
    "few_draws",
]


class Goal(Struct, frozen=True, forbid_unknown_fields=True):
    kind: GoalKind
    #: What the measure has to reach, or for a limit, what it may not pass.
    count: Annotated[int, Meta(ge=0)] = 1


class Demand(Enum):
    #: Reach the count. It earns the star however the match ends.
    REACH = auto()
    REACH_AND_WIN = auto()
    #: Win without passing the count.
    LIMIT = auto()


class GoalState(Enum):
    OPEN = auto()
    MET = auto()
    MISSED = auto()


class Progress(NamedTuple):
    goal: Goal
    measured: int
    state: GoalState


Measure = Callable[[Story], int]


def _plays_that(test: Callable[[Play], object]) -> Measure:
    return lambda story: sum(bool(test(play)) for play in story.plays)


def _cards_taken(*causes: Cause) -> Measure:
    return lambda story: sum(story.cards_taken[cause] for cause in causes)


class Check(NamedTuple):
    #: It measures one round.
    measure: Measure
    demand: Demand = Demand.REACH
    #: How the rounds of a match add up.
    total: Callable[[list[int]], int] = sum


CHECKS: dict[GoalKind, Check] = {
    "catch": Check(lambda story: story.catches),
    "challenge": Check(lambda story: story.challenges_won),
    "trap": Check(lambda story: story.challenged_in_vain),
    "bluff": Check(lambda story: story.bluffs),
    "stack": Check(_plays_that(lambda play: play.answers_penalty and play.event.card.penalty)),
    "deflect": Check(lambda story: story.feats.deflections),
    "jump": Check(_plays_that(lambda play: play.event.jumped)),
    "swap": Check(lambda story: len(story.swaps)),
    "flip": Check(lambda story: story.feats.flips),
    "at_once": Check(lambda story: story.feats.largest_play, total=max),
    "actions": Check(_plays_that(lambda play: play.event.card.color and play.event.card.number is None)),
    "colors": Check(_plays_that(lambda play: play.event.card.color not in (None, play.on_color))),
    "run": Check(lambda story: story.most_cards_between_draws, total=max),
    "hit": Check(lambda story: story.cards_inflicted),
    "knock_out": Check(lambda story: story.knocked_out_on_its_card),
    "go_out": Check(_plays_that(lambda play: play.empties_hand)),
    "wild_finish": Check(_plays_that(lambda play: play.empties_hand and play.event.card.rank.wild)),
    "comeback": Check(lambda story: story.largest_hand, Demand.REACH_AND_WIN, max),
    "no_wilds": Check(_plays_that(lambda play: play.event.card.rank.wild), Demand.LIMIT),
    "no_penalty": Check(_cards_taken(*INFLICTED, Cause.BLUFF, Cause.MISSED_CALL), Demand.LIMIT),
    "few_draws": Check(_cards_taken(Cause.TURN), Demand.LIMIT),
}


def progress(goal: Goal, stories: Sequence[Story], won: bool | None) -> Progress:
    """How a seat stands with a goal, by its story of each round. `won` is None while the match goes on."""
    measure, demand, total = CHECKS[goal.kind]
    measured = total([measure(story) for story in stories])
    holds = measured <= goal.count if demand is Demand.LIMIT else measured >= goal.count
    if holds and (won or demand is Demand.REACH):
        return Progress(goal, measured, GoalState.MET)
    missed = won is not None or (demand is Demand.LIMIT and not holds)
    return Progress(goal, measured, GoalState.MISSED if missed else GoalState.OPEN)
