"""A folder, dist/down-to-one, whose program opens the game.

./uvw run --group build pyinstaller build.spec
"""

import sys
from pathlib import Path

import PyInstaller
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.datastruct import Tree
from PyInstaller.utils.hooks import get_package_paths

sys.path.insert(0, SPECPATH)  # noqa: F821 (PyInstaller defines it)

from installers import icons, macos
from installers.licenses import write_licenses
from installers.project import NAME, ROOT, TITLE
from installers.windows import resources

WORK = Path(workpath)  # noqa: F821 (PyInstaller defines it)

#: Optional imports would bring these in merely because they are installed.
UNUSED_MODULES = ["numpy", "tkinter", "ssl", "setuptools", "pygame.tests", "pygame.examples", "pygame.docs"]

assets = [
    (path, path.parent.relative_to(ROOT))
    for path in (ROOT / "assets").rglob("*")
    if path.is_file() and path.suffix not in (".py", ".pyc")
]
# Prism adds this folder to its own path as it loads, where the analysis cannot follow.
speech = [(path, "prism/_native") for path in Path(get_package_paths("prism")[1], "_native").iterdir()]
analysis = Analysis(
    [ROOT / "down_to_one.py"],
    binaries=[entry for entry in speech if entry[0].suffix in (".so", ".pyd", ".dll", ".dylib")],
    datas=assets,
    hiddenimports=["_cffi_backend"],
    excludes=UNUSED_MODULES,
)
# The game never draws with pygame's default font, which is under the GPL.
datas = [entry for entry in analysis.datas if Path(entry[0]).name != "freesansbold.ttf"]

binaries = analysis.binaries
options = {}
if sys.platform == "win32":
    options = {
        "icon": str(icons.write_ico(WORK / "icon.ico")),
        "version": str(resources.write_version_data(WORK / "version.txt")),
        "manifest": str(resources.MANIFEST),
    }
elif sys.platform == "darwin":
    options = {"codesign_identity": macos.signing_identity()}
else:
    from installers.linux import keep_binaries

    binaries = keep_binaries(binaries)

sources = [source for _, source, _ in (*analysis.pure, *analysis.scripts) if source]
write_licenses(WORK / "licenses", binaries, [PyInstaller.__file__, *sources])
datas += Tree(str(WORK / "licenses"), prefix="licenses")

if sys.platform == "linux":
    from installers.stripping import stripped

    binaries = stripped(binaries, WORK / "stripped")

program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    name=NAME,
    exclude_binaries=True,
    console=False,
    upx=False,
    **options,
)
folder = COLLECT(program, binaries, datas, name=NAME, upx=False)

if sys.platform == "darwin":
    from PyInstaller.building.osx import BUNDLE

    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=str(icons.write_icns(WORK / "icon.icns")),
        bundle_identifier=macos.IDENTIFIER,
        info_plist=macos.info_plist(),
    )
