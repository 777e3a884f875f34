"""The game as it is handed to others. These need the network: `./test -m install`."""

import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.e2e.desktop import bare_environment
from tests.e2e.player import take_turn
from tools.try_serve import serving, visit

pytestmark = pytest.mark.install

ROOT = Path(__file__).parents[2]
POSITION = {"start": {"hands": ["R7 G3 B1", "Y1 Y2 Y3"], "discard": "R5"}}


def uv(*arguments):
    subprocess.run([ROOT / "uvw", *arguments], cwd=ROOT, check=True, timeout=900)


def install(source, folder):
    environment = folder / "environment"
    uv("venv", "--python", sys.executable, environment)
    uv("pip", "install", "--python", environment, source)
    return environment / "bin" / "down-to-one"


def play_a_card(game, program):
    (game.home / "position.json").write_text(json.dumps(POSITION), encoding="utf-8")
    game.start(program, "position.json")
    take_turn(game)
    assert game.record.moves[0] == "0 play R7"
    assert game.stop(signal.SIGTERM) == 0
    assert game.output == ""


def test_the_wheel_plays_and_serves(game, tmp_path):
    uv("build", "--out-dir", tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    program = install(wheel, tmp_path)
    play_a_card(game, program)
    with serving([program], bare_environment(tmp_path)) as url:
        visit(url)


def test_an_install_from_git_plays(game, tmp_path):
    """It installs the last commit, not the work tree."""
    play_a_card(game, install(f"git+{ROOT.as_uri()}", tmp_path))
