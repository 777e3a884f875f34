"""The Linux packages: a .deb and a portable archive."""

from pathlib import Path

from installers.linux.archive import build_archive
from installers.linux.deb import build_deb
from installers.linux.libraries import PackagingError, check_glibc, keep_binaries
from installers.linux.search_paths import forget_build_folders

__all__ = ["keep_binaries", "package"]

_MOST_BYTES = 20_000_000


def package(folder: Path, dist: Path) -> list[Path]:
    check_glibc(folder)
    forget_build_folders(folder)
    packages = [build_deb(folder, dist), build_archive(folder, dist)]
    for path in packages:
        if (size := path.stat().st_size) > _MOST_BYTES:
            raise PackagingError(f"{path.name} has {size:,} bytes, and may have {_MOST_BYTES:,}")
    return packages
