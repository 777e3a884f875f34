"""Rounds between bots, with no display and no clock."""

from collections.abc import Sequence

from msgspec import Struct

from game.bots import LEVELS
from game.bots.base import Bot, HouseBot
from game.bots.guest import GuestBot
from game.errors import BotError, quote
from game.match import stream
from game.moves import TURN_ACTIONS, Action, Move
from game.position import deal
from game.round import Round
from game.rules import Rules

#: Bots that would rather draw than play can keep a round going for ever.
LONGEST_ROUND = 30_000


class Tally(Struct, frozen=True):
    rounds: int
    #: How often each seat went out.
    wins: tuple[int, ...]
    turn_moves: int


class Simulation:
    """`seats` holds a level or a `module:Class` for each seat."""

    def __init__(self, seats: Sequence[str], rules: Rules, seed: int) -> None:
        self._seats = [_load(name) for name in seats]
        rules.check_seats(len(seats))
        self._rules = rules
        self._seed = seed
        self._calls = [Move(seat, Action.UNO) for seat in range(len(seats))]

    def run(self, rounds: int) -> Tally:
        wins = [0] * len(self._seats)
        turn_moves = 0
        for index in range(rounds):
            round = self.play(index)
            assert round.winner is not None
            wins[round.winner] += 1
            turn_moves += len([move for move in round.moves if move.action in TURN_ACTIONS])
        return Tally(rounds, tuple(wins), turn_moves)

    def play(self, index: int) -> Round:
        """Play round `index` out. It has random streams of its own, so no other round affects it."""
        rules, seats = self._rules, len(self._seats)
        deck = stream(self._seed, f"round {index}")
        round = Round(rules, deal(seats, rules.hand_size, (index - 1) % seats, deck), deck)
        whims = stream(self._seed, f"bots {index}")
        bots: list[Bot] = [seat if isinstance(seat, GuestBot) else seat(whims) for seat in self._seats]
        for _ in range(LONGEST_ROUND):
            # Most turns have nothing to call, and asking the engine each time would slow them all.
            if round.exposed or len(round.hands[round.turn]) == 2:
                self._call_uno(round)
            move = _jump_in(round, bots) if rules.jump_in else None
            try:
                round.apply(move or bots[round.turn].choose(round.view(round.turn)))
            except BotError as error:
                raise BotError(f"round {index + 1}: {error}") from error
            if round.winner is not None:
                return round
        raise BotError(f"round {index + 1}: no bot has gone out after {LONGEST_ROUND:,} moves")

    def _call_uno(self, round: Round) -> None:
        for seat in sorted(round.exposed):
            round.apply(self._calls[seat])
        call = self._calls[round.turn]
        if call in round.legal_moves(round.turn):
            round.apply(call)


def _load(name: str) -> type[HouseBot] | GuestBot:
    if ":" in name:
        return GuestBot(name)
    if name.lower() not in LEVELS:
        raise BotError(f"unknown bot {quote(name)}: choose from {', '.join(LEVELS)}, or write module:Class")
    return LEVELS[name.lower()]


def _jump_in(round: Round, bots: Sequence[Bot]) -> Move | None:
    """Only one twin of the top card exists, so no two seats ever race."""
    for seat, bot in enumerate(bots):
        if seat != round.turn and isinstance(bot, HouseBot) and round.legal_moves(seat):
            return bot.jump(round.view(seat))
    return None
