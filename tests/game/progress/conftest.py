import pytest

from tests.support.computer import Computer


@pytest.fixture
def computers(tmp_path):
    """Makes a data folder of that name, or opens a second window on it."""
    made = []

    def launch(name="data"):
        made.append(Computer(tmp_path / name))
        return made[-1]

    yield launch
    for computer in made:
        computer.store.close()


@pytest.fixture
def computer(computers):
    return computers()
