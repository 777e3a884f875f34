import re
import subprocess
import sys
import zipfile
from xml.etree import ElementTree

import pytest
from PIL import Image

from game import __version__
from game.net.multicast import SERVICE
from installers import icons, macos, project, windows
from installers.bytecode import bytecode_for
from installers.checksums import write_checksum
from installers.project import ROOT
from installers.windows import resources
from installers.windows.nsis import removal_commands
from installers.windows.pictures import write_header, write_side
from installers.windows.signing import sign


@pytest.fixture
def stand_in(tmp_path):
    folder = tmp_path / "a build" / "down-to-one"
    (folder / "_internal").mkdir(parents=True)
    (folder / "down-to-one.exe").write_text("program", encoding="utf-8")
    (folder / "down-to-one-console.exe").write_text("console", encoding="utf-8")
    (folder / "_internal" / "a $5 card.svg").write_text("art", encoding="utf-8")
    return folder


def test_the_icons_hold_small_and_retina_sizes(tmp_path):
    with Image.open(icons.write_ico(tmp_path / "icon.ico")) as ico:
        assert {(16, 16), (32, 32), (48, 48), (256, 256)} <= ico.info["sizes"]
    with Image.open(icons.write_icns(tmp_path / "icon.icns")) as icns:
        assert {(16, 16, 2), (512, 512, 2)} <= set(icns.info["sizes"])
        assert icns.convert("RGBA").getpixel((512, 512))[3] == 255


def test_a_checksum_is_what_sha256sum_writes(tmp_path):
    (tmp_path / "a.zip").write_bytes(b"abc")
    digest = b"ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
    assert write_checksum(tmp_path / "a.zip").read_bytes() == digest + b"  a.zip\n"


def test_the_version_is_written_in_one_place():
    patterns = ["*.py", "build.spec", "pyproject.toml", ".github/*/*", "installers/**/*.py"]
    patterns += ["installers/*/*.nsi", "installers/*/*.xml", "game/**/*.py", "scenes/**/*.py"]
    files = [path for pattern in patterns for path in ROOT.glob(pattern)]
    # A comment may name a release, and a dependency may happen to have the same number.
    version = re.compile(rf"(?<![\d.])(?<![>=]=)(?<![Vv]ersion ){re.escape(__version__)}(?!\.?\d)")
    found = [path for path in files if version.search(path.read_text(encoding="utf-8"))]
    assert found == [ROOT / "game/__init__.py"]


@pytest.mark.parametrize(
    ("version", "numbers"), [("1.12.3", "1.12.3"), ("2.1rc4", "2.1.0"), ("3.dev1", "3.0.0")]
)
def test_numeric_version_fields_follow_the_version(version, numbers, tmp_path, monkeypatch):
    monkeypatch.setattr(project, "VERSION", version)
    assert macos.info_plist()["CFBundleShortVersionString"] == numbers
    data = resources.write_version_data(tmp_path / "version.txt", "game").read_text(encoding="utf-8")
    assert f"filevers=({numbers.replace('.', ', ')}, 0)" in data


def test_the_mac_app_asks_for_the_local_network():
    plist = macos.info_plist()
    assert plist["NSLocalNetworkUsageDescription"]
    assert plist["NSBonjourServices"] == [SERVICE.removesuffix(".local.")]


def test_the_manifest_asks_for_real_pixels():
    assert ElementTree.parse(resources.MANIFEST).findtext(".//{*}dpiAwareness").startswith("PerMonitorV2")


def test_a_replaced_source_file_wins_over_its_bytecode(tmp_path):
    source = tmp_path / "library.py"
    source.write_text("print('ours')", encoding="utf-8")
    ((name, _, _),) = bytecode_for(
        [("library.py", str(source), "DATA"), ("a.svg", "a.svg", "DATA")], tmp_path
    )

    def imported():
        command = [sys.executable, "-E", "-B", "-v", "-c", "import library"]
        ended = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
        return ended.stdout.strip(), f"code object from {str(tmp_path / name)!r}" in ended.stderr

    assert imported() == ("ours", True)
    source.write_text("print('mine')", encoding="utf-8")
    assert imported() == ("mine", False)


@pytest.fixture
def busy_hdiutil(monkeypatch):
    """The exit statuses that hdiutil has still to give."""
    statuses = []

    def run(command, check):
        assert command[:2] == ("hdiutil", "create")
        subprocess.CompletedProcess(command, statuses.pop(0)).check_returncode()

    monkeypatch.setattr(macos.subprocess, "run", run)
    monkeypatch.setattr(macos.time, "sleep", lambda seconds: None)
    return statuses


def test_the_disk_image_is_tried_until_it_is_made(busy_hdiutil, tmp_path):
    busy_hdiutil += [1, 1, 0, 0]
    macos.create_image(tmp_path, tmp_path / "game.dmg")
    assert busy_hdiutil == [0]


def test_a_disk_image_that_is_never_made_fails_the_build(busy_hdiutil, tmp_path):
    busy_hdiutil += [1] * 20
    with pytest.raises(subprocess.CalledProcessError):
        macos.create_image(tmp_path, tmp_path / "game.dmg")


def test_a_failed_signature_stops_the_build_without_showing_the_command(stand_in, monkeypatch):
    monkeypatch.setenv(
        "WINDOWS_SIGN_COMMAND", f'"{sys.executable}" -c "raise SystemExit(3)" --password secret'
    )
    with pytest.raises(SystemExit, match=r"status 3 on down-to-one\.exe") as failure:
        sign(stand_in / "down-to-one.exe")
    assert "secret" not in str(failure.value)


def test_the_uninstaller_removes_its_own_files_by_name(stand_in):
    assert removal_commands(stand_in) == [
        r'Delete "$INSTDIR\down-to-one.exe"',
        r'Delete "$INSTDIR\down-to-one-console.exe"',
        r'Delete "$INSTDIR\_internal\a $$5 card.svg"',
        r'RMDir "$INSTDIR\_internal"',
    ]


@pytest.mark.install
def test_the_windows_packages_are_made_round_a_folder(stand_in, tmp_path):
    setup, portable = windows.package(stand_in, tmp_path)
    program = setup.read_bytes()
    assert b'level="asInvoker"' in program
    assert f"ProductVersion\0{__version__}\0".encode("utf-16-le") in program
    assert icons.write_ico(tmp_path / "icon.ico").read_bytes()[-1000:] in program
    with zipfile.ZipFile(portable) as archive:
        assert archive.read("down-to-one/down-to-one.exe") == b"program"


@pytest.mark.parametrize(("write", "place"), [(write_side, (164, 314)), (write_header, (150, 57))])
def test_the_set_up_program_s_pictures_are_plain_bitmaps_in_the_shape_of_their_places(tmp_path, write, place):
    with Image.open(write(tmp_path / "picture.bmp")) as picture:
        assert (picture.format, picture.mode, picture.reduce(2).size) == ("BMP", "RGB", place)
        assert picture.getcolors(256) is None


@pytest.mark.install
def test_the_signing_command_gets_every_windows_program(stand_in, tmp_path, monkeypatch):
    log, signer = tmp_path / "a signer.py.log", tmp_path / "a signer.py"
    signer.write_text(
        "import pathlib, sys\n"
        "program = pathlib.Path(sys.argv[2])\n"
        "print(sys.argv[1], program.name, file=open(sys.argv[0] + '.log', 'a'))\n"
        "program.write_bytes(program.read_bytes() + b' signed')\n",
        encoding="utf-8",
    )
    monkeypatch.setenv("WINDOWS_SIGN_COMMAND", f'"{sys.executable}" "{signer}" "it\'s"')
    setup, portable = windows.package(stand_in, tmp_path)
    game, console, uninstaller, last = log.read_text(encoding="utf-8").splitlines()
    assert (game, console) == ("it's down-to-one.exe", "it's down-to-one-console.exe")
    # NSIS gives the uninstaller a temporary name.
    assert uninstaller.startswith("it's ")
    assert last == f"it's {setup.name}"
    with zipfile.ZipFile(portable) as archive:
        assert archive.read("down-to-one/down-to-one-console.exe") == b"console signed"
