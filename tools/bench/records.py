"""How the time and memory to open a record grow with its length, and how soon a bad file is refused.

Each figure is the CPU time of a fresh process, whose address space is capped unless it has a window.
It needs Linux.
"""

import json
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.errors import GameError
from game.match import Match
from game.records.record import MAX_BYTES, MAX_MOVES, MAX_ROUNDS, Player, dumps, record_of, replay
from game.rules import PRESETS
from game.store import read_record

CAP = 512 * 2**20


def _filled(before: bytes, unit: bytes, after: bytes) -> bytes:
    return before + unit * ((MAX_BYTES - len(before + after)) // len(unit)) + after


#: Each file, and what its refusal says.
ABSURD: dict[str, tuple[Callable[[], bytes], str]] = {
    "bytes": (lambda: b"{}".ljust(MAX_BYTES + 1), "larger than"),
    "moves": (lambda: json.dumps({"moves": ["0 draw"] * (MAX_MOVES + 1)}).encode(), "200,000 moves, not"),
    "rounds": (lambda: json.dumps({"later_rounds": [[]] * MAX_ROUNDS}).encode(), "1,000 rounds, not"),
    "nesting": (lambda: b'{"a":' * 300_000, "nested too deeply"),
    "lists": (lambda: _filled(b"[", b"[[[[]]]],", b"0]"), "too many values"),
    "objects": (lambda: b"[" + b'{"a":0},' * 199_000 + b"0]", "one JSON object"),
    "digits": (lambda: _filled(b'{"seed":', b"9", b"}"), "too many digits"),
    "numbers": (lambda: _filled(b'{"moves":[', b"9" * 4000 + b",", b"0]}"), "$.moves[0]"),
    "key": (lambda: _filled(b'{"', b"k", b'":0}'), "unknown field"),
    "hand": (lambda: _filled(b'{"start":{"hands":["R1","', b"R2 ", b'"]}}'), "more cards than"),
    "move": (lambda: _filled(b'{"players":[{},{}],"moves":["', b"ab ", b'"]}'), "is not a move"),
}


def long_round(moves: int, seats: int = 10) -> bytes:
    """A round in which nobody plays a last card, with hands swapped and passed on."""
    match, rng = Match(PRESETS["party"], seats, 1), Random(1)
    round = match.round
    for _ in range(moves):
        legal = round.legal_moves(round.turn)
        plays = [move for move in legal if move.card and len(round.hands[move.seat]) > 1]
        match.apply(rng.choice(plays or [move for move in legal if not move.card]))
    return dumps(record_of(match, (Player(), *[Player(bot="normal")] * (seats - 1))))


def measure(path: Path, where: str) -> dict[str, object]:
    """Open the file in a process of its own."""
    command = [sys.executable, "-m", "tools.bench.records", "--open", where, str(path)]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, check=True)
    result: dict[str, object] = json.loads(done.stdout.splitlines()[-1])
    return result


def _opener(where: str, folder: Path) -> Callable[[Path], object]:
    if where == "replay":
        return lambda path: replay(read_record(path))
    from scenes.screens.replay.dropped import open_dropped
    from scenes.sitting import Sitting
    from scenes.table.scene import Table
    from tests.support.driver import Driver

    game = Driver(folder)

    def show(path: Path) -> None:
        if where == "viewer":
            open_dropped(game.app, path)
        else:
            game.app.scenes.go(Table(Sitting.from_record(game.app, read_record(path))))
        game.tick()

    return show


def _open(where: str, path: Path) -> None:
    opener, refusal = _opener(where, path.parent / "data"), None
    # A window's threads and libraries reserve address space that they never use.
    if where == "replay":
        # Windows has no such module, and the tests import this one.
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP))
    started = time.process_time()
    try:
        opener(path)
    except GameError as error:
        refusal = str(error)
    seconds = round(time.process_time() - started, 2)
    # `getrusage` would count the parent's peak too.
    peak = int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) // 1024
    print(json.dumps({"seconds": seconds, "peak_mb": peak, "refusal": refusal}))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=MAX_MOVES, help="the longer of the two records")
    parser.add_argument("--open", nargs=2, metavar=("WHERE", "FILE"), help="measure one file, here")
    options = parser.parse_args()
    if options.open:
        _open(options.open[0], Path(options.open[1]))
        return
    with TemporaryDirectory() as folder:
        short, long = Path(folder, "short.json"), Path(folder, "long.json")
        for name, (make, _) in ABSURD.items():
            long.write_bytes(make())
            print(name, measure(long, "replay"), flush=True)
        short.write_bytes(long_round(options.moves // 4))
        long.write_bytes(long_round(options.moves))
        for where in ("replay", "table", "viewer"):
            quarter, whole = measure(short, where), measure(long, where)
            ratio = float(str(whole["seconds"])) / float(str(quarter["seconds"]))
            print(where, quarter, whole, f"4 times the moves take {ratio:.1f} times as long", flush=True)


if __name__ == "__main__":
    main()
