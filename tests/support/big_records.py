"""Records that are very long, and files that are too absurd to be records."""

import json
from collections.abc import Callable
from random import Random

from game.match import Match
from game.records.record import MAX_BYTES, MAX_MOVES, MAX_ROUNDS, Player, dumps
from game.rules import PRESETS
from tests.support.tables import record_of


def _filled(before: bytes, unit: bytes, after: bytes) -> bytes:
    return before + unit * ((MAX_BYTES - len(before + after)) // len(unit)) + after


#: By name: a function that makes the file, and some words of the message that refuses it.
ABSURD: dict[str, tuple[Callable[[], bytes], str]] = {
    "bytes": (lambda: b"{}".ljust(MAX_BYTES + 1), "larger than"),
    "moves": (lambda: json.dumps({"moves": ["0 draw"] * (MAX_MOVES + 1)}).encode(), "200,000 moves, not"),
    "rounds": (lambda: json.dumps({"later_rounds": [[]] * MAX_ROUNDS}).encode(), "1,000 rounds, not"),
    "nesting": (lambda: b'{"a":' * 300_000, "nested too deeply"),
    "lists": (lambda: _filled(b"[", b"[[[[]]]],", b"0]"), "too many values"),
    "objects": (lambda: b"[" + b'{"a":0},' * 199_000 + b"0]", "one JSON object"),
    "digits": (lambda: _filled(b'{"seed":', b"9", b"}"), "too many digits"),
    "numbers": (lambda: _filled(b'{"moves":[', b"9" * 4000 + b",", b"0]}"), "$.moves[0]"),
    "key": (lambda: _filled(b'{"', b"k", b'":0}'), "unknown field"),
    "hand": (lambda: _filled(b'{"start":{"hands":["R1","', b"R2 ", b'"]}}'), "more cards than"),
    "move": (lambda: _filled(b'{"players":[{},{}],"moves":["', b"ab ", b'"]}'), "is not a move"),
}


def long_round(moves: int, seats: int = 10) -> bytes:
    """The record of a round that never ends, because nobody plays a last card. 7s and 0s move hands."""
    match, rng = Match(PRESETS["party"], seats, 1), Random(1)
    round = match.round
    for _ in range(moves):
        legal = round.legal_moves(round.turn)
        plays = [move for move in legal if move.card and len(round.hands[move.seat]) > 1]
        match.apply(rng.choice(plays or [move for move in legal if not move.card]))
    return dumps(record_of(match, (Player(), *[Player(bot="normal")] * (seats - 1))))
