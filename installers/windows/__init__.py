"""The set-up program and the portable zip."""

import shutil
from pathlib import Path

from installers.project import CONSOLE_NAME, NAME, VERSION
from installers.windows.nsis import compile_setup
from installers.windows.signing import sign


def package(folder: Path, dist: Path) -> list[Path]:
    stem = f"{NAME}-{VERSION}-windows-x64"
    setup = dist / f"{stem}-setup.exe"
    for name in (NAME, CONSOLE_NAME):
        sign(folder / f"{name}.exe")
    compile_setup(folder, setup)
    sign(setup)
    return [setup, Path(shutil.make_archive(str(dist / stem), "zip", folder.parent, folder.name))]
