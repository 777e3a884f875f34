"""A match as JSON."""

import json
from typing import Any, Literal

import msgspec
from msgspec import Struct

from game.errors import GameError, NewerFormatError, RecordError, RulesError
from game.match import Match
from game.moves import parse_move
from game.position import Start
from game.rules import parse_rules, write_rules

FORMAT = 1
MAX_BYTES = 5_000_000

#: A record names a bot only by its level, so it can never name code to load.
Level = Literal["random", "easy", "normal", "expert"]


class Player(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Who sits at a seat: a person, unless `bot` gives a level."""

    name: str = ""
    bot: Level | None = None


class Record(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    rules: dict[str, Any] = {}
    seed: int = 0
    players: tuple[Player, ...] = ()
    #: Played on from a replay, with the cards known: it counts in no statistics.
    practice: bool = False
    start: Start | None = None
    #: The first round's moves, and then each later round's.
    moves: tuple[str, ...] = ()
    later_rounds: tuple[tuple[str, ...], ...] = ()


def parse_json(data: bytes) -> dict[str, Any]:
    try:
        document = json.loads(data)
        # JSON can escape half a character, which could then be neither shown nor saved.
        msgspec.json.encode(document)
    except ValueError as error:
        raise RecordError(f"not valid JSON: {error}") from None
    except RecursionError:
        raise RecordError("the JSON is nested too deeply") from None
    if not isinstance(document, dict):
        raise RecordError("the file has to hold one JSON object, in braces")
    return document


def loads(data: bytes) -> Record:
    document = parse_json(data)
    version = document.pop("format", FORMAT)
    if type(version) is not int or version < 1:
        raise RecordError(f"format is a whole number, such as {FORMAT}")
    if version > FORMAT:
        raise NewerFormatError(f"format {version} comes from a newer version; this one reads format {FORMAT}")
    try:
        return msgspec.convert(document, Record)
    except msgspec.ValidationError as error:
        raise RecordError(str(error)) from None


def dumps(record: Record) -> bytes:
    return msgspec.json.encode({"format": FORMAT} | msgspec.to_builtins(record)) + b"\n"


def record_of(match: Match, players: tuple[Player, ...], practice: bool = False) -> Record:
    first, *later = (tuple(map(str, round.moves)) for round in match.rounds)
    return Record(
        rules=write_rules(match.rules),
        seed=match.seed,
        players=players,
        practice=practice,
        start=match.start,
        moves=first,
        later_rounds=tuple(later),
    )


def replay(record: Record) -> Match:
    """The match after all of the record's moves."""
    if not record.start and not record.players:
        raise RecordError("a record needs start.hands, or players to deal to")
    seats = len(record.start.hands if record.start else record.players)
    if record.players and len(record.players) != seats:
        raise RecordError(f"players has {len(record.players)} seats, but start.hands has {seats}")
    try:
        rules = parse_rules(record.rules)
    except RulesError as error:
        raise RulesError(f"rules: {error}") from None
    match = Match(rules, seats, record.seed, record.start)
    _make_moves(match, record.moves, "moves")
    for index, moves in enumerate(record.later_rounds):
        try:
            match.next_round()
        except GameError as error:
            raise RecordError(f"later_rounds[{index}]: {error}") from None
        _make_moves(match, moves, f"later_rounds[{index}]")
    return match


def _make_moves(match: Match, moves: tuple[str, ...], place: str) -> None:
    for index, text in enumerate(moves):
        try:
            match.apply(parse_move(text))
        except GameError as error:
            raise RecordError(f"{place}[{index}]: {error}", index) from None
