"""A real window hosts, and two phones and a second window play a match at it, each on its own computer."""

import shlex
import shutil
import signal
import subprocess
import time
from contextlib import ExitStack

import pygame
import pytest

from game.moves import SHOUTS, Action
from game.net.codes import parse_link
from game.net.discovery import Found
from game.net.guest.remembered import Remembered
from game.net.hosting.saved import Options
from game.net.reach import Reach
from game.records.lineup import Lineup
from game.records.record import Player
from game.rules import Rules
from scenes.ui.settings import Settings
from tests.e2e.desktop import COMMAND, Desktop, Game
from tests.e2e.player import press_in_menu
from tests.support.namespaces import private_network
from tests.support.phone import SMALL_PHONE, Phone, chromium
from tests.support.saves import save_settings

pytestmark = pytest.mark.install

RULES = Rules(hand_size=4, target=50, wild_four="strict")
QUICK = Settings(
    speed=3, catch_window=2, welcomed=True, lineup=Lineup((Player(), *[Player(bot="easy")] * 3), RULES)
)
#: The second window joins last.
ITS_SEAT = 2


@pytest.fixture
def house(tmp_path_factory):
    """Two computers with a game each, and a browser on a third."""
    with ExitStack() as stack:
        *computers, pocket = stack.enter_context(private_network(3))
        games = []
        for computer, name in zip(computers, ("Home", "Cy"), strict=True):
            desktop = Desktop(tmp_path_factory.mktemp("desktop"))
            stack.callback(desktop.close)
            game = Game(desktop, tmp_path_factory.mktemp(name))
            save_settings(game.store, QUICK)
            game.store.save_private(Remembered(name, options=Options(hints=True)), game.store.network)
            game.store.writer.wait()
            stack.callback(lambda game=game: game.process and game.stop(signal.SIGKILL))
            game.start(*computer.prefix, *COMMAND, "--seed", 4)
            games.append(game)
        browser = tmp_path_factory.mktemp("pocket") / "chromium"
        browser.write_text(f'#!/bin/sh\nexec {shlex.join([*pocket.prefix, shutil.which("chromium")])} "$@"\n')
        browser.chmod(0o700)
        yield *games, stack.enter_context(chromium(str(browser), reaches=computers[0].address))


def scan(game):
    picture = game.home / "screen.png"
    pygame.image.save(game.screenshot(), picture)
    return subprocess.run(
        ["zbarimg", "--quiet", "--raw", "--nodbus", picture], capture_output=True, text=True
    ).stdout.strip()


def join_from_the_list(game, link, monkeypatch):
    class Listing:
        tables = (Found("Home", link.address),)

        def close(self):
            pass

    press_in_menu(game, "join")
    # The twin looks for nothing. It is only told what the real window ought to find.
    monkeypatch.setattr("scenes.screens.network.join.Browser", Listing)
    with game.twin() as twin:
        twin.context.reach = Reach(discovery=True)
        twin.press("join")
        twin.move((4, 4))
        twin.settle()
        row = twin.scene.widget(f"table {link.address}").rect
        game.until(lambda: game.shows(twin, row), "the table in the list")
    game.click(row.center)
    game.desktop.xdotool("type", link.code.lower())
    game.key("Return")


def act_by_keys(game, round):
    """Follow the hint. A key that comes too early does nothing, and is pressed again later."""
    if round.winner is not None:
        game.key("Return")
    elif round.turn == ITS_SEAT:
        calls = any(move.action is Action.UNO for move in round.legal_moves(ITS_SEAT))
        game.desktop.xdotool("key", "--delay", 400, *["u"] * calls, "h", "Return")


def test_two_phones_and_a_second_window_play_a_match_to_its_end(house, monkeypatch):
    host, second, browser = house
    press_in_menu(host, "host")
    link = parse_link(host.until(lambda: scan(host), "a QR code"))
    assert link.address.startswith("http://192.168.77.1:")
    with Phone(browser) as ada, Phone(browser, SMALL_PHONE) as bo:
        ada.open(str(link)).join("Ada")
        bo.open(link.address).page.fill("#code", link.code)
        bo.join("Bo")
        join_from_the_list(second, link, monkeypatch)
        ada.page.get_by_text("Cy", exact=True).first.wait_for()
        host.until(lambda: host.record or host.key("Return") or time.sleep(0.5), "the deal")

        deadline = time.monotonic() + 400
        while not (match := host.match).winners:
            assert time.monotonic() < deadline, (
                f"the match has stalled: {host.record}\n{host.output}{second.output}"
            )
            if not (ada.act() or bo.act()):
                act_by_keys(second, match.round)
                time.sleep(0.3)

        for phone in (ada, bo):
            phone.wait_for("match_over")
            host.until(lambda phone=phone: phone.scores == list(match.scores), "the scores on the phone")
    record = host.record
    assert [(player.name, player.bot) for player in record.players] == [
        ("Ada", None),
        ("Bo", None),
        ("Cy", None),
        ("", "easy"),
    ]
    assert {move.seat for round in match.rounds for move in round.moves if move.action not in SHOUTS} == {
        0,
        1,
        2,
        3,
    }
    assert second.until(lambda: second.record, "the guest's copy").rounds == record.rounds
    assert "Traceback" not in host.output + second.output
