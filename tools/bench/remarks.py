"""How much ground the moves lose that the expert disagrees with, and which of them the replay marks.

    uv run python -m tools.bench.remarks --weights classic --seed 1

A player who mixes the levels plays rounds against normal bots. Wherever the expert would have moved
otherwise, the position is played out in pairs, once after each of the two moves. Both have the other hands
as they were dealt, the same newly shuffled draw pile, and the same random streams.
"""

import math
from argparse import ArgumentParser
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from time import process_time
from typing import NamedTuple

from game.bots import LEVELS
from game.bots.expert.mistakes import Disagreement, disagreement
from game.bots.manners import late_calls
from game.moves import Move
from game.position import deal
from game.round import Round
from game.rules import PRESETS, Rules
from game.seeds import stream
from game.sim.simulation import play_out

#: The rules under which each of the expert's weight files is used.
TABLES = {
    "classic": [PRESETS[name] for name in ("standard", "official", "persian", "thai")],
    "variants": [
        PRESETS["day_night"],
        PRESETS["ruthless"],
        Rules(same_number=True, deflect=True),
        Rules(finish_on="number"),
        Rules(seven_zero=True),
    ],
}
#: The level at which the player makes each move is drawn from these.
_PLAYER = ("normal", "normal", "easy", "easy", "random")
_MARGINS = (0, 4, 8, 12, 16, 24, math.inf)
_Z_95 = 1.959964


class Trial(NamedTuple):
    round_index: int
    found: Disagreement
    #: The share of rounds won after the expert's move, less the share won after the move made.
    loss: float


def _with_new_pile(round: Round, rng: Random) -> Round:
    """The top card stays where its back can be seen, and so does the bottom one, which a Flip turns up."""
    twin = round.copy()
    piles = twin.piles
    hidden = slice(1, -1) if piles.backs else slice(None)
    order = list(range(len(twin.draw_pile)))[hidden]
    rng.shuffle(order)
    for side in filter(None, (piles.faces, piles.backs)):
        side.draw[hidden] = [side.draw[index] for index in order]
    return twin


def _wins_after(round: Round, move: Move, seed: float) -> bool:
    twin = round.copy()
    twin.piles.reshuffle_with(Random(seed))
    _make(twin, move)
    play_out(twin, [LEVELS["normal"](Random(seed + seat)) for seat in range(len(twin.hands))])
    return twin.winner in twin.rules.side(move.seat, len(twin.hands))


def _make(round: Round, move: Move) -> None:
    if call := round.view(move.seat, history=False).call_before(move):
        round.apply(call)
    round.apply(move)
    for call in late_calls(round, round.exposed):
        round.apply(call)


def trials(tables: Sequence[Rules], seed: int, index: int, pairs: int) -> Iterator[Trial]:
    """The disagreements of one round, at two, three or four seats."""
    rng, rules, seats = stream(seed, f"remarks {index}"), tables[index // 3 % len(tables)], 2 + index % 3
    round = Round(rules, deal(rules, seats, rng.randrange(seats), rng), rng)
    while round.winner is None:
        view = round.view(round.turn)
        made = LEVELS["normal" if view.seat else rng.choice(_PLAYER)](rng).choose(view)
        if not view.seat and len(view.choices) > 1 and (found := disagreement(view, made)):
            lost = 0
            for _ in range(pairs):
                start, streams = _with_new_pile(round, rng), rng.random()
                lost += _wins_after(start, found.advice.move, streams) - _wins_after(start, made, streams)
            yield Trial(index, found, lost / pairs)
        _make(round, made)


def mean_loss(group: Sequence[Trial]) -> tuple[float, float]:
    """The mean, and half of its 95% interval. Positions of one round are not taken for independent."""
    mean = sum(trial.loss for trial in group) / len(group)
    by_round: dict[int, float] = defaultdict(float)
    for trial in group:
        by_round[trial.round_index] += trial.loss - mean
    return mean, _Z_95 * math.sqrt(sum(error**2 for error in by_round.values())) / len(group)


def _groups(found: Disagreement) -> Iterator[str]:
    yield "all: marked" if found.is_mistake else "all: not marked"
    if not found.advice.reasons:
        yield "no reason"
    elif found.margin is None:
        yield f"rule: {found.advice.reasons[0].name.lower()}"
    else:
        step = bisect(_MARGINS, max(0, found.margin))
        yield f"margin: {_MARGINS[step - 1]:2} to {_MARGINS[step]}"


def main() -> None:
    parser = ArgumentParser(description="Measure what the moves cost that the replay marks as mistakes.")
    parser.add_argument("--weights", choices=TABLES, default="classic")
    parser.add_argument("--rounds", type=int, default=3000)
    parser.add_argument("--pairs", type=int, default=1, help="play-outs of each position, after both moves")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    groups: dict[str, list[Trial]] = defaultdict(list)
    for index in range(options.rounds):
        for trial in trials(TABLES[options.weights], options.seed, index, options.pairs):
            for name in _groups(trial.found):
                groups[name].append(trial)
    print(f"{options.rounds:,} rounds in {process_time():.0f} s. Rounds lost in 100, with the 95% interval:")
    for name, group in sorted(groups.items()):
        mean, reach = mean_loss(group)
        print(f"{name:26} {len(group):7,} positions {100 * mean:6.1f} ± {100 * reach:.1f}")


if __name__ == "__main__":
    main()
