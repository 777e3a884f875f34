"""A data folder that version 0.1.0 wrote, against what that version computed for it.

Its matches were played by a script through the released code. Never write these files again.
"""

import json
import shutil
from dataclasses import asdict
from datetime import date
from pathlib import Path

import pytest
from msgspec import structs

from game.host import starting
from game.records.daily import seed_of_the_day
from game.records.lineup import Lineup
from game.records.record import dumps
from game.stats.archive import Archive
from game.stats.careers import careers
from game.store import Store, read_record
from game.store.household import Household
from scenes.screens.menu.continuing import match_to_continue

FIXTURE = Path(__file__).parents[2] / "fixtures" / "format-1" / "history"
OLD = json.loads((FIXTURE / "computed-by-0.1.0.json").read_bytes())
FILES = {match["label"]: match["file"] for match in OLD["history"]}
DAY = date(2026, 12, 30)


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path)
    shutil.copytree(FIXTURE / "matches", store.matches)
    yield store
    store.close()


def relaunched(store):
    assert store.close()
    return Store(store.root)


def whole_archive(store):
    archive = Archive(store)
    for name in archive.names:
        if name not in archive.digests:
            archive.read(name)
    archive.save()
    return archive


def history(store):
    archive = whole_archive(store)
    labels = {name: label for label, name in FILES.items()}
    return [
        {
            "label": labels[name],
            "file": name,
            "played_at": archive.played_at(name).timestamp(),
            "rounds": match.rounds,
            "scores": list(match.scores),
            "winners": list(match.winners),
            "stats": [list(structs.astuple(seat)) for seat in match.stats],
        }
        for name in archive.names
        for match in [archive.digests[name]]
    ]


def figures(store):
    archive = whole_archive(store)
    household = Household()
    for name in reversed(archive.index.as_begun):
        household = household.adopting(archive.digests[name].players)
    return {
        person.partition(":")[2]: {
            "name": household.player(person).name,
            "wins": asdict(career.wins),
            "by_level": {str(level): asdict(wins) for level, wins in career.by_level.items()},
            "by_table": {str(table): asdict(wins) for table, wins in career.by_table.items()},
            "streak": career.streak,
            "best_streak": career.best_streak,
            "matches": len(career.per_match),
            "stats": structs.asdict(career.stats),
        }
        for person, career in careers(archive.digests[name] for name in archive.index.as_begun).items()
    }


def expected_figures():
    """Version 0.1.0 gave two people called Alex one career. Now each has their own half of it."""
    match = next(match for match in OLD["history"] if match["label"] == "same name")
    expected = dict(OLD["careers"])
    for seat, name in enumerate(["Alex", "Alex 2"]):
        won = int(seat in match["winners"])
        wins = {"played": 1, "won": won, "even": 1 / 3}
        expected[name.casefold()] = {
            "name": name,
            "wins": wins,
            "by_level": {"easy": wins},
            "by_table": {"(3, False)": wins},
            "streak": won,
            "best_streak": won,
            "matches": 1,
            "stats": dict(zip(OLD["careers"]["alex"]["stats"], match["stats"][seat], strict=True)),
        }
    return expected


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("caches", ["none", "kept", "index deleted", "damaged"])
def test_the_folder_opens_as_it_did_and_is_not_changed(store, caches):
    if caches != "none":
        whole_archive(store)
        store = relaunched(store)
    if caches == "index deleted":
        store.index_cache.unlink()
    if caches == "damaged":
        for path in (store.index_cache, store.cache):
            path.write_bytes(path.read_bytes()[:-9])
    assert match_to_continue(store, store.index(), DAY).name == FILES[OLD["continue"]]
    assert history(store) == OLD["history"]
    assert figures(store) == expected_figures()
    assert store.close()
    assert not store.news
    assert contents(store.matches) == contents(FIXTURE / "matches")


def test_practices_repeated_deals_and_forks_do_not_count(store):
    index = store.index()
    practices = {label for label, name in FILES.items() if index.identity(name).kind == "practice"}
    assert practices == {"practice", "repeated seed", "second try", "fork"}
    assert index.unfinished == [FILES["unfinished"], FILES["left long ago"], FILES["second try"]]


@pytest.mark.parametrize("label", FILES)
def test_continuing_a_match_moves_it_to_the_top_and_keeps_every_figure(store, label):
    starting.resume(store, FILES[label])
    store = relaunched(store)
    assert json.loads((store.matches / FILES[label]).read_bytes())["format"] == 2
    expected = sorted(OLD["history"], key=lambda match: match["label"] != label)
    for _with_and_without_the_index in range(2):
        first, *others = history(store)
        assert [first | {"played_at": expected[0]["played_at"]}, *others] == expected
        assert figures(store) == expected_figures()
        offered = label if label == "left long ago" else "unfinished"
        assert match_to_continue(store, store.index(), DAY).name == FILES[offered]
        store = relaunched(store)
        store.index_cache.unlink()


def test_a_continued_match_counts_once_it_is_finished(store):
    session = starting.resume(store, FILES["unfinished"])
    match = session.match
    while not match.winners:
        if match.round.winner is None:
            match.apply(match.round.view(match.round.turn).choices[0])
        else:
            session.next_round()
        session.save()
    store = relaunched(store)
    before, after = OLD["careers"]["0"], figures(store)["0"]
    assert after["matches"] == before["matches"]
    assert after["wins"]["played"] == before["wins"]["played"] + 1
    assert after["wins"]["won"] == before["wins"]["won"] + (0 in match.winners)
    assert match_to_continue(store, store.index(), DAY).name == FILES["left long ago"]


def test_unfinished_matches_are_found_behind_many_finished_ones(store):
    for number in range(100):
        shutil.copy(store.matches / FILES["fork"], store.matches / f"20270101-000000-{number:06}-0000.json")
    offered = match_to_continue(store, store.index(), DAY)
    assert (offered.name, offered.others) == (FILES["unfinished"], 2)
    assert whole_archive(store).names[100:] == list(FILES.values())
    assert figures(store) == expected_figures()


def test_deleting_the_first_try_does_not_make_the_second_count(store):
    store.delete_match(FILES["deal of the day"])
    store = relaunched(store)
    assert store.index().identity(FILES["second try"]).kind == "practice"


def test_a_second_try_made_in_the_old_version_does_not_count(store):
    for label in ("deal of the day", "second try"):
        (store.matches / FILES[label]).unlink()
    assert starting.new_match(store, Lineup(), -seed_of_the_day(DAY)).kind == "counted"
    store = relaunched(store)
    shutil.copy(FIXTURE / "matches" / FILES["second try"], store.matches)
    assert store.index().identity(FILES["second try"]).kind == "practice"


def test_a_backup_of_a_renamed_match_costs_no_figure(store):
    renamed = FILES["renamed"]
    shutil.copy(store.matches / renamed, store.matches / renamed.partition("_")[2])
    assert figures(store) == expected_figures()


def test_matches_whose_names_end_alike_both_count(store):
    for label, name in (("two people", "first_match.json"), ("teams", "second_match.json")):
        (store.matches / FILES[label]).rename(store.matches / name)
    assert figures(store)["bo"]["wins"] == OLD["careers"]["bo"]["wins"]


def test_a_match_that_cannot_be_replayed_uses_up_no_seed(store):
    broken = structs.replace(read_record(store.matches / FILES["teams"]), moves=("9 draw",))
    (store.matches / "20200101-000000-000000-0000.json").write_bytes(dumps(broken))
    assert store.index().identity(FILES["teams"]).kind == "counted"


def test_the_old_version_keeps_its_own_cache_until_a_match_is_deleted(store):
    old_cache = store.root / "summaries.cache"
    old_cache.write_bytes(b"old")
    whole_archive(store)
    store = relaunched(store)
    assert old_cache.read_bytes() == b"old"
    store.delete_match(FILES["teams"])
    assert not old_cache.exists()
    store.close()
