"""The portable archive: unpack it anywhere, and run the program in it."""

import io
import platform
import tarfile
from pathlib import Path

import deflate

from installers.project import NAME, VERSION


def _for_everyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member


def build_archive(folder: Path, dist: Path) -> Path:
    path = dist / f"{NAME}-{VERSION}-linux-{platform.machine()}.tar.gz"
    tar = io.BytesIO()
    with tarfile.open(fileobj=tar, mode="w") as archive:
        archive.add(folder, f"{NAME}-{VERSION}", filter=_for_everyone)
    # libdeflate packs 4% tighter than zlib.
    path.write_bytes(deflate.gzip_compress(tar.getvalue(), 12))
    return path
