"""`down-to-one serve --tables`, in a process of its own."""

import re
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress

import pytest

from down_to_one import main
from tests.game.net.hosting.test_many_tables import take_turn
from tests.support.network import Script, Served


def dealt(server):
    ada = Script(server.link).open("Adalbert")
    bo = Script(ada.link).join("Bodil")
    assert ada.post("owner", do="deal")[0] == 200
    for each in (ada, bo):
        each.until(lambda state: state["stage"] == "playing")
    return ada, bo


def test_a_killed_server_comes_back_on_its_port_with_every_table(tmp_path):
    with Served(tmp_path, "--tables", 5) as server:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/", server.url)
        lobby, playing = Script(server.link).open("Cy"), dealt(server)
        step = [take_turn(*playing) for _ in range(3)][-1]
    with Served(tmp_path, "--tables", 1):
        assert lobby.listen()["stage"] == "lobby"
        assert [each.listen()["step"] for each in playing] == [step] * 2
        take_turn(*playing)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has neither such signals nor such modes")
@pytest.mark.parametrize(("sent", "status"), [(signal.SIGTERM, 0), (signal.SIGINT, 130)])
def test_a_signal_tells_the_guests_and_leaves_one_private_file(tmp_path, sent, status):
    with Served(tmp_path, "--tables", 5, "--data", tmp_path / "data") as server:
        ada, _ = dealt(server)
        server.process.send_signal(sent)
        assert not ada.until(lambda state: state["stopping"])["closed"]
        assert (server.process.communicate()[1], server.process.returncode) == ("", status)
    (file,) = (tmp_path / "data").glob("*.sqlite*")
    assert file.stat().st_mode & 0o777 == 0o600


@pytest.fixture
def small_disk(tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", disk], check=True)
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


# It takes root.
@pytest.mark.install
def test_a_full_disk_refuses_new_tables_and_loses_no_old_one(tmp_path, small_disk):
    def fill():
        with suppress(OSError), (small_disk / "rubbish").open("ab", 0) as file:
            while True:
                file.write(bytes(4096))

    arguments = ("--tables", 5, "--data", small_disk)
    with Served(tmp_path, *arguments) as server:
        playing = dealt(server)
        fill()
        step = [take_turn(*playing) for _ in range(12)][-1]
        assert Script(server.link).post("tables", protocol=1, name="Cy")[1]["reason"] == "busy"
        assert playing[0].state["notes"] == []
        server.process.terminate()
        assert (server.process.communicate()[1], server.process.returncode) == ("", 0)
    fill()
    with Served(tmp_path, *arguments) as server:
        assert [each.listen()["step"] for each in playing] == [step] * 2
        (small_disk / "rubbish").unlink()
        assert Script(server.link).open("Cy").seat == 0


def test_the_log_of_a_fault_holds_no_name_code_or_token(tmp_path):
    arguments = ("--tables", 5, "--data", tmp_path)
    with Served(tmp_path, *arguments) as server:
        ada, bo = dealt(server)
        take_turn(ada, bo)
    with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as connection, connection:
        connection.execute("UPDATE moves SET move = ?", [f"Bodil {ada.link.code}"])
    with Served(tmp_path, *arguments) as server:
        assert ada.post("pulse")[1]["reason"] == "damaged"
        log = server.kill()
    assert "cannot be read" in log and "RecordError" in log
    assert not [secret for secret in ("Bodil", ada.link.code, ada.token) if secret in log]


def test_the_key_comes_from_the_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("DOWN_TO_ONE_KEY", "open sesame")
    with Served(tmp_path, "--tables", 5) as server:
        assert Script(server.link).post("tables", protocol=1, name="Ada")[0] == 403
        assert Script(server.link).open("Ada", key="open sesame").seat == 0


def test_a_folder_that_cannot_be_used_is_named_and_left_as_it_is(tmp_path, capsys):
    def refusal():
        assert main(["serve", "--tables", "5", "--data", str(tmp_path)]) == 1
        return capsys.readouterr().err

    file = tmp_path / "tables.sqlite"
    with Served(tmp_path, "--tables", 5, "--data", tmp_path):
        assert "another server is already using" in refusal()
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA user_version = 2")
    assert "comes from a newer version" in refusal()
    file.write_text("a letter " * 50)
    assert "not a database" in refusal() and file.read_text() == "a letter " * 50


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--tables 5 --seats person,easy", "--seats is for a single table"),
        ("--tables 0", "not a number from 1"),
        ("--data somewhere", "only with --tables"),
        ("--tables 5 --trust-proxy caddy", "'caddy' is not an address"),
    ],
)
def test_arguments_that_do_not_fit_are_refused(arguments, message, capsys):
    with pytest.raises(SystemExit):
        main(["serve", *arguments.split()])
    assert message in capsys.readouterr().err
