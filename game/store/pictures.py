"""Rasterized art, kept from one launch to the next: reading a picture is far quicker than making it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from zlib import crc32

from game.store.files import read_file
from game.store.writer import Writer

_SUFFIX = ".picture"
_CHECKSUM_BYTES = 4


def _checksum(recipe: str, picture: bytes) -> bytes:
    return crc32(picture, crc32(recipe.encode())).to_bytes(_CHECKSUM_BYTES, "big")


class PictureFolder:
    """The game can do without it, so a file that cannot be read or written is passed over in silence."""

    def __init__(self, folder: Path, room: int = 32 * 2**20) -> None:
        """The oldest pictures are deleted when all of them take more than `room` bytes."""
        self._folder, self._room = folder, room
        self._unswept = room
        #: It is not the store's writer, so that no saved move waits behind a picture.
        self.writer = Writer()

    def fetch(self, name: str, recipe: str, make: Callable[[], bytes]) -> bytes:
        """The picture that `make` gives. `recipe` is all that it depends on, apart from its name."""
        path = self._folder / (name.replace("/", ".") + _SUFFIX)
        with suppress(OSError):
            stored = read_file(path)
            picture = stored[_CHECKSUM_BYTES:]
            if picture and stored[:_CHECKSUM_BYTES] == _checksum(recipe, picture):
                return picture
        picture = make()
        self.writer.put(path, partial(self._write, path, _checksum(recipe, picture) + picture))
        return picture

    def _write(self, path: Path, content: bytes) -> None:
        """A file that is left half written fails its checksum, so it needs no draft."""
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            path.unlink(missing_ok=True)
            path.write_bytes(content)
            # The first write of a launch sweeps, and after that one in very many.
            self._unswept += len(content)
            if self._unswept > self._room / 8:
                self._unswept = 0
                self._sweep()

    def _sweep(self) -> None:
        files = {path: path.lstat() for path in self._folder.glob(f"*{_SUFFIX}")}
        room = self._room
        for path in sorted(files, key=lambda path: -files[path].st_mtime):
            room -= files[path].st_size
            if room < 0:
                path.unlink(missing_ok=True)
