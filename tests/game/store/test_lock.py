"""The data folder's lock, against other processes and on file systems that have no locks."""

import errno
import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from game.store import files
from game.store.files import locked
from game.store.writer import Writer

fcntl = pytest.importorskip("fcntl")

HOLD = "import sys, pathlib\nfolder = pathlib.Path(sys.argv[1])\n{}\n    print(flush=True); input()"
OTHER_GAME = HOLD.format("from game.store.files import locked\nwith locked(folder):")


@contextmanager
def holding(program, folder):
    command = [sys.executable, "-c", program, folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline()
            yield
        finally:
            process.kill()


def test_another_process_keeps_us_out_until_it_is_killed(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "LOCK_TIMEOUT", 0.05)
    with holding(OTHER_GAME, tmp_path), pytest.raises(BlockingIOError), locked(tmp_path):
        pass
    with locked(tmp_path):
        pass


@pytest.mark.parametrize("code", [errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP])
@pytest.mark.parametrize("used_before", [False, True])
def test_a_file_system_without_locks_can_still_be_written_to(code, used_before, tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(fcntl, "flock", refuse)
    if used_before:
        (tmp_path / ".lock").touch()
    for text in ("first", "second"):
        with locked(tmp_path):
            (tmp_path / "file").write_text(text)
    assert (tmp_path / "file").read_text() == "second"


def test_a_failure_under_the_lock_reaches_the_caller(tmp_path):
    with pytest.raises(OSError, match="full"), locked(tmp_path):
        raise OSError(errno.ENOSPC, "full")


def test_opening_the_store_does_not_import_the_slow_library():
    program = "import sys, game.store; game.store.Store(); sys.exit('filelock' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_writer_that_is_held_begins_once_somebody_waits_for_it():
    writer, done = Writer(), []
    writer.hold()
    writer.put("file", lambda: done.append(True))
    assert writer.busy
    assert writer.wait() and done
