"""The Linux packages: their sizes, and the time to the menu against the source's. Needs Xvfb, and the
packages that `python -m installers` builds."""

import statistics
import subprocess
import sys
import time
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bench.processes import Environment, desktop, running

_RUNS = 15
#: The packaged game may take this many times as long to reach its menu.
_TARGET = 1.25


def _to_menu(command: list[str], environment: Environment, signal: Path) -> float:
    """The sound starts straight after the menu's first frame, and SDL's disk driver then makes a file."""
    signal.unlink(missing_ok=True)
    environment = environment | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(signal)}
    started = time.perf_counter()
    with running(command, environment) as process:
        while not signal.exists():
            if process.poll() is not None or time.perf_counter() > started + 30:
                raise SystemExit(f"{command[0]} did not reach the menu")
            time.sleep(0.001)
        return (time.perf_counter() - started) * 1000


def _launches_quickly(archive: Path, home: Path) -> bool:
    subprocess.run(["tar", "--extract", "--file", archive, "--directory", home], check=True)
    (program,) = home.glob("*/down-to-one")
    commands = [[str(program)], [sys.executable, "-m", "down_to_one"]]
    with desktop(home / "data") as environment:
        # The first run, which is not counted, writes the source's bytecode.
        environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(home / "bytecode")}
        # SDL warns of the disk driver at every start.
        environment |= {"SDL_LOGGING": "*=quiet"}
        runs = [
            [_to_menu(command, environment, home / "sound.raw") for command in commands]
            for _ in range(1 + _RUNS)
        ]
    packaged, source = map(statistics.median, zip(*runs[1:], strict=True))
    print(f"To the menu: {packaged:.0f} ms, against {source:.0f} ms from source: ", end="")
    print(f"{packaged / source:.2f} times (target: at most {_TARGET})")
    return bool(packaged <= _TARGET * source)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("dist", nargs="?", type=Path, default=Path("dist"), help="default: %(default)s")
    dist = parser.parse_args().dist
    archives = list(dist.glob("*-linux-*.tar.gz"))
    if len(archives) != 1:
        parser.error(f"{dist} must hold one Linux archive, not {len(archives)}")
    for path in [*dist.glob("*.deb"), *archives]:
        print(f"{path.name}: {path.stat().st_size / 1e6:.1f} MB (target: at most 30)")
    with TemporaryDirectory() as home:
        sys.exit(not _launches_quickly(archives[0], Path(home)))


if __name__ == "__main__":
    main()
