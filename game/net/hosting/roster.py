"""Who is at a hosted table, and in which seat."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from game.net.hosting.saved import SavedGuest
from game.net.names import clean_name
from game.net.protocol import LONGEST_SILENCE, RefusalError, State
from game.progress.profiles.household import Household
from game.progress.profiles.seating import seated
from game.records.record import Player
from game.rules import SEATS
from game.wording.language import Language, LanguageCode, load_language
from game.wording.names import LONGEST_NAME, numbered
from game.wording.network import RefusalReason, refusal_message

MOST_WATCHERS = 20
#: Seconds without a pulse, after which a stream is taken to lead to a sleeping phone.
_LONGEST_WITHOUT_PULSE = 10.0

#: It is given each state, and None when the stream has to end.
Stream = Callable[[State | None], None]


def refused(language: Language, reason: RefusalReason, **fields: object) -> RefusalError:
    return RefusalError(reason, refusal_message(language, reason).format(**fields))


@dataclass(eq=False)
class Guest:
    """One device, with a seat or only watching."""

    saved: SavedGuest
    stream: Stream | None = None
    #: Seconds since its last request, or since its stream ended.
    silent_for: float = 0
    sends_pulses: bool = False
    ready: bool = False
    #: "new" until its token has been used, and "expected" until it has found a reopened table.
    contact: Literal["new", "expected", "made"] = "new"

    def hear(self) -> None:
        self.silent_for, self.contact = 0, "made"

    @property
    def seat(self) -> int | None:
        return self.saved.seat

    @property
    def language(self) -> Language:
        return load_language(self.saved.language)

    @property
    def present(self) -> bool:
        """A reload, or a script that keeps no stream, does not make a person away."""
        return self.stream is not None or self.silent_for < LONGEST_SILENCE

    @property
    def asleep(self) -> bool:
        return self.stream is not None and self.sends_pulses and self.silent_for > _LONGEST_WITHOUT_PULSE


class Roster:
    def __init__(self, players: Sequence[Player], bots_give_way: bool, household: Household) -> None:
        """With `bots_give_way`, people may take the bots' seats, and the table grows when none is left."""
        #: Who sits in each seat when no guest does.
        self.planned = list(players)
        self.bots_give_way = bots_give_way
        self._household = household
        self.guests: list[Guest] = []
        #: The seats whose people the host has removed. Nobody can take one until it is given back.
        self.removed: set[int] = set()

    def __iter__(self) -> Iterator[Guest]:
        return iter(self.guests.copy())

    def in_seat(self, seat: int) -> Guest | None:
        return next((guest for guest in self.guests if guest.seat == seat), None)

    def with_token(self, token: str) -> Guest | None:
        given = token.encode(errors="replace")
        return next(
            (guest for guest in self.guests if secrets.compare_digest(guest.saved.token.encode(), given)),
            None,
        )

    @property
    def watchers(self) -> list[Guest]:
        return [guest for guest in self.guests if guest.seat is None and not guest.saved.owner]

    @property
    def players(self) -> tuple[Player, ...]:
        players = self.planned.copy()
        for guest in self.guests:
            if guest.seat is not None:
                saved = guest.saved
                players[guest.seat] = Player(saved.name, None, True, saved.portrait, saved.profile)
        return seated(self._household, players)

    @property
    def free_seats(self) -> list[int]:
        """The seats that are meant for a person, and have none."""
        return [
            seat
            for seat, player in enumerate(self.planned)
            if not player.bot and not self.in_seat(seat) and seat not in self.removed
        ]

    def admit(self, name: str, language: LanguageCode, watch: bool, app: bool, owner: bool = False) -> Guest:
        guest = Guest(SavedGuest(secrets.token_hex(16), None, "", language, app, owner))
        if not watch and (lost := self._lost_on_the_way(name)):
            guest.saved.seat, guest.saved.name = lost.seat, lost.saved.name
            self.guests.remove(lost)
        elif not watch:
            self.give_seat(guest, name)
        elif not owner:
            self._make_room_for_watcher(guest.language)
        self.guests.append(guest)
        return guest

    def _lost_on_the_way(self, typed_name: str) -> Guest | None:
        """An earlier join under that name whose token was never used. Its answer did not arrive."""
        name = clean_name(typed_name, LONGEST_NAME).casefold()
        unused = (guest for guest in self.guests if guest.contact == "new" and not guest.present)
        sitting = (guest for guest in unused if guest.seat is not None and not guest.saved.owner)
        return next((guest for guest in sitting if guest.saved.name.casefold() == name), None)

    def give_seat(self, guest: Guest, typed_name: str) -> None:
        name = clean_name(typed_name, LONGEST_NAME)
        if not name:
            raise refused(guest.language, "name")
        seat = self._seat_for(name)
        if seat is None:
            raise refused(guest.language, "full")
        others = [
            player.name for other, player in enumerate(self.players) if other != seat and not player.bot
        ]
        guest.saved.seat, guest.saved.name = seat, numbered([*others, name])[-1]
        if guest.saved.owner:
            # The window's own seat is its current profile's, whatever name was typed for it.
            you = self._household.current_player
            guest.saved.portrait, guest.saved.profile = you.portrait, you.profile

    def _seat_for(self, name: str) -> int | None:
        """A free seat that already has that name, or else the first free one."""
        if free := self.free_seats:
            return min(free, key=lambda seat: self.planned[seat].name.casefold() != name.casefold())
        if not self.bots_give_way:
            return None
        if all(player.own_screen for player in self.players) and len(self.planned) < SEATS[-1]:
            self.planned.append(self.planned[-1])
        return next((seat for seat in range(len(self.planned)) if not self.in_seat(seat)), None)

    def _make_room_for_watcher(self, language: Language) -> None:
        if len(self.watchers) >= MOST_WATCHERS:
            gone = next((guest for guest in self.watchers if not guest.present), None)
            if gone is None:
                raise refused(language, "full")
            self.guests.remove(gone)

    def resize(self, seats: int, bot: Player) -> None:
        """There is never less than a seat for each person. Those whose seats go move up, in their order.

        The bots keep their characters, and their own levels unless `bot` brings a new one.
        """
        sitting = sorted(
            (guest for guest in self.guests if guest.seat is not None), key=lambda guest: guest.seat or 0
        )
        seats = max(seats, len(sitting))
        if sitting and (sitting[-1].seat or 0) >= seats:
            for seat, guest in enumerate(sitting):
                guest.saved.seat = seat
        kept = self.planned[:seats]
        if bot.bot != kept[0].bot:
            kept = [replace(player, bot=bot.bot) for player in kept]
        self.planned = kept + [bot] * (seats - len(kept))

    def settle(self, players: Sequence[Player]) -> None:
        """The match is under way, so from now on a seat stays a person's or a bot's."""
        self.planned, self.bots_give_way = list(players), False

    def restore(self, saved: Sequence[SavedGuest], removed: frozenset[int]) -> None:
        """Entries that do not fit the match's seats are left out."""
        self.removed = set(removed).intersection(self.free_seats)
        for entry in saved:
            if entry.seat is None or entry.seat in self.free_seats:
                if entry.seat is not None:
                    player = self.planned[entry.seat]
                    entry.name, entry.portrait, entry.profile = player.name, player.portrait, player.profile
                self.guests.append(Guest(entry, contact="expected"))
