"""A real speech-dispatcher with eSpeak NG, on a socket of its own, that plays to no device."""

import os
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

MODULE = Path("/usr/lib/speech-dispatcher-modules/sd_espeak-ng")


def private_environment(folder):
    """In it a client reaches no service but one in `folder`, and starts none."""
    return os.environ | {
        "HOME": str(folder),
        "XDG_RUNTIME_DIR": str(folder),
        "XDG_CONFIG_HOME": str(folder),
        "XDG_CACHE_HOME": str(folder),
        "XDG_DATA_HOME": str(folder),
        "SPEECHD_ADDRESS": f"unix_socket:{folder}/socket",
        "SPEECHD_CMD": "/bin/false",
        "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/no-bus",
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
    }


@contextmanager
def dispatcher():
    """Yields its folder, whose path is short enough for a socket."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / ".libao").write_text("default_driver=null\n", encoding="utf-8")
        (folder / "espeak-ng.conf").write_text("", encoding="utf-8")
        (folder / "speechd.conf").write_text(
            f'AudioOutputMethod "libao"\nAddModule "espeak-ng" "{MODULE}" "{folder}/espeak-ng.conf"\n'
            "DefaultModule espeak-ng\n",
            encoding="utf-8",
        )
        options = ["-s", "-t", "0", "-l", "5", "-c", "unix_socket", "-S", folder / "socket"]
        places = ["-C", folder, "-L", folder, "-P", folder / "pid"]
        command, quiet = ["speech-dispatcher", *options, *places], subprocess.DEVNULL
        server = subprocess.Popen(command, env=private_environment(folder), stdout=quiet, stderr=quiet)
        try:
            deadline = time.monotonic() + 20
            while "waiting for clients" not in log(folder):
                assert server.poll() is None and time.monotonic() < deadline, log(folder)[-2000:]
                time.sleep(0.05)
            yield folder
        finally:
            server.terminate()
            server.wait(10)


def log(folder):
    path = folder / "speech-dispatcher.log"
    return path.read_text(errors="replace", encoding="utf-8") if path.exists() else ""
