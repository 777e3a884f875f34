"""The profiles: whom a match is credited to, and what their file survives."""

import json
from datetime import date

import pytest
from msgspec.structs import replace

from game.host import starting
from game.net.hosting.plan import new_plan
from game.net.hosting.saved import Options
from game.records.lineup import Lineup
from game.records.record import Player
from game.rules import Rules
from game.store import SettingsFile
from game.store.honors import DayResult, Honors
from game.store.household import MERGERS, Household
from game.store.profile_ids import NAMELESS
from tests.support.rooms import Table
from tests.support.screens.history import played

BOT = Player(bot="normal")
STAR = Honors(stars=frozenset({"first/1"}))


def of(*names):
    return Household().founded_on([Player(name) for name in names])


def names(household):
    return [profile.name for profile in household.listed.values()]


def credited(household, players):
    return [household.player(key).name for key in household.owners(players).values()]


def profiles_file(store):
    return SettingsFile(store, store.profiles, Household, MERGERS)


def test_the_first_person_of_a_lineup_is_the_current_profile():
    household = Household().founded_on([Player("Rob", "easy"), Player("Ana"), Player("Bo")])
    assert (names(household), household.player(household.current).name) == (["Ana", "Bo"], "Ana")
    assert Household().founded_on(Lineup().players) == Household()


@pytest.mark.parametrize("typed", ["zoë b", " ZOË  B ", "Zoe\u0308 B"])
def test_two_profiles_never_share_a_name(typed):
    household = of("Zoë B", "Bo")
    assert household.with_profile(typed) == household
    later = household.adopting([Player(typed), BOT])
    assert (names(later), credited(later, [Player(typed), BOT])) == (["Zoë B", "Bo"], ["Zoë B"])
    with pytest.raises(ValueError, match="another profile"):
        household.renamed(household.find("Bo"), typed)


def test_a_name_that_was_given_up_starts_afresh_and_old_matches_stay_with_their_profile():
    old = (Player("Bo"), BOT)
    household = of("Bo")
    household = household.renamed(household.current, "Robert")
    new = household.seated(old)
    household = household.adopting(new).adopting(old)
    assert names(household) == ["Robert", "Bo"]
    assert (credited(household, old), credited(household, new)) == (["Robert"], ["Bo"])
    assert household.as_named_now(old)[0].name == "Robert"


def test_a_removed_profile_is_not_brought_back_by_its_matches():
    old = (Player("Bo"), BOT)
    household = (
        of("Bo").awarded({"name:bo": STAR}).without("name:bo").adopting(old).awarded({"name:bo": STAR})
    )
    assert (names(household), household.honors, credited(household, old)) == ([""], {}, [])
    again = household.with_profile("Bo")
    assert (credited(again, old), credited(again, again.seated(old))) == ([], ["Bo"])


def test_a_new_match_has_the_profiles_portraits_and_the_bots_names(store):
    store.household = of("Ana").with_portrait("name:ana", "seal").with_bot_name("otto", "Grandpa")
    lineup = Lineup((Player("ana"), BOT, Player(bot="easy", portrait="otto")))
    you, plain, otto = starting.new_match(store, lineup, 1).players
    assert (you.portrait, plain, otto.name) == ("seal", BOT, "Grandpa")


def test_a_guest_at_this_computers_table_is_credited_by_name(store):
    store.household = of("Bo").renamed("name:bo", "Robert").with_bot_name("bruno", "Teddy")
    table = Table(store, new_plan((BOT,) * 3, Rules(), 1, Options()))
    robert, _bo = table.join("robert"), table.join("Bo")
    table.room.deal()
    players = table.room.play.session.players
    assert credited(store.household.adopting(players), players) == ["Robert", "Bo"]
    assert robert.state.names == ("robert", "Bo", "Teddy")


def test_a_copy_from_another_table_credits_the_current_profile_alone(store):
    store.household = of("Ana", "Bo")
    players = (
        Player("Bo", own_screen=True, profile="name:ana"),
        Player("Annie", own_screen=True, profile="name:bo"),
    )
    starting.keep_copy(store, replace(played(1), players=players, tour="first"), "counted", 1)
    copy = store.read_match(store.latest_match_path().name)
    kept = copy.players
    assert not copy.tour
    assert store.household.owners(kept) == {1: "name:ana"}
    assert store.household.adopting(kept) == store.household


def test_two_running_games_keep_each_others_honors_and_removals(store):
    start = of("Ana", "Bo").awarded({"name:bo": STAR})
    profiles_file(store).save(start)
    one, other = profiles_file(store), profiles_file(store)
    one.read(), other.read()
    day = Honors(days={date(2027, 1, 9): DayResult(True, True)})
    one.save(start.awarded({"name:ana": STAR}).without("name:bo"))
    other.save(start.awarded({"name:ana": day}).with_profile("Cy"))
    merged = profiles_file(store).read().mended()
    assert (names(merged), merged.honors) == (["Ana", "Cy"], {"name:ana": STAR | day})


def test_a_profile_made_from_the_records_does_not_undo_another_games_renaming(store):
    late = profiles_file(store)
    late.read()
    profiles_file(store).save(of("Bo").renamed("name:bo", "Robert"))
    store.writer.wait()
    late.save(of("Bo"))
    assert names(profiles_file(store).read()) == ["Robert"]


@pytest.mark.parametrize(
    ("document", "expected", "current"),
    [
        ({"profiles": {"a": {"name": "Ana"}, "b": {"name": "ana"}}, "current": "b"}, ["Ana", "ana 2"], "b"),
        ({"profiles": {"a": {"name": "Ana"}}, "current": "gone"}, ["Ana"], "a"),
        ({"profiles": {"-": {"name": "Ana"}}, "current": "-"}, [""], NAMELESS),
    ],
)
def test_an_edited_file_is_made_consistent(store, document, expected, current):
    store.profiles.write_text(json.dumps(document), encoding="utf-8")
    household = profiles_file(store).read().mended()
    assert (names(household), household.current) == (expected, current)
