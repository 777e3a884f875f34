"""The seats of the next match: who takes which, and the players that they come to."""

from collections.abc import Sequence

from game.net.hosting.people import People
from game.net.hosting.saved import Home, Person, SavedTable, Seat
from game.records.cast import CAST, Portrait
from game.records.lineup import with_faces_left_to_people
from game.records.record import Player, portraits_of
from game.rules import SEATS, suits_teams
from game.wording.names import folded_name


def usual_bot(seats: Sequence[Seat]) -> Player:
    """Return a bot of the level that most of the table's bots have."""
    levels = [seat.bot.bot for seat in seats if seat.bot]
    return Player(bot=max(levels, key=levels.count, default="normal"))


def seat_of(table: SavedTable, person: Person) -> int | None:
    return next((number for number, seat in enumerate(table.seats) if seat.person == person.id), None)


def sit_down(table: SavedTable, person: Person) -> None:
    """Give a person a free seat, or else a bot's, or else a new one. At a table of ten people they wait."""
    if seat_of(table, person) is not None:
        return
    empty = [
        seat for seat in table.seats if seat.person is None and not (seat.bot and table.stage == "prepared")
    ]
    if empty:
        own_name = folded_name(person.name)
        min(empty, key=lambda seat: (bool(seat.bot), folded_name(seat.name) != own_name)).person = person.id
    elif len(table.seats) < SEATS[-1] and table.stage != "prepared":
        table.seats.append(Seat(person.id, usual_bot(table.seats)))
        even_the_teams(table)


def stand_up(table: SavedTable, person: Person) -> None:
    for seat in table.seats:
        if seat.person == person.id:
            seat.person = None


def even_the_teams(table: SavedTable) -> None:
    while len(table.seats) < SEATS[0] or (table.rules.teams and not suits_teams(len(table.seats))):
        table.seats.append(Seat(bot=usual_bot(table.seats)))


def players_of(table: SavedTable, people: People, home: Home, without: Sequence[Person] = ()) -> list[Player]:
    """Return who would play if the match were dealt now. Bots take the free seats, and those of `without`."""
    players = []
    for seat in table.seats:
        person = people.get(seat.person)
        players.append(
            person.player if person and person not in without else seat.bot or usual_bot(table.seats)
        )
    players = with_faces_left_to_people(players)
    return [
        _as_character(player, portrait, home) if player.bot else player
        for player, portrait in zip(players, portraits_of(players), strict=True)
    ]


def bot_to_take_over(table: SavedTable, players: Sequence[Player], home: Home) -> Player:
    """Return a bot for a seat that a person gives up, as a character that is not at the table yet."""
    worn = set(portraits_of(players))
    character = next((each for each in CAST if each not in worn), CAST[0])
    return _as_character(usual_bot(table.seats), character, home)


def _as_character(bot: Player, portrait: Portrait, home: Home) -> Player:
    return Player(home.bot_names.get(portrait, ""), bot.bot, portrait=portrait)
