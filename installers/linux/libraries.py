"""Which libraries are bundled, and what is asked of the system instead."""

import re
import subprocess
from collections.abc import Iterable
from pathlib import Path

from installers.stripping import Entry

#: Ubuntu 22.04's.
NEWEST_GLIBC = (2, 35)
#: Every desktop has these, each from the Debian package named. The build machine's copies may need a newer
#: glibc, and its C++ runtime clashes with newer graphics drivers. The system's OpenSSL gets security updates,
#: and knows where the system's certificates are.
_FROM_SYSTEM = {
    "libcrypto.so.3": "libssl3t64 | libssl3",
    "libexpat.so.1": "libexpat1",
    "libffi.so.8": "libffi8",
    "libgcc_s.so.1": "libgcc-s1",
    "libssl.so.3": "libssl3t64 | libssl3",
    "libstdc++.so.6": "libstdc++6",
    "libz.so.1": "zlib1g",
}
_GLIBC = re.compile(r"ld-linux.*|ld64\..*|lib(c|m|dl|rt|util|pthread)\.so\.\d+")
#: Optional parts of Python that the game does without, and the libraries that only they need.
_UNUSED = re.compile(
    r"(_bz2|_lzma|_hashlib|_uuid|_curses|readline)\.cpython.*"
    r"|lib(bz2|lzma|uuid|ncursesw|tinfo|readline)\.so.*"
)


class PackagingError(Exception):
    pass


def keep_binaries(binaries: Iterable[Entry]) -> list[Entry]:
    """Those of PyInstaller's binaries that belong in the bundle."""
    named = ((Path(entry[0]).name, entry) for entry in binaries)
    return [entry for name, entry in named if name not in _FROM_SYSTEM and not _UNUSED.fullmatch(name)]


def elf_files(folder: Path) -> list[Path]:
    files = (path for path in sorted(folder.rglob("*")) if path.is_file() and not path.is_symlink())
    return [path for path in files if path.read_bytes().startswith(b"\x7fELF")]


def elf_headers(path: Path) -> str:
    return subprocess.check_output(["objdump", "--private-headers", path], text=True)


def check_glibc(folder: Path, newest: tuple[int, int] = NEWEST_GLIBC) -> None:
    for path in elf_files(folder):
        # Packed relocations have a version of their own, which came with 2.36.
        headers = elf_headers(path).replace("GLIBC_ABI_DT_RELR", "GLIBC_2.36")
        versions = [(int(major), int(minor)) for major, minor in re.findall(r"GLIBC_(\d+)\.(\d+)", headers)]
        if (needed := max(versions, default=newest)) > newest:
            raise PackagingError(
                f"{path.relative_to(folder)} needs glibc {needed[0]}.{needed[1]}, "
                f"but the game must run on {newest[0]}.{newest[1]}: build on an older system"
            )


def linked_packages(folder: Path) -> list[str]:
    """The Debian packages of the libraries that the bundle links to but does not hold."""
    bundled = {path.name for path in folder.rglob("*")}
    needed = {name for path in elf_files(folder) for name in re.findall(r"NEEDED +(\S+)", elf_headers(path))}
    outside = {name for name in needed - bundled if not _GLIBC.fullmatch(name)}
    if unknown := outside - _FROM_SYSTEM.keys():
        raise PackagingError(f"neither bundled nor known to be on the system: {', '.join(sorted(unknown))}")
    glibc = f"libc6 (>= {NEWEST_GLIBC[0]}.{NEWEST_GLIBC[1]})"
    return [glibc, *sorted({_FROM_SYSTEM[name] for name in outside})]
