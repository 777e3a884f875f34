import shutil
import signal

import pytest

from tests.e2e.desktop import Desktop, Game
from tests.support.skipping import give_up


@pytest.fixture
def desktop(tmp_path_factory):
    if missing := [program for program in ("Xvfb", "xdotool") if not shutil.which(program)]:
        give_up(f"needs {' and '.join(missing)} (on Debian: apt install xvfb xdotool)")
    desktop = Desktop(tmp_path_factory.mktemp("desktop"))
    yield desktop
    desktop.close()


@pytest.fixture
def game(desktop, tmp_path_factory):
    game = Game(desktop, tmp_path_factory.mktemp("home"))
    yield game
    if game.process:
        game.stop(signal.SIGKILL)
