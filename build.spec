"""A folder, dist/down-to-one, whose program opens the game.

./uvw run --group build pyinstaller build.spec
"""

from importlib.metadata import distribution
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.utils.hooks import copy_metadata

NAME = "down-to-one"
ROOT = Path(SPECPATH)  # noqa: F821 (PyInstaller defines it)

#: Optional imports would bring these in merely because they are installed.
UNUSED_MODULES = ["numpy", "tkinter", "ssl", "setuptools", "pygame.tests", "pygame.examples", "pygame.docs"]
#: The build machine's copies clash with newer graphics drivers.
SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so")

assets = [
    (path, path.parent.relative_to(ROOT))
    for path in (ROOT / "assets").rglob("*")
    if path.is_file() and path.suffix not in (".py", ".pyc")
]
licenses = [
    (ROOT / "LICENSE", "."),
    # Each library's metadata holds its license, except pygame's.
    *(entry for entry in copy_metadata(NAME, recursive=True) if not entry[1].startswith("down_to_one")),
    (distribution("pygame-ce").locate_file("pygame/docs/generated/LGPL.txt"), "pygame"),
]

analysis = Analysis([ROOT / "down_to_one.py"], datas=assets + licenses, excludes=UNUSED_MODULES)
binaries = [entry for entry in analysis.binaries if not Path(entry[0]).name.startswith(SYSTEM_LIBRARIES)]
program = EXE(
    PYZ(analysis.pure), analysis.scripts, name=NAME, exclude_binaries=True, console=False, upx=False
)
COLLECT(program, binaries, analysis.datas, name=NAME, upx=False)
