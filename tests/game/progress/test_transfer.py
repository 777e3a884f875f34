"""A profile goes to another computer with its matches."""

import json
import shutil
from pathlib import Path
from zipfile import ZIP_LZMA, ZipFile

import pytest
from msgspec.structs import replace

from game.errors import GameError
from game.host import starting
from game.progress.profiles.transfer import export_profile, exports_in, import_profile, read_export
from game.records.lineup import Lineup
from game.records.record import Player
from tests.support.computer import finish

FIXTURES = Path(__file__).parents[2] / "fixtures"


def exported(computer, name):
    return finish(export_profile(computer.profiles, computer.id_of(name)))


def bring(computer, path, same_as=None):
    return finish(import_profile(computer.profiles, finish(read_export(path)), same_as))


def namesake(computer, path):
    return finish(read_export(path)).namesake(computer.household)


def imported(computer, path, same_as=None):
    arrival = bring(computer, path, same_as)
    computer.relaunch()
    return arrival


def progress(computer, name):
    statistics = computer.statistics(name)
    return computer.honors(name), statistics.wins, statistics.facts, statistics.best_streak


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.json")}


@pytest.fixture
def there(computers):
    there = computers("there")
    there.win_a_star("Ada")
    there.play(1, "Ada", "Bo")
    there.play(2, "Bo")
    return there


@pytest.fixture
def here(computers):
    here = computers("here")
    here.play(3, "")
    return here


def test_it_arrives_whole_and_a_second_time_changes_nothing(there, here):
    path, mine = exported(there, "Ada"), progress(here, "")
    assert exports_in(here.store.export_folders) == [path]
    all_but_bos_own = len(there.store.index().entries) - 1
    assert imported(here, path).new_matches == all_but_bos_own
    assert (here.names, progress(here, "Ada"), progress(here, "")) == (
        ["", "Ada"],
        progress(there, "Ada"),
        mine,
    )
    before = contents(here.folder)
    assert imported(here, path).new_matches == 0
    assert contents(here.folder) == before


def test_it_goes_back_with_only_what_is_new(there, here):
    imported(here, exported(there, "Ada"))
    here.play(4, "Ada")
    assert imported(there, exported(here, "Ada")).new_matches == 1
    assert (there.names, progress(there, "Ada")) == (["", "Ada", "Bo"], progress(here, "Ada"))


def test_a_rival_who_comes_later_gets_the_match_that_they_shared(there, here):
    imported(here, exported(there, "Ada"))
    assert imported(here, exported(there, "Bo")).new_matches == 1
    assert progress(here, "Bo") == progress(there, "Bo")
    assert here.statistics("Bo").against[here.id_of("Ada")].played == 1


def test_a_namesake_gets_nothing_until_a_merge_and_then_stays_one_profile(there, here):
    here.play(5, "Ada")
    path, mine = exported(there, "Ada"), progress(here, "Ada")
    assert namesake(here, path) == here.id_of("Ada")
    arrival = imported(here, path)
    assert (here.names, progress(here, "Ada")) == (["", "Ada", "Ada 2"], mine)
    here.change(here.household.merged(arrival.profile_id, here.id_of("Ada")))
    back = exported(here, "Ada")
    assert namesake(here, path) is namesake(there, back) is None
    imported(here, path)
    imported(there, back)
    assert (here.names, there.names) == (["", "Ada"], ["", "Ada", "Bo"])
    assert progress(there, "Ada")[:3] == progress(here, "Ada")[:3]


def as_hosted(record):
    """Give each person the number of their seat, as a hosted table might."""
    players = (each if each.bot else replace(each, person=seat) for seat, each in enumerate(record.players))
    return replace(record, players=tuple(players))


def test_two_copies_of_one_old_folder_exchange_only_what_is_new(computers, tmp_path):
    for name in ("there", "here"):
        shutil.copytree(FIXTURES / "format-2", tmp_path / name)
    there, here = computers("there"), computers("here")
    there.play(9, "Zoë")
    path = exported(there, "Zoë")
    assert imported(here, path, namesake(here, path)).new_matches == 1
    assert (here.names, progress(here, "Zoë")[:3]) == (there.names, progress(there, "Zoë")[:3])


def test_a_renamed_export_is_found_and_no_other_zip_file(there):
    path = exported(there, "Ada")
    path = path.rename(path.with_name("Ada.zip"))
    path.with_name("broken.zip").write_text("no zip")
    with ZipFile(path.with_name("photos.zip"), "w") as archive:
        archive.writestr("cat.jpg", "")
    assert exports_in([path.parent]) == [path]


def test_a_match_that_both_computers_kept_counts_once(there, here):
    record = there.store.read_match(there.history.index.as_begun[-1])
    starting.keep_copy(here.store, as_hosted(record), "counted", 0, here.household.current)
    arrival = imported(here, exported(there, "Bo"))
    here.change(here.household.merged(arrival.profile_id, here.household.current))
    assert here.statistics("Bo").wins.played == 3


def test_two_guests_of_one_table_each_keep_the_match_when_one_moves_in(there, here, computers):
    record, third = there.store.read_match(there.history.index.as_begun[-2]), computers("third")
    for seat, (computer, name) in enumerate([(here, "Ada"), (third, "Bo")]):
        computer.change(computer.household.with_profile(name))
        starting.keep_copy(computer.store, as_hosted(record), "counted", seat, computer.id_of(name))
        computer.catch_up()
    path, before = exported(third, "Bo"), progress(here, "Ada")
    assert [imported(here, path).new_matches for _time in range(2)] == [1, 0]
    assert (progress(here, "Ada"), progress(here, "Bo")) == (before, progress(third, "Bo"))


def test_a_shared_match_that_came_by_a_third_computer_still_reaches_the_rival(there, here, computers):
    third = computers("third")
    imported(third, exported(there, "Ada"))
    imported(here, exported(third, "Ada"))
    imported(here, exported(there, "Bo"))
    assert [progress(here, name) for name in ("Ada", "Bo")] == [
        progress(there, name) for name in ("Ada", "Bo")
    ]


def test_an_export_brings_back_a_removed_profile(there):
    path, before = exported(there, "Ada"), progress(there, "Ada")
    there.change(there.household.without(there.id_of("Ada")))
    assert (imported(there, path).new_matches, progress(there, "Ada")) == (0, before)


def test_an_export_that_brings_back_deleted_matches_leaves_the_guests_their_figures(there):
    there.play(6, "Ada", "")
    path, guest = exported(there, "Ada"), there.household.guest_id(1)
    finish(there.history.delete_all())
    imported(there, path)
    there.play(7, "Ada", "")
    assert there.history.statistics()[guest].wins.played == 2


@pytest.mark.parametrize("names", [("Ada", "Bo"), ("Bo", "Ada")])
def test_two_windows_that_import_two_rivals_keep_both(there, here, computers, names):
    other, first = computers("here"), exported(there, names[0])
    there.play(6, "Ada", "Bo")
    other.change(other.household.with_profile("Cy").switched_to(other.household.id_for("Cy")))
    bring(here, first)
    assert here.store.close()
    bring(other, exported(there, names[1]))
    assert other.household.current == other.id_of("Cy")
    assert other.relaunch().names == ["", "Ada", "Bo", "Cy"]
    assert [progress(other, name)[:3] for name in names] == [progress(there, name)[:3] for name in names]


def test_an_unfinished_match_stays_behind(there):
    there.profiles.new_match(Lineup((Player("Bo"), Player(bot="easy"))), 987654321)
    with ZipFile(exported(there, "Bo")) as archive:
        seeds = [json.loads(archive.read(name)).get("seed") for name in archive.namelist()]
    assert seeds == [1, 2, None]


@pytest.mark.parametrize(
    ("source", "target", "name"),
    [("format-1/history/matches", "old/matches", "ada"), ("format-2", "old", "Zoë")],
)
def test_matches_of_older_formats_travel_and_do_not_come_back_doubled(
    computers, tmp_path, source, target, name
):
    shutil.copytree(FIXTURES / source, tmp_path / target)
    old, new = computers("old"), computers("new")
    imported(new, exported(old, name))
    assert (new.names, new.household.current_player) == ([name], old.household.player(old.id_of(name)))
    assert progress(new, name)[:2] == progress(old, name)[:2]
    assert imported(old, exported(new, name)).new_matches == 0


def changed(name, old, new):
    def change(path):
        with ZipFile(path) as archive:
            files = {each: archive.read(each) for each in archive.namelist()}
        last = [each for each in files if name in each][-1]
        assert old in files[last]
        files[last] = files[last].replace(old, new, 1)
        with ZipFile(path, "w") as archive:
            for each, data in files.items():
                archive.writestr(each, data)

    return change


def misspelled_contents(path):
    """Spoil the last match's name in the list at the file's end, which no checksum covers."""
    data = path.read_bytes()
    at = data.index(b".json", data.rindex(b"matches/"))
    path.write_bytes(data[:at] + b"x" + data[at + 1 :])


def spoiled_lzma(path):
    with ZipFile(path, "w", ZIP_LZMA) as archive:
        archive.writestr("profile.json", "{}" * 99)
    data = path.read_bytes()
    path.write_bytes(data[:46] + b"\xff" * 8 + data[54:])


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:-40]), "not a whole zip file"),
        (
            lambda path: path.write_bytes(path.read_bytes().replace(b"json", b"jso\0", 1)),
            "not a whole zip file",
        ),
        (lambda path: path.write_text("{}"), "not a whole zip file"),
        (lambda path: ZipFile(path, "w").close(), "has no profile.json"),
        (misspelled_contents, "matches, but should have"),
        (spoiled_lzma, "packed in a way"),
        (Path.unlink, "no such file"),
        (changed("profile", b'"format":3', b'"format":4'), "profile.json: format 4 comes from a newer"),
        (changed("profile", b'"Ada"', b"7"), r"profile.json: .*\$.profile.name"),
        (changed("profile", b'"id":"', b'"id":"seat:'), "not the id of a profile"),
        (changed("matches", b'"moves":[', b'"moves":["9 draw",'), r"matches.\d+.json: moves\[0\]"),
        (changed("matches", b'"won_by":[', b'"won_by":[0,1,'), "does not end as it says"),
        (changed("matches", b'"profile":"', b'"profile":"seat:'), "does not say whose it is"),
    ],
)
def test_a_bad_export_is_refused_by_name_and_changes_nothing(there, here, spoil, message):
    path, before = exported(there, "Ada"), (here.household, contents(here.folder))
    spoil(path)
    with pytest.raises(GameError, match=message):
        imported(here, path)
    assert (here.relaunch().household, contents(here.folder)) == before
