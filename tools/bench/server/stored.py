"""Fills a server's database with copies of the tables that it has."""

import sqlite3
from contextlib import closing
from itertools import cycle
from pathlib import Path

import msgspec

from game.net.codes import LONG_CODE_LENGTH, new_code
from game.net.hosting.database import FILE_NAME
from game.net.hosting.saved import TABLE_ID_LENGTH, SavedTable

#: A token starts with its table's id, so a new id makes new tokens.
_COPY = (
    """INSERT INTO tables SELECT :id, :code, seen, :match,
        CAST(replace(replace(replace(saved, id, :id), code, :code), match, :match) AS BLOB)
        FROM tables WHERE code = :old_code""",
    """INSERT INTO matches SELECT :match, :id, CAST(replace(record, id, :match) AS BLOB)
        FROM matches WHERE id = :old_match""",
    "INSERT INTO moves SELECT :match, round, number, move FROM moves WHERE match = :old_match",
)


def fill(data: Path, total: int) -> str:
    """Copy tables until there are that many, and return a token of the last."""
    with closing(sqlite3.connect(data / FILE_NAME)) as database, database:
        originals = dict(database.execute("SELECT code, match FROM tables"))
        codes: set[str] = set()
        while len(codes) + len(originals) < total:
            codes |= {new_code(LONG_CODE_LENGTH)} - originals.keys()
        for number, (code, old_code) in enumerate(zip(codes, cycle(originals)), 1):
            copy = {
                "id": f"{number:0{TABLE_ID_LENGTH}x}",
                "code": code,
                "match": number,
                "old_code": old_code,
                "old_match": originals[old_code],
            }
            for statement in _COPY:
                database.execute(statement, copy)
        [saved] = database.execute("SELECT saved FROM tables ORDER BY rowid DESC").fetchone()
    return msgspec.json.decode(saved, type=SavedTable).devices[0].token
