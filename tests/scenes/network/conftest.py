from random import Random

import pytest

from game.moves import parse_move
from game.net.guest import outbox
from game.net.protocol import MakeMove
from game.store import Store
from tests.support import rooms
from tests.support.random_play import any_move
from tests.support.transports import SlowTransport


class Evening:
    """Ada owns the table, has the window and seat 0, and is on turn with R5 on top."""

    def __init__(self, game, store, *hands, turn_timer=0, **rules):
        self.game = game
        self.room = rooms.room_at(store, rooms.position(*hands, **rules), hints=True, turn_timer=turn_timer)
        self.ada, self.bo, *_ = self.room.fill(app=True)
        self.transport = SlowTransport(self.ada)
        game.frame = 0.1
        self.client = self.transport.client(game)
        game.settle()

    def make(self, *moves):
        for move in moves:
            self.room.table.play.host.submit(parse_move(move))
        self.transport.download()
        self.game.tick()

    def play_at_random(self, moves):
        rng, host = Random(1), self.room.table.play.host
        for _ in range(moves):
            if host.round.winner is None:
                host.submit(any_move(host.round.view(host.round.turn).legal, rng))
        self.transport.download()

    def exchange(self):
        self.transport.exchange()
        self.game.wait(0.5)

    @property
    def sent(self):
        return [request.move for request in self.transport.sent if isinstance(request, MakeMove)]

    @property
    def in_the_air(self):
        return [str(sprite.card) for sprite in self.game.table.stage.hand if sprite.lifted]


@pytest.fixture
def sit(game, tmp_path, monkeypatch):
    monkeypatch.setattr(outbox, "monotonic", lambda: 0)
    store = Store(tmp_path / "host")
    yield lambda *hands, **rules: Evening(game, store, *hands, **rules)
    store.close()
