import pytest

from game.store import Store
from tests.support.rooms import room_at


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path / "data")
    yield store
    store.close()


@pytest.fixture
def table_for(store):
    return lambda record, speed=1, **options: room_at(store, record, speed, **options)
