"""The .deb and the archive, on a Debian with no Python. These need root and the network."""

import configparser
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from game import __version__
from game.net.codes import parse_link
from installers.linux.libraries import PackagingError, check_glibc, linked_packages
from tests.e2e.debian import PLAYER, bootstrap, output
from tests.e2e.desktop import bare_environment
from tests.e2e.player import await_turn, choose_from_menu, take_turn
from tests.e2e.test_install import uv
from tests.e2e.test_proxy import ROOT_CERTIFICATE, behind_caddy, free_port
from tests.e2e.test_window import QUICK
from tests.support.browser_guest import visit_in_a_browser
from tests.support.namespaces import private_network
from tests.support.network import Script
from tests.support.saves import save_settings
from tests.support.skipping import give_up
from tools.try_serve import open_a_table, serving, visit

pytestmark = pytest.mark.install

TOOLS = ("debootstrap", "lintian", "desktop-file-validate", "appstreamcli", "chromium", "systemd-analyze")
#: One that has no name, as systemd makes up.
SERVER_USER = 61234
DISCOVERY = """
import sys, time
from game.net.discovery import Announcement, Browser
from game.net.qr import print_qr

print_qr("http://127.0.0.1/", sys.stderr)
table, browser = Announcement("Ada", 4567), Browser()
while not browser.tables:
    time.sleep(0.05)
print(browser.tables)
"""
HTTPS = """
import asyncio, os, ssl
import aiohttp, truststore

async def fetch():
    async with aiohttp.ClientSession() as session:
        try:
            page = await session.get(os.environ["LINK"], ssl=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
            print("answered with", page.status)
        except aiohttp.ClientConnectorCertificateError:
            print("not trusted")

asyncio.run(fetch())
"""


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    if os.name != "posix" or os.geteuid() or not all(map(shutil.which, TOOLS)):
        give_up(f"needs root on Debian, and {', '.join(TOOLS)}")
    folder = tmp_path_factory.mktemp("dist")
    # The bench group brings numpy, which the build has to leave out.
    groups = ("--no-dev", "--group", "build", "--group", "bench")
    uv("run", "--isolated", *groups, "python", "-m", "installers", "--dist", folder)
    return folder


@pytest.fixture(scope="module")
def deb(dist):
    (path,) = dist.glob("*.deb")
    return path


@pytest.fixture(scope="module")
def archive(dist):
    (path,) = dist.glob("*.tar.gz")
    return path


@pytest.fixture(scope="module")
def unpacked(deb, tmp_path_factory):
    folder = tmp_path_factory.mktemp("deb") / "tree"
    output("dpkg-deb", "--raw-extract", deb, folder)
    return folder


@pytest.fixture(scope="module")
def pristine(dist, tmp_path_factory):
    debian = bootstrap(tmp_path_factory.mktemp("debian") / "root")
    yield debian
    shutil.rmtree(debian.root)


@pytest.fixture
def debian(pristine, game, tmp_path):
    debian = pristine.copy(tmp_path / "root")
    save_settings(game.store, QUICK)
    debian.move_in(game)
    yield debian
    if game.process:
        game.stop(signal.SIGKILL)
    shutil.rmtree(debian.root)


def play_a_card(game, debian, command, choice):
    assert not list((debian / "/usr/bin").glob("python*"))
    game.start(*debian.as_player(game, *command))
    assert Path(f"/proc/{game.process.pid}").stat().st_uid == PLAYER
    choose_from_menu(game, choice)
    while True:
        assert await_turn(game), "the round ended before a card could be played"
        if take_turn(game).card:
            break
    assert game.stop(signal.SIGTERM) == 0
    assert game.output == ""


def host_guests(command):
    """A script checks every file of the page, and then Chromium plays a round."""
    for guest in (visit, visit_in_a_browser):
        with serving(command) as url:
            guest(url)


def saved(game):
    return {path: path.read_bytes() for path in game.store.root.rglob("*") if path.is_file()}


def upgrade(debian, unpacked, tmp_path):
    newer = shutil.copytree(unpacked, tmp_path / "newer", symlinks=True)
    control = newer / "DEBIAN/control"
    control.write_text(
        re.sub(r"(?m)^Version: .*", r"\g<0>+1", control.read_text(encoding="utf-8")), encoding="utf-8"
    )
    output("dpkg-deb", "-Znone", "--build", newer, debian / "/tmp/newer.deb")
    debian.install("/tmp/newer.deb")
    assert debian.run("dpkg-query", "--show", "down-to-one").split()[1].endswith("+1")


def test_the_deb_installs_plays_serves_upgrades_and_goes(game, debian, deb, unpacked, tmp_path):
    shutil.copy(deb, debian / "/tmp/game.deb")
    debian.install("/tmp/game.deb")
    entry = debian.desktop_entry()
    assert (debian / f"/usr/share/icons/hicolor/256x256/apps/{entry['Icon']}.png").is_file()
    command = shlex.split(entry["Exec"])
    play_a_card(game, debian, [*command, "--seed", 1], "play")
    before, moves = saved(game), game.record.moves

    upgrade(debian, unpacked, tmp_path)
    assert saved(game) == before
    play_a_card(game, debian, command, "continue")
    assert game.record.moves[: len(moves)] == moves
    host_guests(debian.as_player(game, *command))
    before = saved(game)

    debian.run("apt-get", "purge", "--yes", "down-to-one")
    assert debian.run("find", "/usr", "/etc", "-iname", "*down?to?one*", "-o", "-iname", "*downtoone*") == ""
    assert saved(game) == before


@contextmanager
def running_the_unit(debian):
    """Do what systemd would, but for the sandbox. Gives the server's address."""
    unit = configparser.ConfigParser(interpolation=None)
    unit.read(debian / "/lib/systemd/system/down-to-one.service")
    service = unit["Service"]
    debian.run("install", "-d", "-m700", f"-o{SERVER_USER}", f"/var/lib/{service['StateDirectory']}")
    settings = shlex.split((debian / service["EnvironmentFile"]).read_text(encoding="utf-8"), comments=True)
    command = debian.as_user(SERVER_USER, service["Environment"], *settings, "sh", "-c")
    with subprocess.Popen([*command, f"exec {service['ExecStart']}"], stdout=subprocess.PIPE) as server:
        try:
            url = json.loads(server.stdout.readline())["url"]
            assert Path(f"/proc/{server.pid}").stat().st_uid == SERVER_USER
            yield url
        finally:
            server.terminate()
    assert server.returncode == 0


def test_the_deb_s_server_is_set_up_backed_up_upgraded_restored_and_removed(debian, deb, unpacked, tmp_path):
    # The package's scripts take this for a running systemd, which notes what it is asked.
    (debian / "/run/systemd/system").mkdir(parents=True)
    (debian / "/usr/bin/systemctl").write_text('#!/bin/sh\necho "$*" >>/tmp/asked\n', encoding="utf-8")
    (debian / "/usr/bin/systemctl").chmod(0o755)

    def asked():
        lines = (debian / "/tmp/asked").read_text(encoding="utf-8").splitlines()
        (debian / "/tmp/asked").unlink()
        return [line for line in lines if "down-to-one" in line]

    units = "down-to-one.service down-to-one@*.service"
    shutil.copy(deb, debian / "/tmp/game.deb")
    debian.install("/tmp/game.deb")
    assert asked() == [f"try-restart {units}"]
    assert debian.run("find", "/etc", "-name", "down-to-one*") == "/etc/default/down-to-one\n"
    settings, port = debian / "/etc/default/down-to-one", free_port()
    assert settings.stat().st_mode & 0o077 == 0
    text = settings.read_text(encoding="utf-8").replace("KEY=''", "KEY='open $esame'")
    settings.write_text(text.replace("OPTIONS=''", f"OPTIONS='--port {port}'"), encoding="utf-8")
    program, data = "/usr/games/down-to-one", "/var/lib/down-to-one"

    ada = Script(parse_link(f"http://127.0.0.1:{port}/"))
    with running_the_unit(debian):
        assert ada.post("tables", protocol=1, name="Ada")[1]["reason"] == "key"
        ada.token = ada.post("tables", protocol=1, name="Ada", key="open $esame")[1]["token"]
        debian.run(program, "backup", "--data", data, "/root/tables.backup")
    upgrade(debian, unpacked, tmp_path)
    assert asked() == [f"try-restart {units}"]
    shutil.rmtree(debian / data)
    debian.run("install", "-d", "-m700", f"-o{SERVER_USER}", data)
    debian.run(program, "restore", "--data", data, "/root/tables.backup")
    with running_the_unit(debian):
        assert ada.listen()["stage"] == "lobby"
        ada.hang_up()

    # systemd looks for the program on this machine, so the copies name the installed one.
    for name in ("down-to-one.service", "down-to-one@.service"):
        text = (debian / f"/lib/systemd/system/{name}").read_text(encoding="utf-8")
        (tmp_path / name).write_text(text.replace(program, str(debian / program)), encoding="utf-8")
        verify = ["systemd-analyze", "verify", "--recursive-errors=no", "--man=no", tmp_path / name]
        done = subprocess.run(verify, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")

    debian.run("apt-get", "purge", "--yes", "down-to-one")
    assert asked() == [f"stop {units}"]
    assert (debian / f"{data}/tables.sqlite").is_file()


def test_the_archive_plays_from_a_read_only_folder(game, debian, archive, tmp_path):
    # What any X11 desktop has.
    debian.install("libx11-6", "libxext6", "libexpat1")
    folder, place = tmp_path / "unpacked", "/media/เกม ไพ่ of mine"
    folder.mkdir(mode=0o755)
    output("tar", "--extract", "--strip-components=1", "--file", archive, "--directory", folder)
    debian.share(folder, place, read_only=True)
    with pytest.raises(subprocess.CalledProcessError):
        debian.run("touch", f"{place}/file")
    play_a_card(game, debian, [f"{place}/down-to-one", "--seed", 1], "play")
    host_guests(debian.as_player(game, f"{place}/down-to-one"))


@pytest.fixture
def program(archive, tmp_path):
    output("tar", "--extract", "--strip-components=1", "--file", archive, "--directory", tmp_path)
    return tmp_path / "down-to-one"


def run_inside(program, code, prefix=(), **settings):
    """A player's own bot is the one way to run code in the packaged game. Returns what the code printed."""
    bot = "class Bot:\n    def choose(self, view):\n        return view.legal[0]\n"
    program.with_name("visitor.py").write_text(code + bot, encoding="utf-8")
    done = subprocess.run(
        [*prefix, program, "simulate", "--rounds", "1", "--seats", "visitor:Bot,easy"],
        cwd=program.parent,
        env=bare_environment(program.parent) | settings,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 0, done.stderr
    return done.stderr


def test_the_archive_brings_its_own_sqlite(program):
    assert list(program.parent.rglob("libsqlite3.so*"))
    open_a_table([program])


def test_the_package_finds_a_table_with_a_zeroconf_that_a_player_has_changed(program):
    with (program.parent / "_internal/zeroconf/_dns.py").open("a", encoding="utf-8") as source:
        source.write("\nprint('a library of my own', flush=True)\n")
    with private_network(1) as (computer,):
        printed = run_inside(program, DISCOVERY, computer.prefix)
    assert "a library of my own" in printed
    assert f"Found(name='Ada', address='http://{computer.address}:4567/')" in printed


def test_the_package_speaks_https_and_checks_the_certificate(program, tmp_path_factory):
    folder = tmp_path_factory.mktemp("proxy")
    with behind_caddy(folder) as (link, _):
        assert "not trusted" in run_inside(program, HTTPS, LINK=link.address)
        trusting = {"LINK": link.address, "SSL_CERT_FILE": str(folder / ROOT_CERTIFICATE)}
        assert "answered with 200" in run_inside(program, HTTPS, **trusting)


def test_the_deb_is_clean(deb, unpacked):
    (entry,) = unpacked.glob("usr/share/applications/*")
    (metainfo,) = unpacked.glob("usr/share/metainfo/*")
    assert list((unpacked / "usr/share/doc/down-to-one/licenses").iterdir())
    assert output("desktop-file-validate", entry) == ""
    subprocess.run(["appstreamcli", "validate", "--no-net", metainfo], check=True)
    subprocess.run(["lintian", "--fail-on", "error,warning", deb], check=True)
    assert output("dpkg-deb", "--field", deb, "Version").strip() == __version__


def test_the_downloads_are_small_and_carry_their_licenses(deb, archive):
    for path, lister in ((deb, ("dpkg-deb", "--contents")), (archive, ("tar", "-tf"))):
        assert path.stat().st_size <= 40_000_000
        listing = output(*lister, path)
        assert not re.findall(r"/(?:numpy|libstdc\+\+|libgcc_s|libssl|libcrypto).*", listing)
        assert all(name in listing for name in ("_internal/licenses/", "LGPL", "LilitaOne-OFL.txt"))
        assert "licenses/SOURCE.txt" in listing
        for name in ("aiohttp/vendor/llhttp", "psutil", "segno", "truststore", "wakepy", "yarl", "zeroconf"):
            assert f"licenses/packages/{name}/" in listing


@pytest.mark.parametrize("library", ["pygame", "bidi"])
def test_the_python_part_of_a_library_under_the_lgpl_can_be_replaced(game, program, library, tmp_path):
    with (tmp_path / "_internal" / library / "__init__.py").open("a", encoding="utf-8") as source:
        source.write("\nprint('a library of my own', flush=True)\n")
    game.start(program, "--language", "fa")
    game.until(lambda: "a library of my own" in game.output, "the changed library")


def test_a_bundle_that_needs_a_newer_glibc_is_refused(unpacked):
    check_glibc(unpacked)
    with pytest.raises(PackagingError, match="needs glibc"):
        check_glibc(unpacked, (2, 16))


def test_a_bundle_that_lacks_a_library_is_refused(unpacked, tmp_path):
    shutil.copy(next(unpacked.rglob("libSDL2_ttf*")), tmp_path)
    with pytest.raises(PackagingError, match="libfreetype"):
        linked_packages(tmp_path)
