"""All that an honest host tells the copies of the game at its table, during random play."""

from pathlib import Path
from random import Random

from game.net.protocol import React, State
from game.records.lineup import at_own_screens
from game.records.record import Player, Record
from game.rules import write_rules
from game.store import Store
from tests.support.random_play import any_move, nearly_empty_piles, random_table
from tests.support.rooms import room_at


def random_record(rng: Random) -> Record:
    """Most have small hands, so that rounds and matches end soon."""
    rules, seats = random_table(rng)
    if rng.random() < 0.7:
        rules = rules.changed(hand_size=3, target=50)
    return Record(
        rules=write_rules(rules),
        seed=rng.getrandbits(64),
        players=at_own_screens([Player()] * seats),
        start=nearly_empty_piles(rng, rules, seats) if rng.random() < 0.25 else None,
    )


def heard_in(record: Record, rng: Random, moves: int, folder: Path) -> tuple[list[State], list[State]]:
    """The states of one seat, and those of a watcher."""
    store = Store(folder)
    room = room_at(store, record, hints=True)
    watcher = room.join("Wes", watch=True, app=True)
    devices = room.fill(app=True)
    seated = rng.choice(devices)
    for device in devices:
        if device is not seated:
            device.hang_up()
    for _ in range(moves):
        play = room.table.play
        assert play
        if play.stage != "playing":
            room.table.deal()
        elif (chance := rng.random()) < 0.03:
            seated.listen()
        elif chance < 0.06:
            seated.ask(React("oops"))
        elif chance < 0.2:
            room.wait(1)
        else:
            views = (play.host.round.view(seat, history=False) for seat in range(len(devices)))
            play.host.submit(any_move([move for view in views for move in view.legal], rng))
        room.wait(0)
    store.close()
    return seated.states, watcher.states
