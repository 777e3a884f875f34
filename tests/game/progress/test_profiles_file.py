"""What `profiles.json` survives: slips of the pen, loss, and a second running game."""

import errno
import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from game.errors import NewerFormatError
from game.progress.profiles.honors import DayResult, Honors
from game.progress.profiles.household import Looks
from game.store import stored_file
from game.store.news import DroppedValues, Refused, UnknownKeys
from tests.support.computer import finish

FIXTURES = Path(__file__).parents[2] / "fixtures"
DAY = Honors(days={date(2027, 1, 9): DayResult(True, True)})


@pytest.fixture
def computer(computer):
    """Ada has a star, and no match that would bring it back."""
    computer.win_a_star("Ada")
    computer.change(computer.household.with_portrait(computer.id_of("Ada"), "otto"))
    finish(computer.history.delete_all())
    return computer.relaunch()


def edit(computer, old, new):
    text = computer.store.profiles.read_text(encoding="utf-8")
    assert old in text
    computer.store.profiles.write_text(text.replace(old, new, 1), encoding="utf-8")


@pytest.mark.parametrize(
    ("old", "new", "news"),
    [
        ('"Ada",', '"Ada",,', Refused),
        ('"Ada"', "7", DroppedValues),
        ('"otto"', '"oto"', DroppedValues),
        ('"honors"', '"honours"', UnknownKeys),
        ('"name": "Ada"', '"Name": "Ava"', UnknownKeys),
        ('"profiles": {', '"profiles": 1, "x": {', DroppedValues),
        ('"stars": [', '"stars": "", "x": [', DroppedValues),
        ('"home": "', '"home": "x', None),
        ('"otto"', '" Otto"', None),
        ("forgetful-sprout/1", "forgetful-spruot/1", None),
        ("forgetful-sprout/1", "Forgetful-Sprout/1", None),
    ],
)
def test_a_slip_costs_only_the_edit(computer, old, new, news):
    before = computer.household
    edit(computer, old, new)
    assert computer.relaunch().household == before
    assert next(map(type, computer.store.news), None) is news
    assert computer.relaunch().household == before


def test_an_old_file_that_is_mended_after_the_upgrade_invents_nobody(computers, tmp_path):
    for name in ("whole", "slipped"):
        shutil.copytree(FIXTURES / "format-2", tmp_path / name)
    path = tmp_path / "slipped" / "profiles.json"
    mended = path.read_bytes()
    path.write_bytes(mended.replace(b'"bee"', b'"bee",', 1))
    whole, computer = computers("whole"), computers("slipped")
    assert computer.store.close()
    path.write_bytes(mended)
    assert (computer.relaunch().names, computer.household.current_player.portrait) == (whole.names, "bee")
    assert (computer.honors("Zoë"), computer.statistics("Zoë").wins) == (
        whole.honors("Zoë"),
        whole.statistics("Zoë").wins,
    )


def test_a_stray_comma_is_named_by_its_line_and_the_damaged_file_is_kept(computer):
    edit(computer, '"Ada",', '"Ada",,')
    damaged = computer.store.profiles.read_bytes()
    (news,) = computer.relaunch().store.news
    assert (news.restored, "line 5" in str(news.cause), news.kept_as.read_bytes()) == (True, True, damaged)


def test_a_slip_in_a_redirect_does_not_undo_a_merge(computer):
    computer.play(1, "Bo")
    ada, bo = map(computer.id_of, ("Ada", "Bo"))
    computer.change(computer.household.merged(bo, ada))
    edit(computer, f'"{bo}": "{ada}', f'"{bo}": "x{ada}')
    assert computer.relaunch().statistics("Ada").wins.played == 1


def fill_the_disk(monkeypatch):
    def refuse(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(stored_file, "write_atomically", refuse)


@pytest.mark.parametrize("everything", [False, True])
@pytest.mark.parametrize("obstacle", ["full disk", "newer file"])
def test_no_match_is_deleted_before_its_honors_are_on_the_disk(computers, monkeypatch, obstacle, everything):
    computer = computers("other")
    if obstacle == "full disk":
        fill_the_disk(monkeypatch)
    else:
        edit(computer, '"format": 3', '"format": 99')
    computer.win_a_star()
    names = computer.history.index.as_begun
    with pytest.raises(OSError if obstacle == "full disk" else NewerFormatError):
        finish(computer.history.delete_all()) if everything else computer.history.delete(names[-1])
    assert computer.store.index().as_begun == names


@pytest.mark.parametrize(
    ("source", "target"), [("format-1/history/matches", "old/matches"), ("format-2", "old")]
)
def test_two_windows_that_upgrade_at_once_make_each_profile_once(
    computers, tmp_path, monkeypatch, source, target
):
    shutil.copytree(FIXTURES / source, tmp_path / target)
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        one, other = computers("old"), computers("old")
    assert one.store.close()
    assert other.store.close()
    assert computers("old").household == one.household


def test_two_computers_that_upgrade_copies_of_one_folder_share_no_id(computers, tmp_path):
    for name in ("one", "other"):
        shutil.copytree(FIXTURES / "format-2", tmp_path / name)
    assert computers("one").household.profiles.keys().isdisjoint(computers("other").household.profiles)


def test_a_lost_file_comes_back_and_a_good_edit_stands(computer):
    edit(computer, '"Ada"', '"Adah"')
    before = computer.relaunch().household
    computer.store.profiles.unlink()
    assert (computer.relaunch().household, computer.names) == (before, ["", "Adah"])


def test_with_both_files_lost_the_matches_bring_back_what_they_show(computers):
    computer = computers("other")
    computer.win_a_star()
    before = computer.household
    computer.store.profiles.unlink()
    shutil.rmtree(computer.folder / "last-good")
    now = computer.relaunch().household
    assert (now.listed, now.current, now.honors) == (before.listed, before.current, before.honors)


@pytest.mark.parametrize("name", ["Ada", ""], ids=["stored", "never played"])
def test_two_windows_keep_each_others_changes_to_one_profile(computer, computers, name):
    one, other, key = computer, computers(), computer.id_of(name)
    one.change(one.household.renamed(key, "Adah").with_looks(key, Looks(back="garden")))
    other.change(other.household.with_portrait(key, "pim").with_looks(key, Looks(cloth="harbor")))
    one.change(one.household.awarded(key, DAY))
    household = computers().household
    assert (household.player(key).name, household.player(key).portrait) == ("Adah", "pim")
    assert (household.looks[key], household.honors_of(key).days) == (Looks("garden", "harbor"), DAY.days)


def test_what_one_window_earns_follows_the_others_merge_but_not_its_removal(computer, computers):
    computer.change(computer.household.with_profile("Bo").with_profile("Cy"))
    one, other = computer, computers()
    ada, bo, cy = map(one.id_of, ("Ada", "Bo", "Cy"))
    expected = one.honors("Ada") | DAY
    one.change(one.household.merged(bo, ada).without(cy))
    other.change(other.household.awarded(bo, DAY).awarded(cy, DAY).with_portrait(bo, "pim"))
    assert (computers().names, computers().household.honors) == (["", "Ada"], {ada: expected})


def test_two_windows_that_merge_in_opposite_ways_lose_nothing(computer, computers):
    household = computer.household.with_profile("Bo")
    computer.change(household.awarded(household.find("Bo"), DAY))
    one, other = computer, computers()
    ada, bo = map(one.id_of, ("Ada", "Bo"))
    expected = one.honors("Ada") | DAY
    one.change(one.household.merged(bo, ada))
    other.change(other.household.merged(ada, bo))
    household = computers().household
    assert [household.honors_of(key) for key in household.profiles] == [expected]


def test_a_profile_made_from_the_records_does_not_undo_another_games_renaming(computer, computers):
    late = computers()
    computer.play(1, "Bo")
    computer.change(computer.household.renamed(computer.id_of("Bo"), "Robert"))
    late.catch_up()
    assert computers().names == ["", "Ada", "Robert"]


@pytest.mark.parametrize(
    ("document", "expected", "current"),
    [
        ({"profiles": {"a": {"name": "Ana"}, "b": {"name": "ana"}}, "current": "a"}, ["Ana", "Ana 2"], "Ana"),
        ({"profiles": {"a": {"name": "Ana"}}, "current": "gone"}, ["Ana"], "Ana"),
        ({"profiles": {"-": {"name": "Ana"}}, "current": "-"}, [""], ""),
    ],
)
def test_an_edited_file_is_made_consistent(computers, tmp_path, document, expected, current):
    (tmp_path / "new").mkdir()
    (tmp_path / "new" / "profiles.json").write_text(json.dumps(document), encoding="utf-8")
    computer = computers("new")
    assert (computer.names, computer.household.current_player.name) == (expected, current)
