"""A hosted table, for a whole evening. It has no socket, thread, clock or folder: it is told what happens."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.events import Event
from game.host.session import Session
from game.host.timings import Timings
from game.net.hosting import seats
from game.net.hosting.evening import note_result
from game.net.hosting.people import People
from game.net.hosting.play import Play
from game.net.hosting.saved import Device, Home, Person, SavedTable, Storage
from game.net.protocol import LONGEST_SILENCE, PULSE_GAP, Answer, Done, RefusalError, Stage
from game.records.lineup import Lineup
from game.records.record import MAX_MOVES, HandoverReason, Player
from game.seeds import fresh_seed
from game.wording.names import folded_name
from game.wording.network import Announcement, Reaction

#: Seconds without a pulse, after which a stream is taken to lead to a sleeping phone.
_LONGEST_WITHOUT_PULSE = 2 * PULSE_GAP
#: The share of the turn timer that is left for somebody who comes back before the bot has ended their turn.
_LAST_CHANCE = 0.25
#: A table closes after so many matches, as each of them adds to what it has to save.
_MOST_MATCHES = 2000


class HostedTable:
    def __init__(
        self,
        saved: SavedTable,
        storage: Storage,
        timings: Callable[[], Timings],
        home: Home,
        session: Session | None = None,
        seed: int | None = None,
        most_moves: int = MAX_MOVES,
    ) -> None:
        """`session` is the match that the saved table is at, or is prepared for. `seed` is for its first.

        A match is finished on its scores once it has `most_moves`, or as many rounds as a record may have.
        """
        self.saved, self.storage, self.timings, self.home = saved, storage, timings, home
        self.people = People(saved, home)
        #: None in the lobby.
        self.play: Play | None = None
        #: The ids of those who are ready for the next deal.
        self.ready: set[int] = set()
        #: What everybody has been told since the host started, each with the name that it is about.
        self.announcements: list[tuple[Announcement, str]] = []
        #: What has to go out to the guests, once the moves that it tells of are saved.
        self.outbox: list[Callable[[], None]] = []
        #: It is given the events of each move, no events after skipped moves, and None after a deal.
        self.on_cards: Callable[[Sequence[Event] | None], None] = lambda events: None
        #: It is called whenever anything else may have changed.
        self.on_change: Callable[[], None] = lambda: None
        #: The reactions that have yet to go out, each with its seat.
        self.reactions: list[tuple[int, Reaction]] = []
        #: The seconds that have passed, and whether the host is about to stop with the table still open.
        self.clock, self.stopping = 0.0, False
        self._seed, self._most_moves = seed, most_moves
        saved.chosen_seed &= seed is not None or saved.stage != "lobby"
        self._prepared = session if saved.stage == "prepared" else None
        #: The turn that the timer is for, and the seconds for which somebody has waited for it.
        self._timed_turn: object = None
        self._waited = 0.0
        #: How often the timer has run out in that turn.
        self._times_run_out = 0
        if session and saved.stage == "match":
            self._take_up(session)
        self.follow_up()

    @property
    def stage(self) -> Stage:
        return self.play.stage if self.play else "lobby"

    @property
    def under_way(self) -> bool:
        return self.stage in ("playing", "round_over")

    @property
    def quiet_for(self) -> float:
        """The seconds in which nothing will happen by itself."""
        timer = self.seconds_left
        times = [math.inf if timer is None else timer]
        if self.play and self._runs:
            times.append(self.play.quiet_for)
        for device in self.people.devices:
            if device.stream and device.sends_pulses:
                times.append(_LONGEST_WITHOUT_PULSE - device.silent_for)
            elif not device.stream and device.silent_for < LONGEST_SILENCE:
                times.append(LONGEST_SILENCE - device.silent_for)
        return min(times)

    @property
    def _runs(self) -> bool:
        stopped = self.saved.paused or self.saved.closed
        return self.under_way and not stopped and self.people.count_here > 0

    def seat_of(self, person: Person) -> int | None:
        return self.play.seat_of(person.id) if self.play else seats.seat_of(self.saved, person)

    def is_in_match(self, person: Person) -> bool:
        """Check whether a person has a seat in the present match, or had one earlier in it."""
        return bool(self.play and any(one.person == person.id for one in self.play.session.record.everybody))

    def has_played(self, person: Person) -> bool:
        return self.is_in_match(person) or any(person.id in result.people for result in self.saved.results)

    def allows_hints(self, person: Person) -> bool:
        return self.saved.options.hints or "hints" in person.help

    def answer(self, answer: Answer, result: Done | RefusalError) -> None:
        self.outbox.append(partial(answer, result))

    def announce(self, what: Announcement, person: Person) -> None:
        self.announcements.append((what, person.name))

    def advance(self, seconds: float) -> None:
        """Let time pass. Then call `follow_up`, unless it was under `quiet_for` and the outbox is empty."""
        self.clock += seconds
        for device in self.people.devices:
            device.silent_for += seconds
            if device.sends_pulses and device.silent_for > _LONGEST_WITHOUT_PULSE:
                self.end_stream(device)
        if (play := self.play) and self._runs:
            self._waited += seconds * self._somebody_waits(play)
            # After a restart, a ring waits for a few seconds until its person has found the table again.
            playing = self.people.playing_here if play.host.round.exposed else []
            play.advance(
                seconds, {play.seat_of(one.id) for one in playing if not self.people.is_surely_here(one)}
            )

    def end_stream(self, device: Device) -> None:
        if device.stream:
            self.outbox.append(partial(device.stream, None))
            device.stream = None

    def follow_up(self) -> None:
        """Do whatever has become due, and save the table. Call it after every change."""
        saved = self.saved
        self.people.settle_owner()
        self._grant_unanswerable_claims()
        for device in saved.devices:
            if device.status != "active":
                self.end_stream(device)
        if self.play:
            self._follow_match(self.play)
        else:
            self._fill_seats()
        if not (saved.paused or saved.closed) and self._is_time_to_deal():
            self.deal()
        self.storage.save(saved, self.play.session if self.play else self._prepared)
        self.on_change()

    def _follow_match(self, play: Play) -> None:
        for answer, result in play.judge_moves(self.saved.paused or self.saved.closed):
            self.answer(answer, result)
        if play.has_outgrown(self._most_moves):
            play.host.end_early()
        self._note_result()
        if (turn := (play.turn, play.stage)) != self._timed_turn:
            self._timed_turn, self._waited, self._times_run_out = turn, 0, 0
        if play.stage == "playing" and self.seconds_left == 0:
            play.set_stand_in(play.host.round.turn, True)
            self._waited = self.saved.options.turn_timer * (1 - _LAST_CHANCE)
            self._times_run_out += 1

    def touch(self, person: Person) -> None:
        """Stop the bot that stands in for a person, unless they have had their last chance at this turn."""
        play, seat = self.play, self.seat_of(person)
        if play and self.under_way and seat is not None:
            is_too_late = self._times_run_out > 1 and seat == play.host.round.turn
            if not is_too_late:
                play.set_stand_in(seat, False)

    def _note_result(self) -> None:
        if self.play and self.play.session.over and not self.saved.has_result:
            note_result(self.saved, self.play.session)
            self.saved.closed |= len(self.saved.results) >= _MOST_MATCHES

    def _moved(self, events: list[Event]) -> None:
        self._note_result()
        self.on_cards(events)

    @property
    def seconds_left(self) -> float | None:
        """What the timer shows. It is None while the timer does not run."""
        length, play = self.saved.options.turn_timer, self.play
        if not (length and play and self._runs and self._somebody_waits(play)):
            return None
        waited = self._waited if (play.turn, play.stage) == self._timed_turn else 0
        return max(0, length - waited)

    def _somebody_waits(self, play: Play) -> bool:
        """Check whether a person who is here has to wait for another."""
        if play.stage != "playing":
            others = (person for person in self.people if person.id in self.ready)
        else:
            seat = play.host.round.turn
            awaited = play.session.players[seat]
            if awaited.bot or seat in play.stand_ins or "no_timer" in awaited.help:
                return False
            others = (person for person in self.people if person.id != awaited.person)
        return any(
            self._plays(one) and self.people.is_here(one) and play.seat_of(one.id) not in play.stand_ins
            for one in others
        )

    def _plays(self, person: Person) -> bool:
        """Check whether a person wants to play, or has asked to watch and still has their seat."""
        return person.wants_to_play or (self.under_way and self.seat_of(person) is not None)

    @property
    def _players_here(self) -> list[Person]:
        return [person for person in self.people if self._plays(person) and self.people.is_here(person)]

    @property
    def awaited(self) -> list[Person]:
        """Those who have to be ready before the next round or the rematch is dealt."""
        if self.stage in ("lobby", "playing"):
            return []
        here = self._players_here
        standing_in = self.play.stand_ins if self.play and self.under_way else ()
        seated = [person for person in here if self.seat_of(person) not in (None, *standing_in)]
        unseated = [person for person in here if self.seat_of(person) is None and not person.benched]
        return [person for person in seated if not person.watch] or unseated or seated

    def _is_time_to_deal(self) -> bool:
        if self.stage == "lobby":
            # Only a table that was opened with seats for people deals by itself.
            meant = [seat for seat in self.saved.seats if seat.bot is None]
            taken = bool(meant) and all(seat.person is not None for seat in meant)
            seated = (person for person in self.people if self.seat_of(person) is not None)
            return taken and all(map(self.people.is_surely_here, seated))
        if self.stage == "playing":
            return False
        awaited = self.awaited
        return self.seconds_left == 0 or bool(awaited and all(person.id in self.ready for person in awaited))

    def _away_from_seats(self) -> list[Person]:
        seated = (person for person in self.people if seats.seat_of(self.saved, person) is not None)
        return [person for person in seated if not self.people.is_here(person)]

    @property
    def can_deal(self) -> bool:
        here = self.people.playing_here
        if self.stage == "lobby":
            return any(self.seat_of(person) is not None for person in here)
        return self.stage == "round_over" or (self.stage == "match_over" and bool(here))

    def deal(self) -> None:
        """Begin the match, the next round or the rematch, whoever is not ready yet."""
        self.ready.clear()
        self.saved.paused = False
        if self.play and self.play.stage == "round_over":
            self._change_seats_between_rounds(self.play)
            self.play.next_round()
        else:
            self._begin_match()
        self.on_cards(None)

    def _begin_match(self) -> None:
        saved, is_rematch = self.saved, self.play is not None
        if is_rematch:
            self.go_to_lobby()
        # Somebody who is away in the lobby keeps their seat for the next round, and a bot plays until then.
        players = seats.players_of(
            saved, self.people, self.home, () if is_rematch else self._away_from_seats()
        )
        bot = seats.usual_bot(saved.seats)
        for seat in saved.seats:
            seat.bot, seat.name = seat.bot or bot, ""
        seed, self._seed = self._seed, None
        prepared, self._prepared = self._prepared, None
        saved.stage, saved.has_result = "match", bool(prepared and prepared.over)
        if prepared is None:
            lineup = Lineup(tuple(players), saved.rules)
            self._take_up(self.storage.new_match(lineup, fresh_seed() if seed is None else seed))
            return
        play = self._play(prepared)
        for number, before in enumerate(prepared.players):
            if not before.bot:
                self._give_prepared_seat(play, number, players[number])

    def _give_prepared_seat(self, play: Play, seat: int, player: Player) -> None:
        """Seat a player in a match that was already there. Under its own name, a seat keeps its credit."""
        before, person = play.session.players[seat], self.people.get(player.person)
        if person and (not before.name or folded_name(before.name) == folded_name(person.name)):
            person.profile = before.profile or person.profile
            person.help, person.head_start = (
                person.help or before.help,
                person.head_start or before.head_start,
            )
            play.update_player(seat, person.player)
        else:
            play.hand_over(seat, player)

    def _play(self, session: Session) -> Play:
        self.play = Play(session, self.timings, self.saved.steps_before, self._moved)
        return self.play

    def _take_up(self, session: Session) -> None:
        """Go on with a match. If a crash has left it at odds with the saved table, the table is believed."""
        play = self._play(session)
        for seat in session.people if self.under_way else ():
            if person := self.people.get(session.players[seat].person):
                play.update_player(seat, person.player)
            else:
                self._give_to_bot(play, seat, "away")
        if session.record.conceded_by or (self.under_way and not session.people):
            self._abandon(play, 0)

    def _give_to_bot(self, play: Play, seat: int, reason: HandoverReason) -> None:
        play.hand_over(seat, seats.bot_to_take_over(self.saved, play.session.players, self.home), reason)

    def _change_seats_between_rounds(self, play: Play) -> None:
        self._seat_the_waiting(play)
        for person in self.people:
            # A match needs a person, so the last one plays on.
            if (
                person.watch
                and (seat := play.seat_of(person.id)) is not None
                and len(play.session.people) > 1
            ):
                self._give_to_bot(play, seat, "away")
                self.announce("gave_up_seat", person)
        self._seat_the_waiting(play)

    def _seat_the_waiting(self, play: Play) -> None:
        for person in self.waiting:
            if (seat := self.next_seat_for(person)) is not None:
                self.give_seat(play, person, seat)

    @property
    def waiting(self) -> list[Person]:
        """Those who are here, want to play and have no seat, in the order in which they came."""
        unseated = (one for one in self.people.playing_here if self.seat_of(one) is None and not one.benched)
        return list(filter(self.people.is_surely_here, unseated))

    def next_seat_for(self, person: Person) -> int | None:
        """Return the bot's seat that a waiting person gets in the next round, if there is one for them."""
        if not (self.play and self.under_way) or person not in (waiting := self.waiting):
            return None
        planned = [seat.person for seat in self.saved.seats]
        bots = [seat for seat, player in enumerate(self.play.session.players) if player.bot]
        own = {planned[seat]: seat for seat in bots if any(one.id == planned[seat] for one in waiting)}
        others = sorted(set(bots) - set(own.values()), key=lambda seat: (planned[seat] is not None, seat))
        given = own | dict(zip((one.id for one in waiting if one.id not in own), others, strict=False))
        return given.get(person.id)

    def give_seat(self, play: Play, person: Person, seat: int) -> None:
        """Put a person in a bot's seat, for this match and the next."""
        person.watch = person.benched = False
        seats.stand_up(self.saved, person)
        self.saved.seats[seat].person = person.id
        play.hand_over(seat, person.player)
        self.announce("took_seat", person)

    def go_to_lobby(self) -> None:
        """Leave a match that is over, and seat everybody who has been waiting."""
        saved = self.saved
        self._note_result()
        if self.play:
            self._follow_match(self.play)
            saved.steps_before = self.play.step
        self.play, saved.stage, saved.paused, saved.chosen_seed = None, "lobby", False, False
        self.ready.clear()
        for person in self.people:
            person.benched = False
        self._fill_seats()

    def _fill_seats(self) -> None:
        """Seat those in the lobby who want to play. Somebody who is here comes before anybody who is away."""
        for person in self.waiting:
            seats.sit_down(self.saved, person)
            if (
                self.seat_of(person) is None
                and self.saved.stage == "lobby"
                and (away := self._away_from_seats())
            ):
                seats.stand_up(self.saved, max(away, key=self.people.away_for))
                seats.sit_down(self.saved, person)

    def person_changed(self, person: Person) -> None:
        """Have the seats follow a person's new name, portrait, help or wish to play."""
        if not person.wants_to_play:
            seats.stand_up(self.saved, person)
        if self.play and self.under_way and (seat := self.play.seat_of(person.id)) is not None:
            self.play.update_player(seat, person.player)
            if person.wants_to_play:
                self.saved.seats[seat].person = person.id

    def dismiss(self, person: Person, reason: HandoverReason) -> None:
        """Take a person away from the table for good. A bot takes their seat at once."""
        play, seat = self.play, self.seat_of(person)
        self.people.remove(person)
        person.removed = reason == "removed"
        seats.stand_up(self.saved, person)
        if play and seat is not None and self.under_way:
            self._give_to_bot(play, seat, reason)
            self.announce("left" if reason == "left" else "removed", person)
            if not play.session.people:
                self._abandon(play, seat)
        elif play and self.under_way and self.is_in_match(person):
            play.note_going(person.id, reason)
        for claimant in self.people:
            if claimant.claims == person.id:
                self.deny_claim(claimant)

    def _abandon(self, play: Play, seat: int) -> None:
        """End a match whose last person has gone, as bots do not play on by themselves."""
        play.host.concede(seat)
        self.go_to_lobby()

    def make_claim(self, newcomer: Person, claimed: Person) -> None:
        """Note that a newcomer says that they are somebody else, on another device."""
        newcomer.claims = claimed.id
        if self._needs_no_answer(newcomer):
            self.grant_claim(newcomer)

    def _needs_no_answer(self, claimant: Person) -> bool:
        """Check whether a claim is on somebody away, and nobody else belongs here or little is at stake."""
        people, claimed = self.people, self.people.get(claimant.claims)
        # Somebody who has asked to watch still belongs here for as long as they hold cards.
        others = any(one.window or (self._plays(one) and one is not claimed) for one in people)
        at_stake = self.under_way or claimed is people.owner
        return people.is_claim_for_owner(claimant) and not (others and at_stake)

    def _grant_unanswerable_claims(self) -> None:
        """Let no claimant wait for an answer that a new claim would not need, while nobody can give it."""
        people = self.people
        for one in people:
            waits = one.claims is not None and people.is_surely_here(one) and not people.acting_owner
            if waits and not self.saved.closed and self._needs_no_answer(one):
                self.grant_claim(one)
                people.settle_owner()

    def grant_claim(self, claimant: Person) -> None:
        claimed = self.people.get(claimant.claims)
        assert claimed
        self.people.grant_claim(claimant, claimed)
        self.announce("new_device", claimed)

    def deny_claim(self, claimant: Person) -> None:
        """Make the claimant a new person, unless the table is locked against new people."""
        claimant.claims = None
        if self.saved.options.locked:
            self.dismiss(claimant, "removed")

    def undo_claim(self, device: Device) -> None:
        """Give a device that has moved its person back, unless it has joined again since."""
        if self.people.has_newer_token(device):
            return
        if newcomer := self.people.undo_claim(device):
            self.deny_claim(newcomer)
        if person := self.people.get(device.person):
            self.announce("old_device", person)

    def stop(self) -> None:
        """Save, tell everybody, and end every stream. Unless the table is closed, it can be opened again."""
        if self.play:
            self.play.host.save_windows()
        self.stopping = True
        self.on_change()
        for device in self.people.devices:
            self.end_stream(device)
        self.storage.close()
