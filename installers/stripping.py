"""Takes the symbols out of Linux libraries."""

import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

#: As PyInstaller lists a file: its name in the package, its source, and its kind.
Entry = tuple[str, str, str]


def stripped(binaries: Iterable[Entry], work: Path) -> list[Entry]:
    """The same entries, pointing at stripped copies in `work` where that is safe."""
    return [_strip(entry, work) for entry in binaries]


def _strip(entry: Entry, work: Path) -> Entry:
    name, source, kind = entry
    if kind == "SYMLINK":
        return entry
    copy = work / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, copy)
    result = subprocess.run(["strip", "--strip-unneeded", copy], capture_output=True, check=False)
    # strip can misalign a library that patchelf has rewritten, as in many wheels, which then fails to load.
    if result.returncode or result.stderr or _segments(copy) != _segments(Path(source)):
        return entry
    return name, str(copy), kind


def _segments(library: Path) -> list[str]:
    headers = subprocess.check_output(["readelf", "--program-headers", "--wide", library], text=True)
    return [line for line in headers.splitlines() if line.split()[:1] == ["LOAD"]]
