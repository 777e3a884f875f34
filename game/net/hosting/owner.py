"""What only the person who hosts a table may do. None of it can be reached over the network."""

from typing import Any

from msgspec.structs import replace

from game.net.hosting.room import Room
from game.net.hosting.roster import Guest
from game.records.record import Level, Player
from game.rules import Rules, suits_teams
from game.wording.language import LanguageCode


def enter(room: Room, language: LanguageCode) -> Guest:
    """The window's own place at the table. It is the shared table until it takes a seat."""
    owner = next((guest for guest in room.roster if guest.saved.owner), None)
    return owner or room.roster.admit("", language, watch=True, app=True, owner=True)


def take_seat(room: Room, owner: Guest, name: str | None) -> None:
    """In the lobby: play in the window under that name, or with None leave it as the shared table."""
    if room.play is None:
        owner.saved.seat = None
        if name is not None:
            room.roster.give_seat(owner, name)


def arrange(room: Room, seats: int, level: Level, rules: Rules) -> None:
    if room.roster.bots_give_way:
        room.rules = rules
        room.roster.resize(seats, Player(bot=level))
        _fit_teams(room)


def _fit_teams(room: Room) -> None:
    planned = room.roster.planned
    while room.roster.bots_give_way and room.rules.teams and not suits_teams(len(planned)):
        planned.append(planned[-1])


def deal(room: Room) -> None:
    """Go on without waiting. Seats that nobody has taken count as away."""
    _fit_teams(room)
    room.deal()


def change_options(room: Room, **changes: Any) -> None:
    room.options = replace(room.options, **changes)


def remove(room: Room, seat: int) -> None:
    """In a match, a bot then plays the seat, and nobody else can take it."""
    if (guest := room.roster.in_seat(seat)) and not guest.saved.owner:
        room.dismiss(guest)
    if room.play and seat in room.roster.free_seats:
        room.roster.removed.add(seat)


def remove_watchers(room: Room) -> None:
    for watcher in room.roster.watchers:
        room.dismiss(watcher)


def give_back(room: Room, seat: int) -> None:
    """Free a seat for the next device that joins with the code."""
    remove(room, seat)
    room.roster.removed.discard(seat)
