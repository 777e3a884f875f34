"""A match as JSON."""

import json
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, structs

from game.cards import notation
from game.errors import GameError, NewerFormatError, RecordError, RulesError, brief, quote
from game.events import Event
from game.match import Match
from game.moves import Move, parse_move
from game.position import Deal, Start, side_name
from game.records.cast import CAST, USUAL, Portrait
from game.records.identity import Identity, SavedWindow
from game.records.salvage import salvage
from game.round import Round
from game.rules import folded, parse_rules

#: Every file that the game writes has this format. It reads the earlier ones too.
FORMAT = 3
#: The cards and the moves. A bad value in any other key of a stored match costs that value alone.
_VITAL_KEYS = {"rules", "seed", "start", "deals", "moves", "later_rounds"}
MAX_BYTES = 5_000_000
#: The limit is for all rounds together.
MAX_MOVES = 200_000
MAX_ROUNDS = 1_000
SEED_DIGITS = 20
#: How much of a name is kept; the screen shows less.
MAX_NAME = 200
#: A value takes far more room in memory than in the file. They are counted by commas and opening brackets.
_MAX_VALUES = 400_000
#: So many moves take about a millisecond to replay.
_MOVES_PER_STEP = 150

#: A record names a bot only by its level, so it can never name code to load.
Level = Literal["random", "easy", "normal", "expert"]
#: What a person can be helped with: automatic calls of UNO, hints, and freedom from the turn timer.
Help = Literal["calls", "hints", "no_timer"]
HandoverReason = Literal["away", "left", "removed"]
_Count = Annotated[int, Meta(ge=0)]
#: A record has this in place of the profile of somebody who is credited to nobody here.
NOBODY = "-"


class Player(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Who sits at a seat: a person, unless `bot` gives a level."""

    name: str = ""
    bot: Level | None = None
    #: Whether this person plays over the network, and shares a screen with nobody.
    own_screen: bool = False
    portrait: Portrait | None = None
    #: The id of this person's profile.
    profile: Annotated[str, Meta(max_length=2 * MAX_NAME)] = ""
    #: Their number at a hosted table. It stays the same when their name, device or seat changes.
    person: _Count | None = None
    help: tuple[Help, ...] = ()
    #: How many cards fewer they are dealt.
    head_start: Annotated[int, Meta(ge=0, le=3)] = 0


class Handover(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A moment at which a seat changed hands. `player` had held it since its last handover."""

    seat: _Count
    player: Player
    #: The round, from 0, and how many of its moves had been made.
    round: _Count
    move: _Count
    #: Somebody who is `away` may come back. The others have left for good, or were removed.
    reason: HandoverReason = "away"


def portraits_of(players: Sequence[Player]) -> tuple[Portrait, ...]:
    """Return each seat's portrait. A seat that names none gets one that no other seat has."""
    people = [seat for seat, player in enumerate(players) if not player.bot]
    faces = [player.portrait or (USUAL if people == [seat] else None) for seat, player in enumerate(players)]
    faces = [face or (None if own in faces else own) for face, own in zip(faces, CAST, strict=False)]
    spare = (portrait for portrait in CAST if portrait not in faces)
    return tuple(face or next(spare) for face in faces)


class Record(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    rules: dict[str, Any] = {}
    seed: int = 0
    #: Who holds each seat now. `handovers` has those who held it earlier, in order.
    players: tuple[Player, ...] = ()
    handovers: tuple[Handover, ...] = ()
    #: It marks a practice in a record with no `identity`.
    practice: bool = False
    #: Only a match in the data folder has one.
    identity: Identity | None = None
    #: The date, if these are the cards of a deal of the day.
    day: date | None = None
    #: The id of the Tour's table at which it is played, if any.
    tour: Annotated[str, Meta(max_length=64)] = ""
    hinted: bool = False
    #: How the match ended, if it has: the seats that won it, or those that gave it up.
    won_by: tuple[int, ...] = ()
    conceded_by: tuple[int, ...] = ()
    #: Whether the table's owner has stopped it on its scores. Then it counts for nobody.
    ended_early: bool = False
    windows: tuple[SavedWindow, ...] = ()
    start: Start | None = None
    #: The cards of the first rounds, where the seed does not deal them.
    deals: tuple[Deal, ...] = ()
    #: The first round's moves, and then each later round's.
    moves: tuple[str, ...] = ()
    later_rounds: tuple[tuple[str, ...], ...] = ()

    @property
    def rounds(self) -> tuple[tuple[str, ...], ...]:
        return (self.moves, *self.later_rounds)

    @property
    def over_network(self) -> bool:
        return any(player.own_screen for player in self.players)

    @property
    def stopped(self) -> bool:
        """Whether the match has ended without being played out."""
        return bool(self.conceded_by) or self.ended_early

    @property
    def everybody(self) -> tuple[Player, ...]:
        """The seats' players, and after them whoever held a seat earlier."""
        return (*self.players, *(handover.player for handover in self.handovers))

    @property
    def helped(self) -> bool:
        """Whether anybody has taken a hint, or has had other help."""
        return self.hinted or any(player.help or player.head_start for player in self.everybody)

    def with_everybody(self, change: Callable[[Sequence[Player]], Sequence[Player]]) -> "Record":
        """Return the record with `everybody` put through `change`."""
        everybody, seats = change(self.everybody), len(self.players)
        earlier = zip(self.handovers, everybody[seats:], strict=True)
        handovers = tuple(structs.replace(handover, player=player) for handover, player in earlier)
        return structs.replace(self, players=tuple(everybody[:seats]), handovers=handovers)

    def head_starts(self, round_index: int) -> list[int]:
        """Return the head start of whoever held each seat when that round was dealt."""
        holders = list(self.players)
        for handover in reversed(self.handovers):
            if handover.round >= round_index:
                holders[handover.seat] = handover.player
        return [holder.head_start for holder in holders]

    @property
    def known_cards(self) -> bool:
        """Whether its cards were chosen or seen beforehand."""
        return bool(self.practice or self.start or self.deals)


def _check_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise RecordError(f"the file is larger than the limit of {MAX_BYTES:,} bytes")
    if sum(map(data.count, b",[{")) > _MAX_VALUES:
        raise RecordError(f"the file holds too many values; a record has at most {MAX_MOVES:,} moves")


def parse_json(data: bytes) -> dict[str, Any]:
    _check_size(data)
    try:
        document = json.loads(data, object_pairs_hook=_checked_object)
        # This refuses lone surrogates, which JSON allows but which can be neither shown nor saved.
        msgspec.json.encode(document)
    except (json.JSONDecodeError, UnicodeError) as error:
        raise RecordError(f"not valid JSON: {error}") from None
    except ValueError:
        raise RecordError("a number has too many digits") from None
    except RecursionError:
        raise RecordError("the JSON is nested too deeply") from None
    if not isinstance(document, dict):
        raise RecordError("the file has to hold one JSON object, in braces")
    return document


def _checked_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise RecordError(f"the key {quote(key)} is given twice")
        found[key] = value
    if isinstance(name := found.get("name"), str):
        # A lone surrogate in a name is no reason to refuse a match.
        found["name"] = name[:MAX_NAME].encode(errors="replace").decode()
    return found | {key: folded(found[key]) for key in ("bot", "portrait") if key in found}


def take_format(document: dict[str, Any], dropped: list[str] | None = None) -> None:
    """Remove a file's `format` key, and refuse a file that is newer than the game."""
    version = document.pop("format", FORMAT)
    if type(version) is not int or version < 1:
        if dropped is None:
            raise RecordError(f"format is a whole number, such as {FORMAT}")
        dropped.append("format")
    elif version > FORMAT:
        raise NewerFormatError(
            f"format {brief(version)} comes from a newer version; this one reads up to format {FORMAT}"
        )


def loads(data: bytes, dropped: list[str] | None = None) -> Record:
    """Read a record.

    With `dropped`, bad values that the match can do without are left out, and their paths are added to it.
    """
    document = parse_json(data)
    take_format(document, dropped)
    if dropped is not None:
        vital = {key: value for key, value in document.items() if key in _VITAL_KEYS}
        others = salvage({key: value for key, value in document.items() if key not in vital}, Record, dropped)
        document = msgspec.to_builtins(others) | vital
    try:
        record = msgspec.convert(document, Record)
    except msgspec.ValidationError as error:
        raise RecordError(brief(error)) from None
    _check_limits(record)
    return _without_extra_spaces(record)


def dumps(record: Record) -> bytes:
    """Write a record. Raises `RecordError` for a match that has outgrown what `loads` reads."""
    _check_limits(record)
    data = msgspec.json.encode({"format": FORMAT} | msgspec.to_builtins(record)) + b"\n"
    _check_size(data)
    return data


def check_seed(seed: int) -> None:
    if abs(seed) >= 10**SEED_DIGITS:
        raise RecordError(f"seed is a whole number of at most {SEED_DIGITS} digits")


def _check_limits(record: Record) -> None:
    check_seed(record.seed)
    if (rounds := max(1 + len(record.later_rounds), len(record.deals))) > MAX_ROUNDS:
        raise RecordError(f"a record has at most {MAX_ROUNDS:,} rounds, not {rounds:,}")
    if (moves := len(record.moves) + sum(map(len, record.later_rounds))) > MAX_MOVES:
        raise RecordError(f"a record has at most {MAX_MOVES:,} moves, not {moves:,}")


def _without_extra_spaces(record: Record) -> Record:
    """Remove padding, which could take a record past `MAX_BYTES` when it is written again."""
    first, *later = (tuple([" ".join(move.split()) for move in moves]) for moves in record.rounds)
    return structs.replace(
        record,
        rules={option: folded(value) for option, value in record.rules.items()},
        start=_single_spaced(record.start),
        deals=_single_spaced(record.deals),
        moves=first,
        later_rounds=tuple(later),
    )


def _single_spaced(value: Any) -> Any:
    if isinstance(value, str):
        return " ".join(value.split())
    if isinstance(value, Start | Deal):
        return type(value)(*_single_spaced(structs.astuple(value)))
    return tuple(map(_single_spaced, value)) if isinstance(value, tuple) else value


def replay(record: Record) -> Match:
    """Return the match after all of the record's moves."""
    *_, match = replaying(record)
    return match


def replaying(record: Record) -> Iterator[Match]:
    """Make the record's moves, and yield the match after every few, so that a caller can spread the work."""
    match = _dealt(record)
    for index, moves in enumerate(record.rounds):
        place = f"later_rounds[{index - 1}]" if index else "moves"
        try:
            if index:
                match.next_round(record.head_starts(index))
        except GameError as error:
            raise RecordError(f"{place}: {error}") from None
        for number, text in enumerate(moves):
            try:
                apply_recorded(record, match.round, parse_move(text))
            except GameError as error:
                raise RecordError(f"{place}[{number}]: {error}", number) from None
            if not number % _MOVES_PER_STEP:
                yield match
    match.check_later_deals()
    yield match


def _dealt(record: Record) -> Match:
    if not record.start and not record.players:
        raise RecordError("a record needs start.hands, or players to deal to")
    if record.start and record.deals:
        raise RecordError("a record has either start or deals, not both")
    seats = len(record.start.hands if record.start else record.players)
    if record.players and len(record.players) != seats:
        raise RecordError(f"players has {len(record.players)} seats, but start.hands has {seats}")
    for index, handover in enumerate(record.handovers):
        if handover.seat >= len(record.players):
            raise RecordError(f"handovers[{index}]: players has no seat {brief(handover.seat)}")
    try:
        rules = parse_rules(record.rules)
    except RulesError as error:
        raise RulesError(f"rules: {error}") from None
    return Match(rules, seats, record.seed, record.start, record.deals, record.head_starts(0))


def apply_recorded(record: Record, round: Round, move: Move) -> list[Event]:
    """Make one of the record's moves. One with `players` may have been saved under an older ruling."""
    return round.apply_saved(move) if record.players else round.apply(move)


def printed_position(round: Round) -> dict[str, object]:
    """Return a position as the `replay` command prints it."""
    position: dict[str, object] = {
        "turn": round.turn,
        "direction": round.direction,
        "top": str(round.top),
        "color": round.color,
        "hands": [notation(hand) for hand in round.hands],
        "pending": round.pending,
        "exposed": sorted(round.exposed),
        "out": list(round.out),
        "winner": round.winner,
        "points": round.points,
        "legal": [str(move) for move in round.legal_moves()],
    }
    if backs := round.piles.backs:
        position |= {"side": side_name(round.night), "backs": [notation(hand) for hand in backs.hands]}
    return position
