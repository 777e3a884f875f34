"""Whether each character's habit shows, and whether level still orders its strength. Prints Markdown tables.

    uv run python -m tools.bench.cast [ROUNDS] [--rules PRESET]

A real Host plays the rounds, so bots forget to call and catch each other. It exits with 1 if a check fails.
"""

import sys
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise, product
from random import Random
from typing import NamedTuple

from game.bots import LEVELS
from game.bots.base import HouseBot
from game.bots.plays import color_after, hurts
from game.bots.styles import STYLES, StyledBot
from game.host.agents import Agent, BotAgent
from game.host.host import Host
from game.host.session import Session
from game.host.timings import Timings
from game.moves import Action, Move
from game.records.cast import CAST
from game.records.record import Level, Player, Record
from game.rules import PRESETS
from game.sim.parallel import all_cores, spread
from game.sim.simulation import interval
from game.view import View
from game.wording.levels import OFFERED

FIRST_SEED = 9_800_000
#: The level with no style.
PLAIN = "plain"
#: Under these rules every habit can show.
HABIT_RULES = {"preset": "standard", "jump_in": True}

#: The kinds of move that are counted. A seat has the chance of one if it could also play another kind.
KINDS: dict[str, Callable[[View, Move], bool]] = {
    "plays a wild early": lambda view, move: bool(
        move.card and not move.card.color and sum(bool(card.color) for card in view.hand) > 1
    ),
    "challenges": lambda view, move: move.action is Action.CHALLENGE,
    "plays an action card": lambda view, move: bool(
        move.card and move.card.color and move.card.number is None
    ),
    "bluffs": lambda view, move: bool(move.card and view.would_bluff(move.card)),
    "plays a penalty": lambda view, move: bool(move.card and hurts(move.card)),
    "hits the leader": lambda view, move: bool(
        move.card
        and hurts(move.card)
        and not view.would_bluff(move.card)
        and view.counts[view.victim(move.card)] == min(view.counts[1:])
    ),
    "changes the color": lambda view, move: bool(move.card and color_after(view, move) is not view.color),
}
#: For these, drawing or taking a penalty counts as another kind too.
AGAINST_ANY_MOVE = ("plays a wild early", "challenges")


class Habit(NamedTuple):
    character: str
    deed: str
    #: Whether the character should do it more often than its plain level does, or less often.
    more: bool


HABITS = [
    Habit("sprout", "forgets to call", True),
    Habit("mina", "plays a wild early", False),
    Habit("bruno", "notices a missed call", False),
    Habit("bruno", "challenges", False),
    Habit("lek", "plays an action card", True),
    Habit("dara", "bluffs", True),
    Habit("otto", "challenges", True),
    Habit("pim", "plays a penalty", False),
    Habit("kian", "hits the leader", True),
    Habit("suki", "changes the color", True),
    Habit("noor", "changes the color", False),
]


class Share(NamedTuple):
    hits: int
    trials: int

    def is_above(self, other: "Share") -> bool:
        """Whether its 95% interval lies wholly above the other's."""
        return bool(self.trials and other.trials) and interval(*self)[0] > interval(*other)[1]

    def __str__(self) -> str:
        if not self.trials:
            return "no chance"
        low, high = interval(*self)
        return f"{self.hits / self.trials:.0%} ({low * 100:.0f} to {high * 100:.0f})"


class WatchedAgent(BotAgent):
    """It notes, for each chance of a deed, whether it took it."""

    def __init__(self, bot: HouseBot) -> None:
        super().__init__(bot)
        self.deeds: defaultdict[str, list[bool]] = defaultdict(list)

    def take_turn(self, view: View, rng: Random) -> list[Move]:
        moves = super().take_turn(view, rng)
        if view.call_before(moves[-1]):
            self.deeds["forgets to call"].append(len(moves) == 1)
        for deed, is_of_kind in KINDS.items():
            options = [move for move in view.choices if move.card or deed in AGAINST_ANY_MOVE]
            if len({is_of_kind(view, move) for move in options}) == 2:
                self.deeds[deed].append(is_of_kind(view, moves[-1]))
        return moves

    def catch_time(self, earliest: float, length: float, rng: Random) -> float | None:
        when = super().catch_time(earliest, length, rng)
        self.deeds["notices a missed call"].append(when is not None)
        return when


def bot_for(character: str, level: Level) -> HouseBot:
    plain = LEVELS[level](Random())
    return plain if character == PLAIN else StyledBot(plain, STYLES[character])


def hosted_winner(rules: dict[str, object], seed: int, agents: Sequence[Agent]) -> int:
    record = Record(rules=rules, seed=seed, players=(Player(bot="normal"),) * len(agents))
    host = Host(Session(record), Timings, lambda session: dict(enumerate(agents)))
    while host.round.winner is None:
        host.skip()
    return host.round.winner


def deeds_of(rounds: int, entrant: tuple[str, Level]) -> dict[str, Share]:
    """Its rivals are three bluffers at `easy`, which give it plenty to challenge and to catch."""
    deeds: defaultdict[str, list[bool]] = defaultdict(list)
    for seed in range(FIRST_SEED, FIRST_SEED + rounds):
        watched = WatchedAgent(bot_for(*entrant))
        hosted_winner(dict(HABIT_RULES), seed, [watched, *[BotAgent(bot_for("dara", "easy"))] * 3])
        for deed, taken in watched.deeds.items():
            deeds[deed] += taken
    return {deed: Share(sum(taken), len(taken)) for deed, taken in deeds.items()}


def wins_of(rounds: int, preset: str, entrant: tuple[str, Level]) -> Share:
    winners = [
        hosted_winner(
            {"preset": preset}, seed, [BotAgent(bot_for(*entrant)), BotAgent(bot_for(PLAIN, "normal"))]
        )
        for seed in range(FIRST_SEED, FIRST_SEED + rounds)
    ]
    return Share(winners.count(0), rounds)


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def check_habits(rounds: int, cores: int) -> list[str]:
    entrants = list(product((PLAIN, *CAST), OFFERED))
    found = dict(zip(entrants, spread(partial(deeds_of, rounds), entrants, cores), strict=True))
    print_row("Character", f"Share of chances taken, {rounds:,} rounds", *OFFERED)
    print("|---" * 5 + "|")
    failures = []
    for character, deed, more in HABITS:
        cells = []
        for level in OFFERED:
            own, plain = (found[name, level].get(deed, Share(0, 0)) for name in (character, PLAIN))
            cells.append(f"{own} against {plain}")
            if not (own.is_above(plain) if more else plain.is_above(own)):
                failures.append(f"{character} at {level} is not clearly unlike the plain level: {deed}")
        print_row(character.title(), deed, *cells)
    return failures


def check_strength(rounds: int, preset: str, cores: int) -> list[str]:
    names = (PLAIN, *CAST)
    shares = spread(partial(wins_of, rounds, preset), list(product(names, OFFERED)), cores)
    print_row(f"Share of {rounds:,} rounds won against plain `normal`", *OFFERED)
    print("|---" * 4 + "|")
    failures = []
    for name in names:
        won = {level: next(shares) for level in OFFERED}
        print_row(name.title(), *won.values())
        failures += [
            f"{name} at {higher} is not clearly stronger than at {lower}"
            for lower, higher in pairwise(OFFERED)
            if not won[higher].is_above(won[lower])
        ]
    shares.close()
    return failures


def main() -> int:
    parser = ArgumentParser(description="Measure the characters' habits and strength.")
    parser.add_argument("rounds", nargs="?", type=int, default=1_500, help="a cell (default: %(default)s)")
    parser.add_argument("--rules", choices=PRESETS, default="standard", help="for the strength")
    parser.add_argument("--only", choices=("habits", "strength"))
    options = parser.parse_args()
    if options.rounds < 3:
        parser.error("rounds are counted from 3 up")
    failures = []
    if options.only != "strength":
        failures += check_habits(options.rounds // 3, all_cores())
        print()
    if options.only != "habits":
        failures += check_strength(options.rounds, options.rules, all_cores())
    for failure in failures:
        print(failure, file=sys.stderr)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
