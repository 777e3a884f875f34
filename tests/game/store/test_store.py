"""Saving and finding matches."""

from game.records.record import Player
from game.store import Store, read_record
from tests.support.tables import prepared, record_of


def test_a_match_is_one_file_that_each_save_replaces(tmp_path):
    store, players = Store(tmp_path), (Player("Zoë"), Player("Bot", "normal"))
    assert store.latest_match_path() is None
    path = store.new_match_path()
    file = store.match_file(path, None)
    for moves in ([], ["0 play R1"]):
        record = record_of(prepared(["R1 R2", "Y1"], *moves, stacking="off"), players)
        file.save(record)
        assert read_record(store.latest_match_path()) == record
    assert list(store.matches.iterdir()) == [path]
