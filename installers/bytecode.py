"""Bytecode for the source files that a package holds, since a packaged game writes none of its own."""

import py_compile
from collections.abc import Iterable
from importlib.util import cache_from_source
from pathlib import Path

from installers.stripping import Entry


def bytecode_for(files: Iterable[Entry], work: Path) -> list[Entry]:
    """Each carries a hash of its source, so Python passes over it once a player has replaced that source."""
    entries = []
    for name, source, _ in files:
        if name.endswith(".py"):
            cache = str(Path(name).parent / "__pycache__" / Path(cache_from_source(name)).name)
            checked = py_compile.PycInvalidationMode.CHECKED_HASH
            py_compile.compile(source, str(work / cache), name, doraise=True, invalidation_mode=checked)
            entries.append((cache, str(work / cache), "DATA"))
    return entries
