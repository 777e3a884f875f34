import json
import zipfile
from xml.etree import ElementTree

import msgspec
import pytest
import resvg_py
from PIL import Image

from game import __version__
from installers import icons, macos, project, windows
from installers.checksums import write_checksum
from installers.crates import write_crate_licenses
from installers.licenses import write_licenses
from installers.project import ROOT, LicenseError
from installers.windows import resources
from installers.windows.nsis import removal_commands


@pytest.fixture
def stand_in(tmp_path):
    folder = tmp_path / "a build" / "down-to-one"
    (folder / "_internal").mkdir(parents=True)
    (folder / "down-to-one.exe").write_text("program", encoding="utf-8")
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
    assert [path for path in files if __version__.encode() in path.read_bytes()] == [
        ROOT / "game/__init__.py"
    ]


@pytest.mark.parametrize(
    ("version", "numbers"), [("1.12.3", "1.12.3"), ("2.1rc4", "2.1.0"), ("3.dev1", "3.0.0")]
)
def test_numeric_version_fields_follow_the_version(version, numbers, tmp_path, monkeypatch):
    monkeypatch.setattr(project, "VERSION", version)
    assert macos.info_plist()["CFBundleShortVersionString"] == numbers
    data = resources.write_version_data(tmp_path / "version.txt").read_text(encoding="utf-8")
    assert f"filevers=({numbers.replace('.', ', ')}, 0)" in data


def test_the_manifest_asks_for_real_pixels():
    assert ElementTree.parse(resources.MANIFEST).findtext(".//{*}dpiAwareness").startswith("PerMonitorV2")


def test_licenses_follow_what_is_bundled(tmp_path):
    libraries = ["libSDL2_ttf-2-5468a876.0.so.0", "libopusfile-0.dll", "libz.1.3.1.zlib-ng.dylib"]
    binaries = [(name, name, "BINARY") for name in libraries] + [("_bz2.pyd", "_bz2.pyd", "EXTENSION")]
    write_licenses(tmp_path, binaries, [msgspec.__file__, resvg_py.__file__])
    written = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*")}
    assert {
        "LICENSE",
        "python/LICENSE.txt",
        "fonts/LilitaOne-OFL.txt",
        "packages/msgspec/LICENSE",
        "packages/resvg_py/crates/tiny-skia.txt",
        *(f"libraries/{name}.txt" for name in ("sdl2_ttf", "harfbuzz", "opusfile", "zlib", "bzip2")),
    } <= written
    assert not {"libraries/opus.txt", "packages/pytest"} & written


@pytest.mark.parametrize("kind", ["BINARY", "EXTENSION"])
def test_a_library_without_a_license_fails_the_build(tmp_path, kind):
    with pytest.raises(LicenseError, match="libzebra"):
        write_licenses(tmp_path, [("libzebra.so.1", "libzebra.so.1", kind)], [])


@pytest.mark.parametrize("terms", ["MPL-2.0", "(MIT OR Apache-2.0) AND ISC", ""])
def test_a_crate_without_a_license_fails_the_build(tmp_path, terms):
    crate = {"name": "zebra", "version": "1", "licenses": [{"expression": terms}]}
    with pytest.raises(LicenseError, match="zebra"):
        write_crate_licenses(json.dumps({"components": [crate]}), tmp_path)


def test_the_uninstaller_removes_its_own_files_by_name(stand_in):
    assert removal_commands(stand_in) == [
        r'Delete "$INSTDIR\down-to-one.exe"',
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
