"""The CPU time and the memory that a fresh process needs to open a record. It needs Linux."""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypedDict

from game.errors import GameError
from game.records.record import replay
from game.store import read_record

#: The address space, in bytes, within which a record has to be replayed or refused.
MEMORY_CAP = 512 * 2**20


class Cost(TypedDict):
    seconds: float
    peak_mb: int
    refusal: str | None


def measure(path: Path, program: Sequence[str] = (__name__,)) -> Cost:
    """Run `python -m PROGRAM PATH`, and return what it prints through `report`.

    By default the program is this module, which replays the file under `MEMORY_CAP`.
    """
    command = [sys.executable, "-m", *program, str(path)]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, check=True)
    result: Cost = json.loads(done.stdout.splitlines()[-1])
    return result


def report(open_file: Callable[[], object]) -> None:
    """Call `open_file`, and print its cost and its refusal, if any, as one line of JSON."""
    started, refusal = time.process_time(), None
    try:
        open_file()
    except GameError as error:
        refusal = str(error)
    seconds = round(time.process_time() - started, 2)
    # `getrusage` would count the parent's peak too.
    peak = int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) // 1024
    print(json.dumps(Cost(seconds=seconds, peak_mb=peak, refusal=refusal)))


if __name__ == "__main__":
    # Windows has no such module, and the tests import this one there too.
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    report(lambda: replay(read_record(Path(sys.argv[1]))))
