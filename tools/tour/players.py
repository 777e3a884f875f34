"""Bots that try a table of the Tour. They sit in a person's seat, and the real Host plays the others."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from game import events as ev
from game.bots import LEVELS, habits
from game.bots.base import HouseBot, RandomBot
from game.bots.expert.bot import ExpertBot
from game.bots.manners import jumpers
from game.bots.plays import rest_after
from game.bots.styles import PlayStyle, StyledBot
from game.host.agents import BotAgent
from game.host.connection import Attention
from game.host.duration import BETWEEN_ROUNDS, DEAL, THINKING, shown_for
from game.host.host import Host
from game.host.session import Session
from game.host.timings import BOT_PAUSE, Timings
from game.moves import Action, Move
from game.progress.facts import facts_so_far
from game.progress.tour.goals import Goal, GoalKind
from game.progress.tour.stars import stars_earned
from game.progress.tour.tables import YOU, TourTable
from game.records.record import Player, Record
from game.rules import write_rules
from game.seeds import stream
from game.view import View

#: The share of the slipping expert's moves that are made at random.
_SLIPS = 0.1
#: Seconds after which the player calls or catches, and the steps in which a catch window runs.
_REACTION, _STEP = 1.0, 0.25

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


class _SlippingExpert(ExpertBot):
    def __init__(self, rng: Random, slips: float = _SLIPS) -> None:
        super().__init__(rng)
        self._slips = slips

    def choose(self, view: View) -> Move:
        slips = self.rng.random() < self._slips
        return RandomBot(self.rng).choose(view) if slips else super().choose(view)


PLAYERS: dict[str, Callable[[Random], HouseBot]] = {
    "expert": _SlippingExpert,
    "normal": LEVELS["normal"],
    "random": LEVELS["random"],
}


class Try(NamedTuple):
    won: bool
    stars: frozenset[str]
    seconds: float
    #: Those of every seat, in the last round.
    moves: Sequence[Move]


def play(table: TourTable, seed: int, player: str, purpose: str) -> Try:
    """Try a deal with one of `PLAYERS`. Each `purpose` gives that player another random stream."""
    return _Sitting(table, seed, PLAYERS[player](stream(seed, f"{player} {purpose}"))).play()


def play_for_stars(table: TourTable, seed: int, number: int) -> Try:
    """Try a deal with an expert that aims for the goals. The higher its `number`, the more it slips."""
    bot: HouseBot = _SlippingExpert(stream(seed, f"witness {number}"), min(0.5, number / 20))
    for goal in table.goals:
        if goal.kind in _AIMS:
            bot = StyledBot(bot, PlayStyle(partial(_AIMS[goal.kind], goal), follows=0.8 if number % 2 else 1))
    return _Sitting(table, seed, bot).play()


class _Sitting:
    """One try. The bot only submits moves, as a person does, so a person could repeat all that it does."""

    def __init__(self, table: TourTable, seed: int, bot: HouseBot) -> None:
        record = Record(rules=write_rules(table.rules), seed=seed, players=table.lineup(Player()).players)
        self._table, self._you, self._rng = table, BotAgent(bot), bot.rng
        self._host = Host(Session(record), Timings)
        self._host.listeners.append(self._watch)
        self._attention = Attention(frozenset(range(len(record.players))), caught_up=True)
        self._seconds = DEAL
        #: The seats that have been exposed since the player last looked.
        self._exposed: list[int] = []

    def play(self) -> Try:
        host, match = self._host, self._host.session.match
        while not match.winners:
            if host.round.winner is not None:
                self._seconds += BETWEEN_ROUNDS + DEAL
                host.next_round()
            elif host.can_skip_to_result and match.rules.single_round:
                host.skip()
            elif self._exposed:
                self._shout(self._exposed.pop())
            elif host.rings:
                self._wait(_STEP)
            elif host.pause_left is not None:
                self._jump_or_wait(host.pause_left)
            else:
                self._seconds += THINKING
                for move in self._you.take_turn(match.view(YOU), self._rng):
                    host.submit(move)
        won = YOU in match.winners
        stars = stars_earned(self._table, facts_so_far(match.view(YOU)), won)
        return Try(won, stars, self._seconds, host.round.moves)

    def _watch(self, events: Sequence[ev.Event]) -> None:
        self._seconds += shown_for(events)
        self._exposed += [event.seat for event in events if isinstance(event, ev.Exposed)]

    def _wait(self, seconds: float) -> None:
        self._seconds += seconds
        self._host.advance(seconds, self._attention)

    def _shout(self, exposed: int) -> None:
        """Call late or catch, if the player thinks of it and nobody is quicker."""
        if exposed == YOU:
            move, when = Move(YOU, Action.UNO), self._you.call_time(self._rng)
        else:
            move, when = Move(YOU, Action.CATCH, target=exposed), self._you.catch_time(0, 1, self._rng)
        if when is not None and self._host.rings:
            self._wait(_REACTION)
            if move in self._host.round.legal_moves(YOU):
                self._host.submit(move)

    def _jump_or_wait(self, pause: float) -> None:
        round = self._host.round
        in_time = jumpers(round, [YOU]) and self._rng.uniform(*BOT_PAUSE) < pause
        if in_time and (jump := self._you.jump(round.view(YOU), self._rng)):
            self._host.submit(jump)
        else:
            self._wait(pause)
