"""The people page, each person's page, and the question "Is this Bo?"."""

import pytest

from game.net.remembered import recall
from scenes.screens.network.lobby import Lobby
from scenes.screens.network.people import DEAF_FOR, ClaimPage, PeoplePage
from scenes.table.scene import Table
from tests.support.joining import ask_to_join
from tests.support.network import Script, Served
from tests.support.screens.network import NAMES, host, host_position, press_host, seat_guests, send_away
from tests.support.screens.setup import open_page

GRANDMA = NAMES[1]


def person(client, name):
    return next((one for one in client.state.people if one.name == name), None)


def open_people(game):
    for key in ("people",) if isinstance(game.scene, Lobby) else ("pause", "people"):
        open_page(game, key)


def choose(game, client, name, *keys):
    """From the people page, open somebody's own page and press those keys there."""
    for key in (f"person {person(client, name).id}", *keys):
        open_page(game, key)


@pytest.fixture
def lobby(game):
    client = host(game, 3)
    seat_guests(game, client, ("Ada", "Bo"))
    open_people(game)
    return client


def test_help_is_given_shown_and_dealt(game, lobby):
    choose(game, lobby, "Bo", "help", "calls", "hints", "no_timer", "hints")
    game.pick("head start", 3)
    game.until_heard(lambda: person(lobby, "Bo").head_start)
    assert person(lobby, "Bo").help == ("calls", "no_timer")
    for _ in range(2):
        open_page(game, "close")
    assert "Automatic UNO · No turn timer · 3 cards fewer" in game.text
    open_page(game, "close")
    assert "3 cards fewer" in game.scene.widget("seat 1").spoken
    game.press("deal")
    game.until_heard(lambda: lobby.state.stage == "playing")
    assert lobby.state.update.players[1].head_start == 3


def test_a_removed_guest_loses_the_seat_and_the_token(game, lobby):
    eve = Script(lobby.links[0]).join("Eve")
    game.until_heard(lambda: "Eve" in game.app.canvas.texts)
    choose(game, lobby, "Eve", "remove", "confirm")
    game.until_heard(lambda: isinstance(game.scene, PeoplePage))
    assert not person(lobby, "Eve")
    assert eve.post("ready")[1]["reason"] == "token"


def test_a_person_is_left_out_and_seated_again(game, lobby):
    for key, seat in (("bench", None), ("give seat", 0)):
        choose(game, lobby, "Ada", key)
        game.until_heard(lambda seat=seat: person(lobby, "Ada").seat == seat)


def test_a_person_runs_the_table_until_the_window_takes_that_back(game, lobby):
    for owner in (person(lobby, "Bo").id, None):
        choose(game, lobby, "Bo", "owner")
        game.until_heard(lambda owner=owner: lobby.state.owner == owner)


def test_the_options_are_remembered_but_not_the_lock(game, lobby):
    game.press("timer", 1)
    game.press("hints")
    game.press("locked")
    game.until_heard(lambda: lobby.state.locked)
    assert Script(lobby.links[0]).try_to_join("Eve")[1]["reason"] == "locked"
    game.relaunch()
    options = press_host(game).state.options
    assert (options.turn_timer, options.hints, options.locked) == (20, True, False)


def test_a_kept_guest_has_the_profile_that_their_matches_are_credited_to(game, lobby):
    bo = person(lobby, "Bo")
    choose(game, lobby, "Bo", "keep")
    household = game.context.household
    assert (household.find("Bo"), household.player(bo.profile).portrait) == (bo.profile, bo.portrait)
    assert not household.find("Ada")
    choose(game, lobby, "Bo")
    assert not game.scene.widget("keep")


def test_a_latecomer_is_given_a_bot_s_hand_and_a_bot_plays_for_somebody(game):
    client = host_position(game, 3, with_seat=True)
    seat_guests(game, client, ("Cy",))
    open_people(game)
    assert "Waiting for a seat" in game.text
    choose(game, client, "Cy", "hand 2")
    game.until_heard(lambda: person(client, "Cy").seat == 2)
    for plays in (True, False):
        choose(game, client, GRANDMA, "stand in")
        game.until_heard(lambda plays=plays: client.state.seats[1].stand_in == plays)


def test_a_guest_changes_their_own_name_and_portrait_and_nothing_else(game, tmp_path):
    with Served(tmp_path / "host", "--seats", "person,person,person") as table:
        owner = Script(table.link).join("Bo")
        ask_to_join(game, table.link, "Adda")
        game.until_heard(lambda: isinstance(game.scene, Lobby))
        client = game.scene.client
        open_people(game)
        assert not game.scene.widget("locked")
        choose(game, client, "Bo")
        assert [widget.key for widget in game.scene.widgets if widget.focusable] == ["close"]
        open_page(game, "close")
        choose(game, client, "Adda")
        game.pick("portrait", "lek")
        game.press("name")
        for _ in range(2):
            game.key("BACKSPACE")
        game.type("a")
        open_page(game, "sit")
        game.until_heard(lambda: client.me.name == "Ada")
        ada = owner.until(lambda state: state["people"][-1]["name"] == "Ada")["people"][-1]
        assert (ada["portrait"], ada["watch"], recall(game.app.store).name) == ("lek", True, "Ada")


@pytest.fixture
def without_grandma(game):
    client = host_position(game, 2, with_seat=True)
    send_away(game, client, 1)
    return client


def claim(game, client):
    phone = Script(client.links[0]).join(GRANDMA.upper())
    game.until_heard(lambda: client.state.questions)
    game.tick()
    return phone


@pytest.mark.parametrize(("answer", "seat"), [("yes", 1), ("no", None)])
def test_a_claim_is_answered_over_another_page(game, without_grandma, answer, seat):
    open_people(game)
    phone = claim(game, without_grandma)
    assert f"Is this {GRANDMA}?" in game.text
    game.wait(DEAF_FOR + 0.1)
    game.press(answer)
    state = phone.until(lambda state: not any(one["claims"] for one in state["people"]))
    assert state["seat"] == seat
    game.until_heard(lambda: not without_grandma.state.questions)
    assert isinstance(game.scene, PeoplePage)


def test_a_press_that_was_meant_for_the_table_answers_nothing(game, without_grandma):
    claim(game, without_grandma)
    game.press("yes")
    game.key("RETURN")
    assert isinstance(game.scene, ClaimPage)


def test_the_question_waits_for_a_drag_to_end(game, without_grandma):
    game.down(game.corner("Y3"))
    claim(game, without_grandma)
    assert isinstance(game.scene, Table)
    game.up()
    game.until(lambda: isinstance(game.scene, ClaimPage), 1)


def test_a_question_that_is_put_off_stays_on_the_people_page(game, without_grandma):
    claim(game, without_grandma)
    game.key("ESCAPE")
    game.wait(2)
    assert isinstance(game.scene, Table)
    open_people(game)
    game.press(f"claim {without_grandma.state.questions[0].person}")
    assert isinstance(game.scene, ClaimPage)


def test_the_question_goes_when_the_newcomer_does(game, without_grandma):
    claim(game, without_grandma).post("leave")
    game.until_heard(lambda: isinstance(game.scene, Table))


def test_the_shared_table_asks_to_play_in_the_middle_of_a_match(game):
    client = host_position(game, 3, with_seat=False)
    game.key("ESCAPE")
    for key in ("people", "own", "name"):
        open_page(game, key)
    game.type("Dad")
    game.press("sit")
    game.until_heard(lambda: client.me and not client.me.watch)
    assert client.me.name == "Dad"
