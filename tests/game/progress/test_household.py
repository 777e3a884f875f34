"""The profiles: whom a match is credited to, and what face they wear."""

import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.host import starting
from game.net.protocol import Me
from game.progress.daily.tries import FirstTries
from game.progress.profiles.household import Profile
from game.progress.profiles.seating import current_lineup, founded_on
from game.progress.tour.tables import tables
from game.records.lineup import Lineup
from game.records.record import Player, portraits_of
from tests.game.progress.test_daily import WEEK
from tests.support.computer import QUICK, summary_of
from tests.support.random_play import play_out
from tests.support.rooms import new_room, position, room_at
from tests.support.screens.history import played

BOT = Player(bot="normal")
FIXTURES = Path(__file__).parents[2] / "fixtures"


def credited(computer, players):
    household = computer.household.credited(players)
    return [household.player(key).name for key in household.owners(players).values()]


def hosted(computer):
    room = new_room(computer.store, "normal,normal,normal", QUICK)
    return room, room.window()


def play_the_match(computer, room, window):
    window.do("deal")
    play_out(room.table.play.session.match.round)
    room.table.play.session.save()
    computer.catch_up()
    return room.table.play.session.players


def test_the_people_of_an_old_lineup_get_profiles_with_the_faces_of_their_seats(computer):
    household = founded_on(computer.household, Lineup((Player("Rob", "easy"), Player("Ana"), Player("Bo"))))
    assert [(each.name, each.portrait) for each in household.listed.values()] == [
        ("Ana", "mina"),
        ("Bo", "bruno"),
    ]
    assert household.current_player.name == "Ana"
    assert founded_on(computer.household, Lineup()) == computer.household


@pytest.mark.parametrize("typed", ["zoë b", " ZOË  B ", "Zoe\u0308 B"])
def test_two_profiles_never_share_a_name(computer, typed):
    computer.play(1, "Zoë B", "Bo")
    household = computer.household
    assert household.with_profile(typed) == household
    assert credited(computer, [Player(typed), BOT]) == ["Zoë B"]
    with pytest.raises(ValueError, match="another profile"):
        household.renamed(household.find("Bo"), typed)


def test_a_name_that_was_given_up_starts_afresh_and_old_matches_stay_with_their_profile(computer):
    computer.play(1, "Bo")
    computer.play(2, "Bo")
    computer.change(computer.household.renamed(computer.id_of("Bo"), "Robert"))
    computer.play(3, "Bo")
    computer.relaunch()
    assert [computer.statistics(name).wins.played for name in ("Robert", "Bo")] == [2, 1]
    assert computer.history.summary(computer.history.index.as_begun[0]).players[0].name == "Robert"


def test_a_removed_profile_is_not_brought_back_by_its_matches(computer):
    computer.win_a_star("Bo")
    computer.change(computer.household.without(computer.id_of("Bo")))
    assert (computer.relaunch().names, computer.household.honors) == ([""], {})
    computer.play(1, "Bo")
    assert (computer.statistics("Bo").wins.played, computer.honors("Bo").stars) == (1, set())


def test_a_merge_keeps_all_that_either_has_earned_and_counts_a_shared_match_once(computer):
    computer.win_a_star("")
    tries = computer.statistics("").wins.played
    computer.play(1, "Ada")
    computer.play(2, "", "Ada")
    both = computer.honors("") | computer.honors("Ada")
    computer.change(computer.household.merged(computer.id_of("Ada"), computer.id_of("")))
    computer.relaunch()
    assert (computer.names, computer.honors("Ada")) == (["Ada"], both)
    assert (computer.statistics("Ada").wins.played, computer.statistics("Ada").against) == (tries + 2, {})


def test_a_day_that_two_merged_profiles_have_played_counts_once(computer):
    for name in ("Ada", "Bo"):
        household = computer.household.with_profile(name)
        computer.change(household.switched_to(household.find(name)))
        session = FirstTries(computer.profiles).play(WEEK[0])
        play_out(session.match.round)
        session.save()
    computer.change(computer.household.merged(computer.id_of("Bo"), computer.id_of("Ada")))
    assert computer.relaunch().statistics("Ada").wins.played == 1


def test_a_lineup_that_held_two_merged_profiles_seats_the_person_once(computer):
    computer.play(1, "Ada", "Bo")
    ada, bo = map(computer.id_of, ("Ada", "Bo"))
    lineup = Lineup(tuple(map(computer.household.player, (ada, bo))))
    household = computer.household.merged(bo, ada).switched_to(ada)
    assert current_lineup(household, lineup).players == (household.player(ada), Player())


def test_a_profile_has_one_face_even_beside_a_bot_with_the_same(computer):
    table = tables()[0]
    face = table.opponents[0].character
    computer.change(computer.household.with_portrait(computer.household.current, face))
    tour = computer.profiles.new_try(table, computer.household.current)
    together = computer.profiles.new_match(Lineup((Player(), Player("Zoe"), BOT)), 2)
    assert portraits_of(tour.players)[:2] == (face, face)
    zoe = portraits_of(together.players)[1]
    assert (portraits_of(together.players)[0], computer.household.listed[computer.id_of("Zoe")].portrait) == (
        face,
        zoe,
    )
    assert portraits_of(computer.profiles.new_match(Lineup((Player("Zoe"), BOT)), 3).players)[0] == zoe


def test_the_player_of_format_1_stays_a_sprout(computers, tmp_path):
    shutil.copytree(FIXTURES / "format-1" / "history" / "matches", tmp_path / "data" / "matches")
    assert computers().household.current_player.portrait == "sprout"


def test_a_new_match_has_the_bots_names(computer):
    computer.change(computer.household.with_bot_name("otto", "Grandpa"))
    lineup = Lineup((Player("ana"), BOT, Player(bot="easy", portrait="otto")))
    _you, plain, otto = computer.profiles.new_match(lineup, 1).players
    assert (plain, otto.name) == (BOT, "Grandpa")


def test_a_guest_at_this_computers_table_is_credited_by_name(computer):
    computer.play(2, "Bo")
    computer.change(
        computer.household.renamed(computer.id_of("Bo"), "Robert").with_bot_name("bruno", "Teddy")
    )
    room, window = hosted(computer)
    robert, bo = room.join("robert"), room.join("Bo")
    players = play_the_match(computer, room, window)
    assert robert.state.names == ("robert", "Bo", "Teddy")
    assert (computer.names, computer.statistics("Robert").wins.played) == (["", "Robert"], 2)
    # The host keeps the other guest.
    computer.change(computer.household.with_new(players[bo.state.seat].profile, Profile("Bo")))
    assert computer.statistics("Bo").wins.played == 1


def test_a_guest_who_may_still_be_removed_has_earned_no_honors_yet(computer):
    room = room_at(computer.store, position("R1", "G4"))
    ada, _ = room.fill()
    assert ada.move("play R1").outcome == "done"
    record = room.table.play.session.record
    assert not summary_of(record).credits[0].honors.achievements
    assert summary_of(replace(record, rules={"scoring": "one_round"})).credits[0].honors.achievements


@pytest.mark.parametrize("name", ["", "Zoe"])
def test_the_windows_own_seat_is_the_current_profiles_whatever_is_typed(computer, name):
    computer.win_a_star()
    computer.change(computer.household.renamed(computer.household.current, name))
    room, window = hosted(computer)
    room.join("Zoe")
    window.ask(Me("Ada", watch=False))
    owners = computer.household.owners(play_the_match(computer, room, window))
    assert [seat for seat, key in owners.items() if key == computer.household.current] == [1]
    assert "Ada" not in computer.names


def test_a_copy_from_another_table_credits_the_current_profile_alone(computer):
    computer.play(2, "Ana", "Bo")
    ana, bo = map(computer.id_of, ("Ana", "Bo"))
    players = (
        Player("Bo", own_screen=True, profile=ana),
        Player("Annie", own_screen=True, profile=bo, person=5),
    )
    starting.keep_copy(computer.store, replace(played(1), players=players, tour="first"), "counted", 5, ana)
    copy = computer.store.read_match(computer.store.latest_match_path().name)
    assert not copy.tour
    assert computer.household.owners(copy.players) == {1: ana}
    assert computer.household.credited(copy.players) == computer.household


@pytest.mark.parametrize("name", ["", "Ada"])
def test_matches_copied_from_another_computer_go_to_a_profile_of_their_own(computers, name):
    there, here = computers("there"), computers("here")
    there.win_a_star(name)
    here.play(1, name)
    mine, before = here.id_of(name), here.honors(name)
    shutil.copytree(there.store.matches, here.store.matches, dirs_exist_ok=True)
    household = here.relaunch().household
    assert (household.honors_of(mine), here.history.statistics()[mine].wins.played) == (before, 1)
    assert household.honors_of(there.id_of(name)) == there.honors(name)


def test_old_matches_copied_from_another_computer_give_nothing_to_the_first_player_here(computers, tmp_path):
    shutil.copytree(FIXTURES / "format-1" / "history" / "matches", tmp_path / "data" / "matches")
    here = computers()
    you, before = here.household.current, (here.household.current_honors, here.statistics("").wins)
    shutil.copytree(FIXTURES / "format-2" / "matches", here.store.matches, dirs_exist_ok=True)
    household = here.relaunch().household
    assert (household.current, household.current_honors, here.history.statistics()[you].wins) == (
        you,
        *before,
    )
    assert sorted(len(honors.stars) for honors in household.honors.values() if honors.stars) == [2, 11]


def test_somebody_who_left_a_full_table_gets_a_profile(computer):
    everybody = [Player(f"P{number}", profile=f"id{number}") for number in range(12)]
    assert len(computer.household.credited(everybody).profiles) == 12
