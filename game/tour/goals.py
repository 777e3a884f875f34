"""The goals of the Tour. Each measures something in the events that one seat has witnessed."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from game import events as ev
from game.cards import Card, Color
from game.view import View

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
Events = Sequence[ev.Event]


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


class _Play(NamedTuple):
    """One of the seat's own plays, with the position that it was made in."""

    event: ev.Played
    hand: tuple[Card | None, ...]
    color: Color | None
    threatened: bool


def _with_hands(events: Events, seat: int) -> Iterator[tuple[ev.Event, tuple[Card | None, ...]]]:
    """Each event, with the hand that the seat held before it."""
    hand: list[Card | None] = []
    for event in events:
        yield event, tuple(hand)
        if isinstance(event, ev.NewHands):
            hand = list(event.hands[seat])
        elif isinstance(event, ev.Drew) and event.seat == seat:
            hand += event.cards
        elif isinstance(event, ev.Played) and event.seat == seat:
            for card in event.cards:
                hand.remove(card)


def _plays(events: Events, seat: int) -> Iterator[_Play]:
    color, threatened = None, False
    for event, hand in _with_hands(events, seat):
        if isinstance(event, ev.Played) and event.seat == seat:
            yield _Play(event, hand, color, threatened)
        match event:
            case ev.Played() | ev.ColorNamed():
                color, threatened = event.color, False
            case ev.Turned():
                color = event.card.color
            case ev.Flipped():
                color = event.discards[-1].color
            case ev.Threatened():
                threatened = event.seat == seat
            case ev.Drew(cause=cause) if cause is not ev.Cause.MISSED_CALL:
                threatened = False


def _after_own_card(events: Events, seat: int) -> Iterator[ev.Event]:
    """The events for which the last card played was the seat's own."""
    own = False
    for event in events:
        if isinstance(event, ev.Played):
            own = event.seat == seat
        elif own:
            yield event


Measure = Callable[[Events, int], int]


def _own(kind: type[ev.Caught | ev.Deflected | ev.Swapped]) -> Measure:
    return lambda events, seat: sum(isinstance(event, kind) and event.seat == seat for event in events)


def _plays_that(test: Callable[[_Play], object]) -> Measure:
    return lambda events, seat: sum(bool(test(play)) for play in _plays(events, seat))


def _is_bluff(play: _Play) -> bool:
    holds_color = any(card and card.color and card.color is play.color for card in play.hand)
    return play.event.card.effect.challengeable and holds_color and not play.threatened


def _changes_color(play: _Play) -> bool:
    return play.event.card.color not in (None, play.color)


def _is_last(play: _Play) -> bool:
    return len(play.event.cards) == len(play.hand)


def _challenges_won(events: Events, seat: int) -> int:
    return sum(isinstance(event, ev.Challenged) and event.seat == seat and event.bluff for event in events)


def _wrongly_challenged(events: Events, seat: int) -> int:
    return sum(
        isinstance(event, ev.Challenged) and event.accused == seat and not event.bluff for event in events
    )


def _most_at_once(events: Events, seat: int) -> int:
    return max((len(play.event.cards) for play in _plays(events, seat)), default=0)


def _longest_run(events: Events, seat: int) -> int:
    longest = run = 0
    for event in events:
        if isinstance(event, ev.Played | ev.Drew) and event.seat == seat:
            run = run + len(event.cards) if isinstance(event, ev.Played) else 0
            longest = max(longest, run)
    return longest


def _cards_dealt_out(events: Events, seat: int) -> int:
    return sum(
        len(event.cards)
        for event in _after_own_card(events, seat)
        if isinstance(event, ev.Drew) and event.seat != seat and event.cause in ev.INFLICTED
    )


def _knock_outs(events: Events, seat: int) -> int:
    return sum(
        isinstance(event, ev.KnockedOut) and event.seat != seat for event in _after_own_card(events, seat)
    )


def _largest_hand(events: Events, seat: int) -> int:
    return max((len(hand) for _event, hand in _with_hands(events, seat)), default=0)


def _cards_drawn(*causes: ev.Cause) -> Measure:
    return lambda events, seat: sum(
        len(event.cards)
        for event in events
        if isinstance(event, ev.Drew) and event.seat == seat and event.cause in causes
    )


class Check(NamedTuple):
    #: It measures one round.
    measure: Measure
    demand: Demand = Demand.REACH
    #: How the rounds of a match add up.
    total: Callable[[list[int]], int] = sum


CHECKS: dict[GoalKind, Check] = {
    "catch": Check(_own(ev.Caught)),
    "challenge": Check(_challenges_won),
    "trap": Check(_wrongly_challenged),
    "bluff": Check(_plays_that(_is_bluff)),
    "stack": Check(_plays_that(lambda play: play.threatened and play.event.card.penalty)),
    "deflect": Check(_own(ev.Deflected)),
    "jump": Check(_plays_that(lambda play: play.event.jumped)),
    "swap": Check(_own(ev.Swapped)),
    "flip": Check(_plays_that(lambda play: play.event.card.effect.flips)),
    "at_once": Check(_most_at_once, total=max),
    "actions": Check(_plays_that(lambda play: play.event.card.color and play.event.card.number is None)),
    "colors": Check(_plays_that(_changes_color)),
    "run": Check(_longest_run, total=max),
    "hit": Check(_cards_dealt_out),
    "knock_out": Check(_knock_outs),
    "go_out": Check(_plays_that(_is_last)),
    "wild_finish": Check(_plays_that(lambda play: _is_last(play) and play.event.card.rank.wild)),
    "comeback": Check(_largest_hand, Demand.REACH_AND_WIN, max),
    "no_wilds": Check(_plays_that(lambda play: play.event.card.rank.wild), Demand.LIMIT),
    "no_penalty": Check(_cards_drawn(*ev.INFLICTED, ev.Cause.BLUFF, ev.Cause.MISSED_CALL), Demand.LIMIT),
    "few_draws": Check(_cards_drawn(ev.Cause.TURN), Demand.LIMIT),
}


def progress(goal: Goal, view: View, won: bool | None) -> Progress:
    """How the View's seat stands with a goal. `won` is None while the match goes on."""
    measure, demand, total = CHECKS[goal.kind]
    measured = total([measure(events, view.seat) for events in (*view.past, view.events)])
    holds = measured <= goal.count if demand is Demand.LIMIT else measured >= goal.count
    if holds and (won or demand is Demand.REACH):
        return Progress(goal, measured, GoalState.MET)
    missed = won is not None or (demand is Demand.LIMIT and not holds)
    return Progress(goal, measured, GoalState.MISSED if missed else GoalState.OPEN)
