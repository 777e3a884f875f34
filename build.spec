"""A folder, dist/down-to-one, whose program opens the game.

./uvw run --group build pyinstaller build.spec
"""

import sys
from importlib.metadata import distribution
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.utils.hooks import copy_metadata

NAME = "down-to-one"
ROOT = Path(SPECPATH)  # noqa: F821 (PyInstaller defines it)
sys.path.insert(0, str(ROOT))

#: Optional imports would bring these in merely because they are installed.
UNUSED_MODULES = ["numpy", "tkinter", "ssl", "setuptools", "pygame.tests", "pygame.examples", "pygame.docs"]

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
binaries = analysis.binaries
if sys.platform == "linux":
    from installers.linux import keep_binaries
    from installers.stripping import stripped

    binaries = stripped(keep_binaries(binaries), Path(workpath, "stripped"))  # noqa: F821
program = EXE(
    PYZ(analysis.pure), analysis.scripts, name=NAME, exclude_binaries=True, console=False, upx=False
)
COLLECT(program, binaries, analysis.datas, name=NAME, upx=False)
