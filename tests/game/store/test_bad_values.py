"""One bad value in a stored file costs that value alone."""

import errno
import json

import pytest
from msgspec import Struct

from game.host import starting
from game.records.lineup import Lineup
from game.store.news import DroppedValues


@pytest.fixture
def name(store):
    """The file name of a stored match with the seed 7."""
    path = starting.new_match(store, Lineup(), 7).file.path
    assert store.close()
    return path.name


@pytest.fixture
def seeds(store):
    return store.root / "used-seeds.json"


@pytest.mark.parametrize("key", ["format", "hinted", "won_by", "conceded_by", "windows"])
@pytest.mark.parametrize("value", ["2", 2.0, None])
def test_a_match_opens_without_its_bad_value_and_says_so_once(store, name, key, value):
    path, sound = store.matches / name, store.read_match(name)
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {key: value}), encoding="utf-8")
    assert store.index().unfinished == [name]
    assert store.read_match(name) == sound
    assert list(store.news) == [DroppedValues(path, [key])]


def test_a_changed_value_in_the_index_is_not_believed(store, name):
    store.index()
    store.close()
    cache = store.index_cache.read_bytes()
    assert b'"counted"' in cache
    store.index_cache.write_bytes(cache.replace(b'"counted"', b'"foreign"'))
    assert store.index().identity(name).kind == "counted"


def test_a_sound_index_saves_reading_the_matches(store, name, monkeypatch):
    store.index()
    store.close()
    monkeypatch.delattr("game.store.folder.loads")
    assert store.index().unfinished == [name]


def test_the_window_keeps_its_place_without_a_bad_value(store):
    class Placement(Struct):
        x: int
        maximized: bool = False

    store.placement.write_bytes(b'{"x": 10, "maximized": "yes"}')
    assert store.read_placement(Placement) == Placement(10)


def test_a_bad_seed_costs_no_other(store, name, seeds):
    seeds.write_bytes(b'{"format": 2, "seeds": [1, "two", 3]}')
    store.delete_match(name)
    assert store.close()
    assert sorted(json.loads(seeds.read_bytes())["seeds"]) == [1, 3, 7]
    assert store.news[0] == DroppedValues(seeds, ["seeds[1]"])


def test_a_damaged_list_of_seeds_is_reported_and_kept(store, name, seeds):
    seeds.write_bytes(b'{"seeds": [1,')
    store.delete_match(name)
    assert store.close()
    (refusal,) = store.news
    assert refusal.kept_as.read_bytes() == b'{"seeds": [1,'
    assert sorted(json.loads(seeds.read_bytes())["seeds"]) == [7]


def test_the_seeds_of_a_newer_version_are_left_alone(store, name, seeds):
    seeds.write_bytes(b'{"format": 4, "seeds": {"1": true}}')
    store.delete_match(name)
    assert store.close()
    assert seeds.read_bytes() == b'{"format": 4, "seeds": {"1": true}}'


def test_seeds_that_cannot_be_read_for_a_while_are_not_overwritten(store, name, seeds, monkeypatch):
    def refuse(path):
        raise OSError(errno.EIO, "Input/output error")

    seeds.write_bytes(b'{"format": 2, "seeds": [1]}')
    with monkeypatch.context() as patch:
        patch.setattr("game.store.stored_file.read_file", refuse)
        store.delete_match(name)
        store.writer.wait()
    assert store.close()
    assert sorted(json.loads(seeds.read_bytes())["seeds"]) == [1, 7]


def test_a_bad_value_in_a_private_file_is_told_once(store):
    class Remembered(Struct):
        name: str = ""

    store.network.write_bytes(b'{"name": 7}')
    assert [store.read_private(Remembered, store.network) for _ in range(2)] == [Remembered()] * 2
    assert list(store.news) == [DroppedValues(store.network, ["name"])]
