"""The goals of the Tour. Each measures one of the player's facts over the whole match."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from game.progress.facts import Facts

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


class GoalProgress(NamedTuple):
    goal: Goal
    measured: int
    state: GoalState


class Check(NamedTuple):
    measure: Callable[[Facts], int]
    demand: Demand = Demand.REACH


CHECKS: dict[GoalKind, Check] = {
    "catch": Check(lambda facts: facts.catches),
    "challenge": Check(lambda facts: facts.challenges_won),
    "trap": Check(lambda facts: facts.challenged_in_vain),
    "bluff": Check(lambda facts: facts.bluffs),
    "stack": Check(lambda facts: facts.stacks),
    "deflect": Check(lambda facts: facts.deflections),
    "jump": Check(lambda facts: facts.jumps),
    "swap": Check(lambda facts: facts.swaps),
    "flip": Check(lambda facts: facts.flips),
    "at_once": Check(lambda facts: facts.most_cards_at_once),
    "actions": Check(lambda facts: facts.actions_played),
    "colors": Check(lambda facts: facts.color_changes),
    "run": Check(lambda facts: facts.most_cards_between_draws),
    "hit": Check(lambda facts: facts.cards_inflicted),
    "knock_out": Check(lambda facts: facts.knockouts_on_its_card),
    "go_out": Check(lambda facts: facts.finishes),
    "wild_finish": Check(lambda facts: facts.wild_finishes),
    "comeback": Check(lambda facts: facts.most_cards_held, Demand.REACH_AND_WIN),
    "no_penalty": Check(lambda facts: facts.penalty_cards, Demand.LIMIT),
    "few_draws": Check(lambda facts: facts.cards_drawn, Demand.LIMIT),
}


def progress(goal: Goal, facts: Facts, won: bool | None) -> GoalProgress:
    """Return how a seat stands with a goal. `won` is None while the match goes on."""
    measure, demand = CHECKS[goal.kind]
    measured = measure(facts)
    holds = measured <= goal.count if demand is Demand.LIMIT else measured >= goal.count
    if holds and (won or demand is Demand.REACH):
        return GoalProgress(goal, measured, GoalState.MET)
    missed = won is not None or (demand is Demand.LIMIT and not holds)
    return GoalProgress(goal, measured, GoalState.MISSED if missed else GoalState.OPEN)
