"""The Linux packages: a .deb and a portable archive."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from installers.linux.archive import build_archive
from installers.linux.deb import build_deb
from installers.linux.libraries import check_glibc, keep_binaries
from installers.linux.search_paths import forget_build_folders
from installers.stripping import stripped

__all__ = ["keep_binaries", "package"]


def package(folder: Path, dist: Path) -> list[Path]:
    _strip_bootstrap_modules(folder)
    check_glibc(folder)
    forget_build_folders(folder)
    return [build_deb(folder, dist), build_archive(folder, dist)]


def _strip_bootstrap_modules(folder: Path) -> None:
    """PyInstaller adds these for its loader, apart from the binaries that the spec strips."""
    modules = [path for name in ("_struct", "zlib") for path in folder.rglob(f"{name}.cpython-*.so")]
    with TemporaryDirectory() as work:
        for module in modules:
            ((_, copy, _),) = stripped([(module.name, str(module), "EXTENSION")], Path(work))
            if Path(copy) != module:
                shutil.copyfile(copy, module)
