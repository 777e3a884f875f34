"""The command, as somebody at a terminal meets it."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from down_to_one import main
from game import __version__
from game.errors import GameError
from game.sim.simulation import interval
from game.view import View

ROOT = Path(__file__).parents[1]
START = {"hands": ["R1 G2 G3", "Y1 Y2"], "discard": "R5"}


def start(**changes):
    return {"start": START | changes}


BAD_RECORDS = [
    (None, "cannot be read"),
    (b"", "line 1 column 1"),
    (b'{"start":\n {,}}', "line 2 column 3"),
    (b"\x89PNG\r\n", "not valid JSON"),
    (b"[" * 100_000, "nested too deeply"),
    (b'{"\\ud800": 1}', "not valid"),
    ([], "one JSON object"),
    ({}, "needs start.hands"),
    (start() | {"format": 4}, "newer version"),
    (start() | {"mo\nves": []}, "unknown field"),
    (start() | {"moves": "0 draw"}, "$.moves"),
    (start() | {"players": [{"bot": "os:system"}, {}]}, "$.players[0].bot"),
    (start() | {"players": [{}]}, "players has 1"),
    (start() | {"rules": {"preset": "swiss"}}, "rules: unknown preset 'swiss'"),
    (start() | {"rules": {"stack": "off"}}, "rules: unknown option 'stack'"),
    (start() | {"rules": {"jump_in": 1}}, "jump_in takes false or true"),
    (start() | {"rules": {"target": 49}}, "target takes a whole number from 50 to 2000"),
    (start() | {"rules": {"target": "200"}}, "not the text '200'"),
    (start() | {"rules": {"teams": True}}, "teams need an even number of seats"),
    (start(hands=["R1"]), "2 to 10 seats"),
    (start(hands=["R1", "X9"]), "start.hands[1]: 'X9' is not a card"),
    (start(hands=["R1", ""]), "start.hands[1] is empty"),
    (start(hands=["R0", "R0"]), "R0 2 times, but the deck has 1"),
    (start(discard="W"), "start.color is needed"),
    (start(color="G"), "start.color is G"),
    (start(turn=2), "start.turn"),
    (start(direction=0), "start.direction"),
    (start(rest="floor"), "start.rest"),
    (start(discard="", draw="W4", rest=0), "no card that could be turned"),
    (start() | {"moves": ["0 dance"]}, "moves[0]: '0 dance' is not a move"),
    (start() | {"moves": ["0 play R1/P3"]}, "moves[0]: '0 play R1/P3' is not a move: name only the face"),
    (start() | {"moves": ["0 play W G 1"]}, "moves[0]: a play names at most one color or seat"),
    (start() | {"moves": ["0 play R7 1 Y7"]}, "moves[0]: a play names at most one color or seat, and"),
    (start() | {"moves": ["0 play R1", "1 play Y2"]}, "moves[1]: '1 play Y2' is not legal: the card does"),
    (start() | {"later_rounds": [[]]}, "later_rounds[0]: the round before it is not over"),
]
bad_records = pytest.mark.parametrize(("content", "cause"), BAD_RECORDS, ids=[c for _, c in BAD_RECORDS])


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    sys.modules.pop("own", None)


@pytest.fixture
def window(monkeypatch):
    """Stands in for the window, and notes what it was opened with."""
    launch = SimpleNamespace(opened=[])
    launch.run = lambda seed, record, language: launch.opened.append((seed, record))
    monkeypatch.setitem(sys.modules, "scenes.shell.launch", launch)
    return launch


@pytest.fixture
def run(capsys):
    def run(command):
        status = main(shlex.split(command))
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, lines=[json.loads(line) for line in out.splitlines()], err=err)

    return run


def write(name, content):
    if content is not None:
        Path(name).write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())


def assert_fails(result, *causes):
    assert (result.status, result.lines, result.err.count("\n")) == (1, [], 1)
    for cause in causes:
        assert cause in result.err


def test_the_examples_in_the_manual_hold(run):
    manual = (ROOT / "docs" / "developers" / "records.md").read_text(encoding="utf-8")
    for name, text in re.findall(r"`(\w+\.\w+)`:\n\n```\w+\n(.*?)```", manual, re.DOTALL):
        write(name, text.encode())
    examples = re.findall(r"^\$ down-to-one (.*)\n(\{[^$`]*)", manual, re.MULTILINE)
    assert len(examples) == manual.count("$ down-to-one") > 0
    for command, shown in examples:
        any_speed = {"rounds_per_second": None}
        assert run(command).lines[0] | any_speed == json.loads(shown) | any_speed


def test_version(capsys):
    with pytest.raises(SystemExit) as exit:
        main(["--version"])
    assert (exit.value.code, capsys.readouterr().out) == (0, f"down-to-one {__version__}\n")


def test_the_window_opens_with_the_seed_or_the_record(run, window):
    write("a.json", start() | {"moves": ["0 play R1"]})
    assert [run(command).status for command in ("", "--seed 7", "a.json")] == [0, 0, 0]
    menu, seeded, (_, record) = window.opened
    assert (menu, seeded, record.moves) == ((None, None), (7, None), ("0 play R1",))


def test_a_window_that_cannot_open_is_reported(run, window):
    def refuse(seed, record, language):
        raise GameError("there is no display")

    window.run = refuse
    assert_fails(run(""), "down-to-one: there is no display")


@bad_records
def test_a_bad_record_opens_no_window(run, window, content, cause):
    write("bad.json", content)
    assert_fails(run("bad.json"), "bad.json: ", cause)
    assert window.opened == []


@bad_records
def test_replay_reports_a_bad_record_on_its_line_and_goes_on(run, content, cause):
    write("bad.json", content)
    write("good.json", start())
    result = run("replay bad.json good.json")
    bad, good = result.lines
    assert (result.status, good["top"]) == (1, "R5")
    assert bad["error"].startswith("bad.json: ") and cause in bad["error"]
    assert bad.get("move") == (int(cause[6]) if cause.startswith("moves[") else None)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_on_windows_is_read(run, encoding):
    write("a.json", json.dumps(start(), indent=2).replace("\n", "\r\n").encode(encoding))
    assert run("replay a.json").lines[0]["hands"] == START["hands"]


def test_simulate_follows_the_seed_and_takes_rules_from_a_file(run):
    write("rules.json", {"preset": "party"})
    write("record.json", start() | {"rules": {"preset": "party"}})

    def outcome(arguments):
        (line,) = run(f"simulate --seats normal,random,random --rounds 20 {arguments}").lines
        assert line.pop("rounds_per_second") > 0
        assert (line["rounds"], sum(line["wins"]), len(line["wins"])) == (20, 20, 3)
        return line

    party = outcome("--rules party")
    assert party == outcome("--rules rules.json") == outcome("--rules record.json")
    assert outcome("--rules official") != party != outcome("--rules party --seed 1")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--seats normal", "2 to 10 seats, not 1"),
        ("--seats normal,wizard", "unknown bot 'wizard'"),
        ("--seats normal,nowhere:Bot", "No module named 'nowhere'"),
        ("--seats normal,bots/own.py:Bot", "write module:Class"),
        ("--rules offical", "--rules takes standard, official"),
        ("--rules none.json", "none.json: cannot be read"),
        ("--rules rules.json", "rules.json: stacking takes off or"),
    ],
)
def test_simulate_refuses_bad_arguments(run, arguments, cause):
    write("rules.json", {"stacking": True})
    assert_fails(run(f"simulate {arguments}"), cause)


@pytest.mark.parametrize("rounds", ["0", "-1", "many"])
def test_simulate_needs_a_number_of_rounds(capsys, rounds):
    with pytest.raises(SystemExit) as exit:
        main(["simulate", "--rounds", rounds])
    assert exit.value.code == 2
    assert "whole number from 1 up" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("source", "causes"),
    [
        ("class Other: pass", ["cannot be loaded", "no attribute 'Bot'"]),
        ("class Bot(", ["cannot be loaded", "SyntaxError", "line 1"]),
        ("class Bot: pass", ["no method choose"]),
        ("class Bot:\n def choose(self, view): 1 / 0", ["seat 1 raised ZeroDivisionError", "own.py, line 2"]),
        ("class Bot:\n def choose(self, view): raise SystemExit", ["raised SystemExit"]),
        ("class Bot:\n def choose(self, view): pass", ["round 1", "None, which is not one of the moves"]),
        ("class Bot:\n def choose(self, view): return str(view.legal[0])", ["returned the str"]),
        (
            "from game.moves import *\nclass Bot:\n def choose(self, view): return parse_move('0 draw')",
            ["returned the Move 0 draw"],
        ),
    ],
)
def test_a_broken_bot_is_named(run, source, causes):
    write("own.py", source.encode())
    assert_fails(run("simulate --seats normal,own:Bot --rounds 3"), "own:Bot", *causes)


def test_bots_that_never_go_out_are_stopped(run, monkeypatch):
    monkeypatch.setattr("game.sim.simulation.LONGEST_ROUND", 500)
    write("own.py", b"class Bot:\n def choose(self, view): return view.legal[-1]")
    assert_fails(run("simulate --seats own:Bot,own:Bot --rounds 3"), "no bot has gone out")


def test_headless_commands_run_a_bot_from_the_current_folder_and_load_no_pygame():
    write("a.json", start())
    write(
        "own.py",
        b"""
class Bot:
    def choose(self, view):
        print("thinking")
        assert not any(str(move).split()[1] in ("uno", "catch") for move in view.legal)
        return view.legal[0]
""",
    )
    for command, key in (
        ("replay a.json", "legal"),
        ("simulate --seats own:Bot,normal --rules party --rounds 30", "wins"),
    ):
        arguments = [sys.executable, "-X", "importtime", ROOT / "down_to_one.py", *command.split()]
        result = subprocess.run(arguments, capture_output=True, text=True, check=True)
        assert key in json.loads(result.stdout)
        assert "game.round" in result.stderr and "pygame" not in result.stderr


MOODY = b"""
import random
random.random()
class Bot:
    def __init__(self):
        self.mood = random.randrange(100)
    def choose(self, view):
        print(end=" ")
        self.mood += random.randrange(3)
        moves = [move for move in view.legal if move.card] or view.legal
        return moves[self.mood % len(moves)]
"""


@pytest.fixture
def cores(monkeypatch):
    return lambda count: monkeypatch.setattr("game.sim.parallel.all_cores", lambda: count)


def test_the_example_bot_plays_and_its_manual_names_every_field_of_a_view(run):
    manual = (ROOT / "docs" / "developers" / "writing-a-bot.md").read_text(encoding="utf-8")
    name, source = re.search(r"`(\w+\.py)`:\n\n```python\n(.*?)```", manual, re.DOTALL).groups()
    write(name, source.encode())
    (line,) = run(re.search(r"^down-to-one (simulate .*tidy.*)", manual, re.MULTILINE)[1]).lines
    assert line["wins"][0] > line["wins"][1]
    assert [field for field in View.__struct_fields__ if f"`{field}`" not in manual] == []


def test_the_cores_do_not_change_the_result_of_a_bot_with_state_and_dice(run, cores):
    write("own.py", MOODY)
    lines = []
    for count in (1, 2, 3):
        cores(count)
        (line,) = run("simulate --seats own:Bot,easy --rounds 250").lines
        lines.append(line | {"rounds_per_second": None})
    assert lines[0] == lines[1] == lines[2]
    assert sum(lines[0]["wins"]) == 250


@pytest.mark.parametrize(
    ("fault", "cause"), [("1 / 0", "round 1: own:Bot at seat 1 raised"), ("os._exit(3)", "without a result")]
)
def test_a_bot_that_breaks_in_a_worker_gives_one_message(capfd, cores, fault, cause):
    write("own.py", f"import os\nclass Bot:\n def choose(self, view): print(end=' '); {fault}".encode())
    cores(2)
    assert main(["simulate", "--seats", "normal,own:Bot"]) == 1
    out, err = capfd.readouterr()
    assert (out, err.count("\n")) == ("", 1) and cause in err


def test_simulate_gives_wilson_intervals(run):
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    (line,) = run("simulate --rounds 20").lines
    assert line["intervals"] == [pytest.approx(interval(wins, 20), abs=1e-4) for wins in line["wins"]]


def test_progress_shows_only_on_a_terminal_and_is_wiped(run, cores, monkeypatch):
    cores(1)
    assert run("simulate --rounds 150").err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    shown = run("simulate --rounds 150").err
    assert "\r100 of 150 rounds" in shown and shown.endswith(" \r")


@pytest.mark.skipif(sys.platform == "win32", reason="signals a process group")
def test_ctrl_c_stops_stuck_workers_quietly():
    write("own.py", b"import time\nclass Bot:\n def choose(self, view): print('x'); time.sleep(60)")
    two_cores = "import game.sim.parallel; game.sim.parallel.all_cores = lambda: 2"
    script = f"{two_cores}; import down_to_one; raise SystemExit(down_to_one.main())"
    with subprocess.Popen(
        [sys.executable, "-c", script, "simulate", "--seats", "own:Bot,normal"],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A shell's background job starts with Ctrl-C ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert process.stderr.readline().startswith(b"x")
        os.killpg(process.pid, signal.SIGINT)
        # The pipes close only when every worker has gone.
        out, err = process.communicate(timeout=20)
    assert (process.returncode, out, err.strip(b"x\n")) == (130, b"", b"")
