"""The ways in which a match comes to the table. This is where it is settled whether the match counts."""

from contextlib import suppress
from datetime import UTC, date, datetime
from random import Random

from msgspec.structs import replace

from game.errors import GameError, RecordError
from game.host.first_tries import FirstTries
from game.host.session import Session
from game.records.daily import deal_of
from game.records.identity import Identity, Kind, counts, fresh_id
from game.records.lineup import Lineup, at_one_screen
from game.records.record import Player, Record, replay
from game.records.sharing import cut, practice_from
from game.rules import parse_rules, write_rules
from game.seeds import fresh_seed
from game.store import Store
from game.store.household import Household
from game.store.index import MatchIndex
from game.store.profile_ids import NOBODY


def new_match(store: Store, lineup: Lineup, seed: int, kind: Kind = "counted", tour: str = "") -> Session:
    """A seed that has been used before gives a practice, because its cards may be known."""
    record = Record(
        rules=write_rules(lineup.playable_rules),
        seed=seed,
        players=store.household.seated(lineup.players),
        tour=tour,
    )
    index = store.index()
    return _begin(store, index, record, "practice" if index.has_used(seed) else kind)


def deal_of_the_day(store: Store, household: Household, day: date) -> Session:
    """The current profile's first try, or a practice once that is over. An unfinished one goes on."""
    tries = FirstTries(store, household)
    if first_try := tries.unfinished(day):
        return resume(store, first_try)
    record = deal_of(day, household.current_player, household.bot_names)
    return _begin(store, store.index(), record, "practice" if tries.begun(day) else "daily")


def unfinished_try(store: Store, table_id: str, profile: str) -> str | None:
    """The name of the match that a profile has left unfinished at one of the Tour's tables."""
    index = store.index()
    for name in index.unfinished:
        with suppress(GameError):
            record = store.read_match(name)
            if record.tour == table_id and profile in store.household.owners(record.players).values():
                return name
    return None


def resume(store: Store, name: str) -> Session:
    """Go on with a stored match. One of format 1 is written in format 2 from now on."""
    index, stored = store.index(), store.read_match(name)
    identity = stored.identity or index.identity(name)
    players = store.household.as_named_now(seated(stored)) if counts(identity.kind) else seated(stored)
    session = Session(
        replace(stored, players=players, identity=_taken_up(identity, index.next_order), practice=False),
        store.match_file(store.matches / name, stored),
    )
    # The first release gave a practice the seed of the match that it came from.
    if not counts(identity.kind) and index.live_match_with(stored.seed):
        session.reseed()
    session.save()
    return session


def open_record(store: Store, record: Record) -> Session:
    """Sit down at a record from a file, in the first person's seat. Bots take the other people's."""
    players = at_one_screen(seated(record))
    if not record.practice:
        you = next(seat for seat, player in enumerate(players) if not player.bot)
        players = tuple(
            player if seat == you else Player(player.name, player.bot or "normal", portrait=player.portrait)
            for seat, player in enumerate(players)
        )
    return open_record_for(store, record, players)


def open_record_for(store: Store, record: Record, players: tuple[Player, ...]) -> Session:
    """Take up a record from a file. If it is one of the stored matches, that goes on with its own players."""
    index = store.index()
    if record.identity and (name := index.name_of(record.identity.id)):
        return resume(store, name)
    kind: Kind = "practice" if record.start or record.practice else "foreign"
    record = replace(record, players=players, conceded_by=(), windows=())
    if index.live_match_with(record.seed):
        if len(record.rounds) > (1 if record.start else len(record.deals)):
            raise RecordError("an unfinished match has the same deals: finish it or concede it first")
        record = _with_new_seed(record)
    return _begin(store, index, record, kind)


def keep_copy(store: Store, record: Record, kind: Kind, seat: int) -> None:
    """Put a finished match that was played at another computer's table into the history, once.

    Only `seat` is credited, to the current profile. The host's profiles, Tour and day mean nothing here.
    """
    players = tuple(
        replace(player, profile="" if player.bot else store.household.current if other == seat else NOBODY)
        for other, player in enumerate(record.players)
    )
    match_id, index = fresh_id(Random(repr((record.seed, record.rounds)))), store.index()
    # The host may be another copy of the game, which has saved the match in this very folder.
    if not index.name_of(match_id) and not (counts(kind) and index.has_used(record.seed)):
        _begin(store, index, replace(record, players=players, tour="", day=None), kind, match_id)


def practise(store: Store, record: Record, round_index: int, step: int) -> Session:
    """Play on from a move of a finished round."""
    start, index = practice_from(record, round_index, step), store.index()
    session = _begin(store, index, replace(start, players=at_one_screen(seated(start))), "practice")
    if index.live_match_with(start.seed):
        session.reseed()
        session.save()
    return session


def restart(store: Store, conceded: Record, kind: Kind) -> Session:
    """An ordinary match starts again with new cards, and any other as a practice with the same."""
    if kind == "counted":
        return new_match(
            store, Lineup(conceded.players, parse_rules(conceded.rules)), fresh_seed(), tour=conceded.tour
        )
    return _begin(store, store.index(), replace(cut(conceded, 0, 0), hinted=False), "practice")


def seated(record: Record) -> tuple[Player, ...]:
    """The record's players. If it names no person, the first seat is one, and unnamed seats are bots."""
    players = record.players or (Player(bot="normal"),) * replay(record).seats
    return players if any(not player.bot for player in players) else (Player(players[0].name), *players[1:])


def _with_new_seed(record: Record) -> Record:
    session = Session(record)
    session.reseed()
    return session.record


def _taken_up(identity: Identity, order: int) -> Identity:
    return replace(identity, played=order, date=datetime.now(UTC).replace(microsecond=0))


def _begin(store: Store, index: MatchIndex, record: Record, kind: Kind, match_id: str = "") -> Session:
    order = index.next_order
    # A practice or somebody's file earns no star, so it is not played as a table of the Tour.
    tour = record.tour if counts(kind) else ""
    identity = _taken_up(Identity(match_id or fresh_id(), kind, begun=order), order)
    session = Session(
        replace(record, identity=identity, practice=False, tour=tour),
        store.match_file(store.new_match_path(), None),
    )
    session.save()
    return session
