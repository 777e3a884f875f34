"""Plays a batch of rounds with the policy as it stands, and keeps every decision that it made."""

import math
import random
from operator import add
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots.base import Bot, HouseBot
from game.bots.expert.bot import ExpertBot
from game.bots.expert.features import FeatureReader
from game.bots.expert.hands import kind_of
from game.bots.expert.layout import MOVE_STARTS, SITUATION_STARTS, Kind
from game.bots.expert.network import Network
from game.bots.normal import NormalBot
from game.moves import Action, Move
from game.position import deal
from game.round import Round
from tools.rlcard_agent import Agent
from tools.train_expert.tables import Tables, variant_table

#: Only the critic sees these: what the next seat and the leader really hold, each as 6 counts up to 3.
HIDDEN_FEATURES = 2 * 6 * 4
_MAX_MOVES = 600


class Batch(NamedTuple):
    """Each array has a row per decision, except `move_features`, which has one per candidate move."""

    situations: NDArray[np.int16]
    hidden_features: NDArray[np.int16]
    move_features: NDArray[np.int16]
    #: How many candidate moves each decision had.
    widths: NDArray[np.int64]
    chosen: NDArray[np.int64]
    rewards: NDArray[np.float32]
    #: Whether the decision was its seat's last in the round.
    last: NDArray[np.bool_]
    #: Against the rivals that it is judged by, with two seats and with more: rounds, wins and moves.
    totals: NDArray[np.int64]


class _Decision(NamedTuple):
    situation: list[int]
    hidden_features: list[int]
    move_features: list[list[int]]
    chosen: int
    moves_before: int


class _SamplingExpert(ExpertBot):
    """It samples its move from the policy, where the expert takes the best."""

    def __init__(self, rng: Random, network: Network, round: Round) -> None:
        super().__init__(rng, network)
        self.round = round
        self.decisions: list[_Decision] = []

    def pick(self, reader: FeatureReader, moves: list[Move]) -> Move:
        situation, move_features = reader.situation(), [reader.move_features(move) for move in moves]
        scores = self.network(reader.view).scores(situation, move_features)
        best = max(scores)
        (chosen,) = self.rng.choices(range(len(moves)), [math.exp(score - best) for score in scores])
        rows = [list(map(add, MOVE_STARTS, features)) for features in move_features]
        shared = list(map(add, SITUATION_STARTS, situation))
        self.decisions.append(
            _Decision(shared, self._hidden_features(reader), rows, chosen, len(self.round.moves))
        )
        return moves[chosen]

    def _hidden_features(self, reader: FeatureReader) -> list[int]:
        counts: list[int] = []
        for seat in (reader.following, reader.leader):
            hand = self.round.hands[seat]
            kinds, colors = [kind_of(card) for card in hand], [card.color for card in hand]
            skips = kinds.count(Kind.SKIP) + kinds.count(Kind.REVERSE)
            counts += (kinds.count(Kind.WILD), kinds.count(Kind.FOUR), kinds.count(Kind.TWO), skips)
            counts += (colors.count(reader.view.color), len({*colors, None}) - 1)
        return [4 * index + min(count, 3) for index, count in enumerate(counts)]


def _play_out(round: Round, bots: list[Bot]) -> None:
    while round.winner is None and len(round.moves) < _MAX_MOVES:
        for seat in sorted(round.exposed):
            round.apply(Move(seat, Action.UNO))
        jumpers = [(s, bot) for s, bot in enumerate(bots) if s != round.turn] if round.rules.jump_in else []
        jumps = [
            bot.jump(round.view(s))
            for s, bot in jumpers
            if isinstance(bot, HouseBot) and round.legal_moves(s)
        ]
        round.apply(next(filter(None, jumps), None) or bots[round.turn].choose(round.view(round.turn)))


def play(weights: bytes, seed: str, rounds: int, tables: Tables, move_costs: tuple[float, ...]) -> Batch:
    """A win is worth 1. Each move costs a little, by `move_costs` for two seats and for more."""
    network, rng, agent = Network(weights), Random(seed), Agent()
    random.seed(seed)
    decisions: list[_Decision] = []
    rewards: list[float] = []
    last: list[bool] = []
    totals = np.zeros((2, 3), np.int64)
    for _ in range(rounds):
        rules, letters = tables(rng)
        seats = len(letters)
        round = Round(rules, deal(rules, seats, rng.randrange(seats), rng), rng)
        learners = {
            seat: _SamplingExpert(rng, network, round) for seat in range(seats) if letters[seat] == "L"
        }
        _play_out(
            round, [learners.get(s) or (agent if letters[s] == "A" else NormalBot(rng)) for s in range(seats)]
        )
        if "A" in letters or (len(learners) == 1 and tables is variant_table):
            totals[int(seats > 2)] += (
                1,
                round.winner == 0,
                sum(m.action is not Action.UNO for m in round.moves),
            )
        for seat, learner in learners.items():
            if own := learner.decisions:
                ends = [decision.moves_before for decision in own[1:]] + [len(round.moves)]
                rewards += [
                    (d.moves_before - end) * move_costs[seats > 2] for d, end in zip(own, ends, strict=True)
                ]
                rewards[-1] += round.winner in rules.side(seat, seats)
                last += [False] * (len(own) - 1) + [True]
                decisions += own
    return Batch(
        np.array([decision.situation for decision in decisions], np.int16),
        np.array([decision.hidden_features for decision in decisions], np.int16),
        np.array([row for decision in decisions for row in decision.move_features], np.int16),
        np.array([len(decision.move_features) for decision in decisions]),
        np.array([decision.chosen for decision in decisions]),
        np.array(rewards, np.float32),
        np.array(last),
        totals,
    )
