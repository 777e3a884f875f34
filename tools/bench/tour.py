"""Whether the Tour gets harder from place to place, every star can be earned, and every table is short.

Each match goes through the Host, so the bots forget and catch as they do at the table.
"""

import argparse
import sys
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from random import Random
from statistics import fmean, quantiles
from typing import NamedTuple

from game import events as ev
from game.bots import LEVELS, habits
from game.bots.plays import rest_after
from game.bots.styles import PlayStyle, StyledBot
from game.host.agents import Agent, BotAgent, bots_of
from game.host.connection import Attention
from game.host.host import Host
from game.host.session import Session
from game.host.timings import Timings
from game.moves import Action, Move
from game.progress.facts import facts_so_far
from game.progress.tour.goals import Goal, GoalKind
from game.progress.tour.rewards import Place
from game.progress.tour.stars import STARS_TO_GO_ON, stars_earned
from game.progress.tour.tables import PLACES, YOU, TourTable, tables, tables_at
from game.records.record import Player, Record
from game.rules import write_rules
from game.seeds import stream
from game.sim.parallel import all_cores, spread
from game.view import View

#: Every star has to come at least this often. Below twice that, a bot also aims for it.
LEAST_RATE = 0.08
#: Nine tries in ten have to end within this many seconds.
LONGEST = 300
#: Nine players in ten have to open the next place within this many tries.
MOST_TRIES = 12

# The model of a table's length, in seconds. The bots' pauses and the catch windows are the Host's own.
_STEP = 0.05
_DEAL, _MOVE, _CARD_DRAWN, _SHOW, _THINKING, _BETWEEN_ROUNDS = 5.0, 0.5, 0.15, 1.0, 2.5, 10.0
_SHOWN = (ev.Threatened, ev.Challenged, ev.Caught, ev.Swapped, ev.Rotated, ev.Flipped, ev.KnockedOut)

Aim = Callable[[Goal, View, list[Move]], list[Move]]


def _keep(is_kept: Callable[[Move], object]) -> Aim:
    """It holds those cards back until a penalty comes, as long as it has another to play."""

    def aim(goal: Goal, view: View, moves: list[Move]) -> list[Move]:
        return [move for move in moves if move.card and bool(is_kept(move)) == bool(view.pending)]

    return aim


def _collect(goal: Goal, view: View, moves: list[Move]) -> list[Move]:
    gone = {move: len(view.hand) - len(rest_after(view, move)) for move in moves if move.card}
    enough = [move for move, count in gone.items() if count >= goal.count]
    return enough or [move for move, count in gone.items() if count == 1]


def _draw_up(goal: Goal, view: View, moves: list[Move]) -> list[Move]:
    fresh = not any(isinstance(event, ev.Played) and event.seat == view.seat for event in view.events)
    return view.moves(Action.DRAW) + view.moves(Action.PASS) if fresh and len(view.hand) < goal.count else []


def _habit(habit: Callable[[View, list[Move]], list[Move]]) -> Aim:
    return lambda goal, view, moves: habit(view, moves)


#: How a player who wants a goal narrows their moves.
_AIMS: dict[GoalKind, Aim] = {
    "challenge": _habit(habits.always_challenge),
    "bluff": _habit(habits.bluff),
    "colors": _habit(habits.change_color),
    "actions": _habit(habits.spend_action_cards),
    "wild_finish": _habit(habits.hoard_wilds),
    "stack": _keep(lambda move: move.card and move.card.penalty),
    "deflect": _keep(lambda move: move.card and move.card.effect.deflects),
    "at_once": _collect,
    "comeback": _draw_up,
}


class Try(NamedTuple):
    stars: frozenset[str]
    seconds: float


class _Person(BotAgent):
    """The bot in the player's seat. It counts the turns that a person would have to think about."""

    decisions = 0

    def take_turn(self, view: View, rng: Random) -> list[Move]:
        self.decisions += view.forced_move is None
        return super().take_turn(view, rng)


def _shown_for(events: Sequence[ev.Event]) -> float:
    drawn = sum(len(event.cards) for event in events if isinstance(event, ev.Drew))
    return _MOVE + _CARD_DRAWN * drawn + _SHOW * sum(isinstance(event, _SHOWN) for event in events)


def play(table: TourTable, seed: int, aim: Goal | None = None) -> Try:
    """One try, with `normal` in the player's seat."""
    style = PlayStyle(partial(_AIMS[aim.kind], aim)) if aim else PlayStyle()
    you = _Person(StyledBot(LEVELS["normal"](Random()), style))

    def agents(session: Session) -> dict[int, Agent]:
        return {**bots_of(session), YOU: you}

    record = Record(rules=write_rules(table.rules), seed=seed, players=table.lineup(Player()).players)
    host = Host(Session(record), Timings, agents)
    match, seconds = host.session.match, [_DEAL]
    host.listeners.append(lambda events: seconds.append(_shown_for(events)))
    attention = Attention(frozenset(range(match.seats)), caught_up=True)
    skipped_from = None
    while not match.winners:
        # A player who has left the last round presses Skip to the result.
        if skipped_from is None and table.rules.single_round and YOU in host.round.out:
            skipped_from = len(seconds)
        if host.round.winner is not None:
            seconds.append(_BETWEEN_ROUNDS + _DEAL)
            host.next_round()
        host.advance(_STEP, attention)
        seconds.append(_STEP)
    stars = stars_earned(table, facts_so_far(match.view(YOU)), YOU in match.winners)
    return Try(stars, sum(seconds[:skipped_from]) + _THINKING * you.decisions)


class Figures(NamedTuple):
    tries: list[Try]
    #: How often each of the three stars came, and how often with a bot that aimed for it, if one did.
    rates: list[float]
    aimed: list[float | None]


def _measure(count: int, table: TourTable) -> Figures:
    rng = stream(0, table.id)
    seeds = [rng.getrandbits(63) for _ in range(count)]
    tries = [play(table, seed) for seed in seeds]
    rates = [fmean(star in each.stars for each in tries) for star in table.stars]
    aimed = [
        fmean(star in play(table, seed, goal).stars for seed in seeds)
        if goal and goal.kind in _AIMS and rate < 2 * LEAST_RATE
        else None
        for star, goal, rate in zip(table.stars, (None, *table.goals), rates, strict=True)
    ]
    return Figures(tries, rates, aimed)


def _tries_to_go_on(place: Place, figures: dict[str, Figures]) -> float:
    """For nine in ten of the players who go round the place's tables in order, aiming for nothing."""
    rng, here, counts = Random(0), tables_at(place), []
    for _ in range(1000):
        stars: set[str] = set()
        count = 0
        while len(stars) < STARS_TO_GO_ON and count <= 10 * MOST_TRIES:
            stars |= rng.choice(figures[here[count % len(here)].id].tries).stars
            count += 1
        counts.append(count)
    return quantiles(counts, n=10)[-1]


def _report_table(table: TourTable, figures: Figures) -> list[str]:
    """Print its line, and return what it fails in."""
    deciles = quantiles((each.seconds for each in figures.tries), n=10)
    failures = [f"{table.id} is too long"] if deciles[-1] >= LONGEST else []
    cells = []
    for name, rate, aimed in zip(
        ("win", *(goal.kind for goal in table.goals)), figures.rates, figures.aimed, strict=True
    ):
        cells.append(f"{name} {rate:.0%}" + ("" if aimed is None else f" (aimed {aimed:.0%})"))
        if max(rate, aimed or 0) < LEAST_RATE:
            failures.append(f"{table.id}: {name} is too rare")
    print(f"  {table.id:20}{deciles[4]:4.0f} s, 9 in 10 within {deciles[-1]:3.0f} s   {', '.join(cells)}")
    return failures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=400, help="for each table (default: %(default)s)")
    parser.add_argument("--cores", type=int, default=all_cores())
    options = parser.parse_args()
    measured = spread(partial(_measure, options.tries), tables(), options.cores)
    figures = {table.id: each for table, each in zip(tables(), measured, strict=True)}
    failures, wins = [], {}
    for place in PLACES:
        wins[place] = fmean(figures[table.id].rates[0] for table in tables_at(place))
        tries = _tries_to_go_on(place, figures)
        print(f"{place}: normal wins {wins[place]:.1%}; 9 in 10 go on within {tries:.0f} tries")
        if tries > MOST_TRIES and place != PLACES[-1]:
            failures.append(f"{place} holds players back for too long")
        for table in tables_at(place):
            failures += _report_table(table, figures[table.id])
    failures += [
        f"{later} is no harder than {first}"
        for first, later in pairwise(PLACES)
        if wins[later] >= wins[first]
    ]
    print("\n".join(f"FAILED: {failure}" for failure in failures) or "All targets are met.")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
