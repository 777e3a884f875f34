"""What is kept beside a hosted match."""

import json

import pytest

from game.host import starting
from game.net.hosting import owner
from game.net.hosting.plan import plan_for
from game.net.hosting.saved import Options
from game.net.protocol import Ready, Speak
from tests.support.rooms import Device, Table, position


def opened(store, record):
    return Table(store, plan_for(store, starting.copy_to_serve(store, record), Options()))


def reopened(store):
    session = starting.resume(store, store.latest_match_path().name)
    return Table(store, plan_for(store, session, Options()))


def returned(table, device):
    guest = table.room.roster.with_token(device.guest.saved.token)
    return guest and Device(table, guest).listen()


def table_file(store):
    store.writer.wait()
    return max(store.matches.glob("*.table"))


def test_guests_options_removals_and_steps_outlast_a_rematch_and_a_restart(store):
    table = opened(store, position("R1", "G4", "Y3", scoring="one_round"))
    ada, bo, cy = table.fill()
    eve = table.join("", watch=True, app=True)
    ada.move("play R1")
    owner.remove(table.room, 2)
    owner.change_options(table.room, hints=True, locked=True, turn_timer=30)
    for request in (Speak("fa"), Ready()):
        ada.ask(request)
        bo.ask(request)
    assert ada.state.step == 3
    again = reopened(store)
    assert again.room.code == table.room.code and returned(again, cy) is None
    assert [returned(again, device).state for device in (ada, bo, eve)] == [
        device.listen().state for device in (ada, bo, eve)
    ]


def test_a_ring_waits_for_its_person_to_find_the_reopened_table(store):
    table = opened(store, position("R1 R2", "G4 G5"))
    ada, bo = table.fill()
    ada.move("play R1")
    again = reopened(store)
    catch = returned(again, bo).move("catch 0")
    again.wait(4)
    assert (returned(again, ada).move("uno").outcome, catch.outcome) == ("done", "illegal")


def test_a_ring_does_not_wait_for_ever(store):
    table = opened(store, position("R1 R2", "G4 G5"))
    ada, bo = table.fill()
    ada.move("play R1")
    again = reopened(store)
    catch = returned(again, bo).move("catch 0")
    again.wait(7)
    assert catch.outcome == "done"


@pytest.mark.parametrize("everything", [False, True])
def test_deleting_a_match_deletes_its_tokens_for_good(store, everything):
    table = opened(store, position("R1", "G4"))
    table.fill()
    name = table_file(store).with_suffix(".json").name
    store.delete_matches() if everything else store.delete_match(name)
    table.join("", watch=True)
    store.writer.wait()
    assert not list(store.matches.iterdir())


@pytest.mark.parametrize("damage", [{"seat": 9}, {"seat": 0}, {"seat": -1}, {"token": ""}, {"token": None}])
def test_a_bad_guest_in_the_file_costs_that_seat_s_token_alone(store, damage):
    ada, bo = opened(store, position("R1", "G4")).fill()
    saved = json.loads(table_file(store).read_bytes())
    saved["guests"][1] |= damage
    table_file(store).write_text(json.dumps(saved), encoding="utf-8")
    again = reopened(store)
    assert returned(again, ada).state.hand == "R1" and returned(again, bo) is None
    assert again.join("Bo").state.hand == "G4"


def test_without_the_file_people_get_their_seats_by_name(store):
    opened(store, position("R1", "G4")).fill()
    table_file(store).write_bytes(b'{"code": "AC')
    again = reopened(store)
    bo, ada = again.join("bo"), again.join("Ada")
    assert (ada.state.hand, bo.state.hand) == ("R1", "G4") and store.news
