"""Keeps the bundle from looking for libraries in the folders of the machine that built it."""

import re
from pathlib import Path

from installers.linux.libraries import PackagingError, elf_files, elf_headers

_OWN_FOLDER = b"$ORIGIN\0"


def forget_build_folders(folder: Path) -> None:
    """A Python from pyenv or a CI runner names its own folder. The name is overwritten where it lies."""
    for path in elf_files(folder):
        for search_path in re.findall(r"R(?:UN)?PATH +(/.*)", elf_headers(path)):
            old = search_path.encode() + b"\0"
            if len(old) < len(_OWN_FOLDER):
                raise PackagingError(f"cannot take the search path {search_path} out of {path.name}")
            # The linker may have made the end of the string serve as another, so that stays.
            path.write_bytes(path.read_bytes().replace(old, _OWN_FOLDER + old[len(_OWN_FOLDER) :], 1))
