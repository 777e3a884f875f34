"""The window joins a table that `serve` hosts on loopback."""

import socket

import pytest

from game.net.codes import Link, link_to
from game.net.guest.remembered import remember
from game.records.record import replay
from game.store import read_record
from scenes.screens.menu.page import Menu
from scenes.screens.network.join import JoinPage
from scenes.screens.network.lobby import Lobby
from scenes.screens.network.shared_table import SharedTable
from scenes.table.scene import Table
from tests.support.checks import assert_table_shows_view
from tests.support.network import Script, Served
from tests.support.visiting import ask_to_join, play_to_the_result

POSITION = {
    "players": [{}, {}],
    "start": {"hands": ["R1 R2 B7", "R3 G4"], "discard": "R5", "draw": "B1 B2 B3"},
}


@pytest.fixture
def table(tmp_path):
    with Served.with_record(tmp_path / "host", POSITION) as table:
        yield table


def sit_down(game, table):
    ask_to_join(game, table.link, "Ada")
    game.until_heard(lambda: isinstance(game.scene, Lobby))
    bo = Script(table.link).join("Bo")
    game.until_heard(lambda: isinstance(game.scene, Table))
    game.settle()
    return bo


def test_a_guest_plays_a_match_of_several_rounds_and_keeps_a_copy(game, tmp_path):
    rules = tmp_path / "rules.json"
    rules.write_text('{"target": 60, "hand_size": 3, "seven_zero": true}', encoding="utf-8")
    game.frame = 0.1
    with Served(
        tmp_path / "host", "--seats", "person,easy", "--rules", rules, "--speed", 100, "--seed", 3
    ) as table:
        ask_to_join(game, table.link, "Ada", typed=f"Come and play: {table.url.lower()}!")
        game.until_heard(lambda: isinstance(game.scene, Table))
        assert "The host chose this deal" in game.text
        assert not game.app.store.index().entries
        play_to_the_result(game)
        hosts = read_record(next(table.matches.glob("*.json")))
    (name,) = game.app.store.index().entries
    ours = game.app.store.read_match(name)
    assert (ours.rounds, ours.identity.kind, ours.won_by) == (hosts.rounds, "counted", replay(hosts).winners)
    assert len(ours.rounds) > 1


def test_a_guest_finds_the_seat_again_after_the_host_was_killed(game, table, tmp_path):
    bo = sit_down(game, table)
    table.kill()
    game.until_heard(lambda: "No connection to the host" in game.text)
    game.drop("R1")
    game.settle()
    assert_table_shows_view(game)
    with Served(tmp_path / "host", next(table.matches.glob("*.json"))):
        game.until_heard(lambda: "Your turn" in game.text)
        game.drop("R1")
        bo.listen()
        assert bo.until(lambda state: state["turn"] == 1)["top"] == "R1"


@pytest.mark.parametrize("name_typed_since", ["Ada", "Cy"])
def test_a_guest_who_has_quit_goes_back_to_the_last_table_with_one_press(game, table, name_typed_since):
    bo = sit_down(game, table)
    remember(game.app.store, name=name_typed_since)
    reach = game.context.reach
    game.relaunch()
    assert bo.until(lambda state: state["seats"][0]["away"])
    game.context.reach = reach
    game.press("join")
    game.press("again")
    game.until_heard(lambda: isinstance(game.scene, Table) or game.context.notices.current)
    assert not game.context.notices.current
    assert [str(card) for card in game.view.hand] == ["R1", "R2", "B7"]


def test_a_watcher_gets_the_shared_table(game, table):
    for name in ("Ada", "Bo"):
        Script(table.link).join(name)
    ask_to_join(game, table.link, "Cy")
    game.until_heard(lambda: "No seat is free" in game.context.notices.current)
    game.press("watch")
    game.press("join")
    game.until_heard(lambda: isinstance(game.scene, SharedTable))
    game.wait(2)
    assert "Ada's turn" in game.text
    game.press("pause")
    game.press("menu")
    assert isinstance(game.scene, Menu)


def test_what_goes_wrong_is_named_and_the_form_keeps_its_text(game, table):
    ask_to_join(game, table.link, "Ada", typed=table.link.address)
    assert (game.scene.focus, game.context.notices.current) == (
        "code",
        "Type the code that is on the host's screen.",
    )
    game.type("000-000")
    game.key("RETURN")
    game.until_heard(lambda: game.context.notices.current == "That is not this table's code.")
    assert isinstance(game.scene, JoinPage)
    assert game.scene.widget("link").value == table.link.address


def test_a_table_that_does_not_answer_is_named(game):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        ask_to_join(game, link_to(*closed.getsockname(), "AAAAAA"), "Ada")
        game.until_heard(lambda: "does not answer" in game.context.notices.current)


def test_the_driver_joins_no_address_that_a_test_has_not_named(game, table):
    ask_to_join(game, Link("http://127.0.0.1:1/"), "Ada", typed=table.url)
    assert "does not answer" in game.context.notices.current
    assert Script(table.link).join("Bo").seat == 0


def test_control_characters_in_the_remembered_name_and_link_do_no_harm(game):
    remember(game.app.store, name="Zoë\0\n\x1b[0m", link="http://\0\n[/#\0")
    game.press("join")
    game.press("again")
    game.wait(0.2)
    assert isinstance(game.scene, JoinPage)
    assert game.scene.widget("name").value.isprintable()


def test_a_guest_alone_with_bots_skips_ahead(game, tmp_path):
    hands = ["R1 R2 B7 B8", *(f"R{number} G{number} Y{number}" for number in range(3, 8))]
    position = {"players": [{}, *[{"bot": "normal"}] * 5], "start": {"hands": hands, "discard": "R9"}}
    with Served.with_record(tmp_path / "host", position) as table:
        ask_to_join(game, table.link, "Ada")
        game.until_heard(lambda: isinstance(game.scene, Table))
        game.settle()
        game.drop("R1")
        game.until_heard(lambda: game.scene.widget("skip"))
        game.key("F")
        game.until_heard(lambda: "cards were played" in game.text and game.view.turn == 0)
        game.settle()
        assert_table_shows_view(game)
        assert not game.scene.widget("skip")
