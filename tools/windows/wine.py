"""Runs Windows programs in the root, on a screen of a given size and scaling."""

import platform
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryFile
from typing import IO

from tools.windows.checking import PATIENCE, require
from tools.windows.root import CHECKOUT, PREFIX, PYTHON, on_drive_z
from tools.windows.screen import Point, Screen, Window, running_screen

HOME = PureWindowsPath("C:/users/player")
#: The dots per inch that Windows calls 100%.
_PLAIN_DPI = 96

_WINE, _SERVER = "/usr/lib/wine/wine64", "/usr/lib/wine/wineserver64"
_EMULATOR = [] if platform.machine() == "x86_64" else ["box64"]
_ENVIRONMENT = [
    "HOME=/home/player",
    "USER=player",
    "LANG=C.UTF-8",
    "PATH=/usr/bin",
    f"WINEPREFIX=/{PREFIX}",
    "WINEDEBUG=-all",
    # No offers to download Mono or Gecko, no Linux menu entries, no debugger, and Microsoft's own C runtime.
    "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b",
    "BOX64_LOG=0",
    "BOX64_NOBANNER=1",
    # With box64's AVX, pygame's premul_alpha hangs.
    "BOX64_AVX=0",
]
#: The checkout's folder of programs that run under Wine.
_PROGRAMS = "tools/windows/bin"
#: Only Python gets these. The packaged game must do without, and their DLLs break Wine's 32-bit half.
_PYTHON_PATH = (f"{CHECKOUT}/{_PROGRAMS}", PYTHON, f"{PYTHON}/Library/bin")


class Wine:
    def __init__(self, root: Path, screen: Screen, dpi: int) -> None:
        self.root = root
        self.screen = screen
        self.dpi = dpi

    def file(self, path: PureWindowsPath) -> Path:
        """Where a file on drive C lies, seen from outside."""
        return self.root.joinpath(PREFIX, "drive_c", *path.parts[1:])

    def start(
        self, *command: object, output: IO[bytes] | int = subprocess.DEVNULL
    ) -> subprocess.Popen[bytes]:
        line = self._inside(_WINE, *command)
        return subprocess.Popen(line, stdin=subprocess.DEVNULL, stdout=output, stderr=output)

    def run(self, *command: object) -> tuple[int, str]:
        """The exit status, and what was printed."""
        # Wine's services would inherit a pipe, and keep it open after the program has ended.
        with TemporaryFile() as output:
            status = self.start(*command, output=output).wait(300)
            output.seek(0)
            return status, output.read().decode(errors="replace")

    def python(self, *arguments: str) -> int:
        """Run the Python for Windows in the checkout, pass on what it prints, and return its exit status."""
        with self._start_python(*arguments) as process:
            for text in process.stdout or ():
                print(text, end="", flush=True)
        return process.returncode

    def window(self, title: str) -> Window:
        """Where Windows has the window. This also proves that the scaling is in force."""
        process = self._start_python(f"{_PROGRAMS}/measure.py", title)
        printed, _ = process.communicate(timeout=PATIENCE)
        require(process.returncode == 0, printed)
        dpi, *box = map(int, printed.split())
        require(dpi == self.dpi, f"Wine gives programs {dpi} dots per inch, not {self.dpi}")
        return Window(*box)

    def set_value(self, key: str, name: str, value: str | int) -> None:
        kind = "REG_DWORD" if isinstance(value, int) else "REG_SZ"
        status, printed = self.run("reg", "add", key, "/v", name, "/t", kind, "/d", value, "/f")
        if status:
            raise SystemExit(f"Wine could not set {name}: {printed}")

    def shut_down(self) -> None:
        """End every Windows program, and wait until the registry is saved."""
        for option in ("--kill", "--wait"):
            subprocess.run(self._inside(_SERVER, option), stdin=subprocess.DEVNULL, check=False, timeout=60)

    def _start_python(self, *arguments: str) -> subprocess.Popen[str]:
        path = "WINEPATH=" + ";".join(map(on_drive_z, _PYTHON_PATH))
        line = self._inside(_WINE, on_drive_z(PYTHON, "python.exe"), "-u", *arguments, settings=(path,))
        # Under Wine, Python needs a pipe for its output.
        return subprocess.Popen(
            line, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
        )

    def _inside(self, *command: object, settings: tuple[str, ...] = ()) -> list[str]:
        environment = [*_ENVIRONMENT, f"DISPLAY={self.screen.display}", *settings]
        entering = ["chroot", str(self.root), "env", "--ignore-environment", f"--chdir=/{CHECKOUT}"]
        return [*entering, *environment, *_EMULATOR, *map(str, command)]


@contextmanager
def running_wine(root: Path, size: Point = (1920, 1080), percent: int = 100) -> Iterator[Wine]:
    with running_screen(size) as screen:
        wine = Wine(root, screen, _PLAIN_DPI * percent // 100)
        try:
            wine.set_value(r"HKCU\Control Panel\Desktop", "LogPixels", wine.dpi)
            # There is no window manager, so Wine draws each title bar and gives the focus, as Windows does.
            wine.set_value(r"HKCU\Software\Wine\X11 Driver", "Managed", "N")
            # Wine reads these settings only as it starts.
            wine.shut_down()
            wine.run("wineboot")
            yield wine
        finally:
            wine.shut_down()
