"""How a table and its matches lie in a server's database."""

import secrets
from collections.abc import Hashable
from time import time

import msgspec
from msgspec.structs import replace

from game.errors import RecordError
from game.host.session import Session
from game.net.hosting.database import Database, Group
from game.net.hosting.saved import SavedTable
from game.records.identity import Identity
from game.records.lineup import Lineup
from game.records.record import Record, dumps, loads
from game.rules import write_rules

#: Seconds after its last visit at which a table is deleted.
LIFETIME = 14 * 86_400
#: A finished match is kept only so that a guest's game can fetch its copy.
_MOST_MATCHES = 20

_WRITE_TABLE = """INSERT INTO tables VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET seen = excluded.seen, match = excluded.match, saved = excluded.saved"""
_WRITE_MATCH = "INSERT INTO matches VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET record = excluded.record"
_WRITE_MOVE = "INSERT OR REPLACE INTO moves VALUES (?, ?, ?, ?)"
_DELETE_OLD_MATCHES = """DELETE FROM matches WHERE id IN
    (SELECT id FROM matches WHERE at_table = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)"""


def id_for_code(database: Database, code: str) -> str | None:
    found = database.read("SELECT id FROM tables WHERE code = ?", code)
    return found[0][0] if found else None


def is_stored(database: Database, table_id: str) -> bool:
    return bool(database.read("SELECT 1 FROM tables WHERE id = ? AND seen >= ?", table_id, time() - LIFETIME))


def has_token(database: Database, table_id: str, token: str) -> bool:
    """Check a token without loading its table."""
    pattern = b'"token":%b' % msgspec.json.encode(token)
    return bool(database.read("SELECT 1 FROM tables WHERE id = ? AND instr(saved, ?)", table_id, pattern))


def _id_of(session: Session) -> int:
    assert session.record.identity
    return int(session.record.identity.id)


def _without_moves(record: Record) -> Record:
    return replace(record, moves=(), later_rounds=((),) * len(record.later_rounds))


class TableRows:
    """One table's Storage in the database. It writes only what has changed."""

    def __init__(self, database: Database, table_id: str) -> None:
        self._database, self._id = database, table_id
        #: The commit that has the latest change.
        self._group: Group | None = None
        self._written: object = None
        #: The current match, and its record as it was last written.
        self._session: Session | None = None
        self._record: Record | None = None
        #: Earlier matches, until their last moves have been committed.
        self._unsaved: dict[str, Record] = {}

    def read(self) -> tuple[SavedTable, Record | None]:
        """Return the table, and the match that it is at."""
        [(saved, match)] = self._database.read("SELECT saved, match FROM tables WHERE id = ?", self._id)
        self._record = record = None if match is None else self.read_match(str(match))
        table = msgspec.json.decode(saved, type=SavedTable)
        self._written = table.fingerprint(), match, None
        return table, record

    def read_match(self, name: str) -> Record:
        if self._session and self._session.name == name:
            return self._session.record
        if name in self._unsaved:
            return self._unsaved[name]
        if not (found := self._database.read("SELECT record FROM matches WHERE id = ?", int(name))):
            raise RecordError("that match is not in the database")
        record = loads(found[0][0])
        query = "SELECT move FROM moves WHERE match = ? AND round = ? ORDER BY number"
        first, *later = (
            tuple(move for (move,) in self._database.read(query, int(name), round))
            for round in range(len(record.rounds))
        )
        return replace(record, moves=first, later_rounds=tuple(later))

    def new_match(self, lineup: Lineup, seed: int) -> Session:
        self._write("old matches", _DELETE_OLD_MATCHES, self._id, _MOST_MATCHES - 1)
        identity = Identity(str(secrets.randbits(63)), "counted")
        rules = write_rules(lineup.playable_rules)
        return Session(Record(rules=rules, seed=seed, players=lineup.players, identity=identity))

    def save(self, table: SavedTable, session: Session | None) -> None:
        if self._unsaved and self.is_saved:
            self._unsaved.clear()
        if self._session and self._session is not session:
            self._save_match(self._session)
            self._unsaved[self._session.name] = self._session.record
            self._record = None
        self._session, match = session, session and _id_of(session)
        # A table that somebody is at is written at least once an hour, so that it does not look old.
        hour = time() // 3600 if any(device.heard for device in table.devices) else None
        if (now := (table.fingerprint(), match, hour)) != self._written:
            self._written = now
            self._write(
                "table", _WRITE_TABLE, self._id, table.code, int(time()), match, msgspec.json.encode(table)
            )
        if session:
            self._save_match(session)

    def _save_match(self, session: Session) -> None:
        record, before, match = session.record, self._record, _id_of(session)
        if record is before:
            return
        self._record, head = record, _without_moves(record)
        if before is None or head != _without_moves(before):
            self._write(match, _WRITE_MATCH, match, self._id, dumps(head))
        written = before.rounds if before else ((),)
        last = len(written) - 1
        for round, moves in enumerate(record.rounds[last:], last):
            for number in range(len(written[last]) if round == last else 0, len(moves)):
                self._write((match, round, number), _WRITE_MOVE, match, round, number, moves[number])

    def _write(self, key: Hashable, statement: str, *values: object) -> None:
        self._group = self._database.write((self._id, key), statement, *values)

    def take_back(self) -> None:
        """Forget a new table that could not be saved."""
        self._database.take_back((self._id, "table"))

    @property
    def failing(self) -> bool:
        return self._database.failing

    @property
    def is_saved(self) -> bool:
        return not self.failing and (self._group is None or self._group.tried.is_set())

    async def saved(self) -> None:
        if self._group and not self.failing:
            await self._group.tried.wait()

    def close(self) -> None:
        if self._session:
            self._save_match(self._session)
