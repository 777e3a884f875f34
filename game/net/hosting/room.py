"""A hosted table, from its lobby to the rematch. It has no socket and no clock: it is told what happens."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.events import Event
from game.host import starting
from game.host.session import Session
from game.host.timings import Timings
from game.net.codes import new_code
from game.net.hosting.plan import Plan
from game.net.hosting.play import Play
from game.net.hosting.roster import Guest, Roster, Stream
from game.net.hosting.saved import SavedTable
from game.net.hosting.states import Moment, state_for
from game.net.protocol import Remark, Stage, Timer
from game.records.lineup import Lineup
from game.seeds import fresh_seed
from game.store import Store
from game.store.folder import table_path
from game.wording.network import Reaction, reactions


class Room:
    def __init__(self, store: Store, plan: Plan, timings: Callable[[], Timings]) -> None:
        self.code = plan.table.code or new_code()
        #: The server sets it once it listens.
        self.port = plan.table.port
        self.rules = plan.rules
        self.options = plan.table.options
        self.roster = Roster(
            plan.players, bots_give_way=all(player.bot for player in plan.players), household=plan.household
        )
        #: None in the lobby.
        self.play: Play | None = None
        #: What has to go out to the guests, once the moves that it tells of are saved.
        self.outbox: list[Callable[[], None]] = []
        self.timings = timings
        self._store, self._plan = store, plan
        self._chosen_seed = plan.table.chosen_seed
        #: The seats for which a bot plays until their people are back.
        self._stand_ins: set[int] = set()
        #: The step at which the turn timer began, and for how many seconds it has run.
        self._timed_step, self._waited = 0, 0.0
        #: The `_summary` at the time of the last state.
        self._published: object = None
        self._saved: tuple[Path, SavedTable] | None = None
        if plan.session and plan.table.guests:
            self.roster.restore(plan.table.guests, plan.table.removed)
            self._take_up(plan.session, plan.table.steps_before)

    @property
    def stage(self) -> Stage:
        return self.play.stage if self.play else "lobby"

    @property
    def busy(self) -> bool:
        """Whether something is about to happen by itself."""
        return bool(self.play and self.play.host.busy and self._attended)

    @property
    def _attended(self) -> bool:
        return any(guest.present for guest in self.roster)

    @property
    def saving(self) -> bool:
        return self._store.writer.busy

    def advance(self, seconds: float) -> None:
        for guest in self.roster:
            guest.silent_for += seconds
            if guest.asleep:
                self.end_stream(guest)
        if self.play and self._attended:
            # After a restart, a ring waits for a few seconds until its person has found the table again.
            held = {guest.seat for guest in self.roster if guest.contact == "expected" and guest.present}
            self.play.advance(seconds, held)
            self._waited = (
                self._waited + seconds if self._timer() and self._timed_step == self.play.step else 0
            )
            self._timed_step = self.play.step
        self.follow_up()

    def follow_up(self) -> None:
        """Do what has become due, and tell the guests whatever has changed."""
        timer = self._timer()
        timed_out = timer is not None and timer.seconds_left <= 0
        if self.play is None:
            if not self.roster.bots_give_way and not self.roster.free_seats:
                self.deal()
        elif self.stage == "playing":
            if timed_out:
                self._stand_ins.add(self.play.host.round.turn)
                self._waited = 0
        elif timed_out or (self._active() and all(guest.ready for guest in self._active())):
            self.deal()
        if self.play:
            if (stand_ins := self._stand_ins | self.roster.removed) != self.play.host.stand_ins:
                self.play.host.let_bots_play_for(frozenset(stand_ins))
            self._save(self.play)
        if self._published != self._summary():
            self._publish(())

    def deal(self) -> None:
        """Begin the match, the next round or the rematch, whoever is not ready yet."""
        play, players = self.play, self.roster.players
        if self.stage == "playing" or all(player.bot for player in players):
            return
        for guest in self.roster:
            guest.ready = False
        if play and play.stage == "round_over":
            play.next_round()
        elif play:
            self._chosen_seed = False
            self._take_up(self._new_match(fresh_seed()), play.step)
        elif self._plan.session:
            self._take_up(self._plan.session, self._plan.table.steps_before)
        else:
            self._take_up(self._new_match(fresh_seed() if self._plan.seed is None else self._plan.seed), 0)
        self._publish(None)

    def _new_match(self, seed: int) -> Session:
        return starting.new_match(self._store, Lineup(self.roster.players, self.rules), seed)

    def _take_up(self, session: Session, steps_before: int) -> None:
        self.play = Play(session, self.timings, steps_before, self._moved)
        self.seats_changed()

    def seats_changed(self) -> None:
        """In a match, write the names of those who now sit in the seats into its record."""
        if self.play:
            players = self.roster.players
            self.roster.settle(players)
            if players != self.play.session.players:
                self.play.session.reseat(players)

    def start_stream(self, guest: Guest, stream: Stream) -> None:
        """It takes the place of the guest's old stream, and a person who comes back plays again."""
        self.end_stream(guest)
        guest.hear()
        self.set_stand_in(guest.seat, False)
        self.follow_up()
        guest.stream = stream
        self.tell(guest, None)

    def end_stream(self, guest: Guest) -> None:
        if guest.stream:
            self.outbox.append(partial(guest.stream, None))
            guest.stream = None

    def dismiss(self, guest: Guest) -> None:
        """The guest's token is worth nothing from now on."""
        self.end_stream(guest)
        self.roster.guests.remove(guest)

    def set_stand_in(self, seat: int | None, plays: bool) -> None:
        if seat is not None and self.play and seat in self.play.session.people:
            (self._stand_ins.add if plays else self._stand_ins.discard)(seat)

    def react(self, seat: int, reaction: Reaction) -> None:
        for guest in self.roster:
            self.tell(guest, (), Remark(seat, reaction, reactions(guest.language)[reaction]))

    def tell(
        self,
        guest: Guest,
        events: Sequence[Event] | None,
        remark: Remark | None = None,
        skipped: bool = False,
    ) -> None:
        """Send the guest a state. With None for `events`, it opens a round or a stream."""
        if guest.stream:
            moment = Moment(
                self.roster, self.rules, self.options, self._chosen_seed, self.play, self._timer(), skipped
            )
            self.outbox.append(
                partial(guest.stream, replace(state_for(guest, moment, events), remark=remark))
            )

    def _moved(self, events: Sequence[Event]) -> None:
        self._publish(events, skipped=not events)

    def _publish(self, events: Sequence[Event] | None, skipped: bool = False) -> None:
        self._published = self._summary()
        for guest in self.roster:
            self.tell(guest, events, skipped=skipped)

    def _summary(self) -> object:
        """What the guests have to be told again if it changes with no move."""
        guests = [(guest.seat, guest.present, guest.ready) for guest in self.roster]
        table = guests, self.roster.players, self.roster.free_seats, self.rules, self.options
        if self.play is None:
            return table
        host, session = self.play.host, self.play.session
        rings = [ring.seat for ring in host.rings]
        return table, host.stand_ins, rings, session.kind, session.record.hinted, self._timer() is None

    def _active(self) -> list[Guest]:
        """The people who are here and play for themselves."""
        return [
            guest for guest in self.roster if guest.seat not in (None, *self._stand_ins) and guest.present
        ]

    def _timer(self) -> Timer | None:
        """It runs only while a person who is here has to wait for somebody else."""
        play, length = self.play, self.options.turn_timer
        if not play or not length or play.stage == "match_over":
            return None
        if play.stage == "playing":
            turn = play.host.round.turn
            awaited = turn in play.session.people and turn not in self._stand_ins | self.roster.removed
            runs = awaited and any(guest.seat != turn for guest in self._active())
        else:
            runs = any(guest.ready for guest in self._active())
        waited = self._waited if self._timed_step == play.step else 0
        return Timer(length - waited, length) if runs else None

    def _save(self, play: Play) -> None:
        guests = [replace(guest.saved) for guest in self.roster]
        removed = frozenset(self.roster.removed)
        table = SavedTable(
            self.code, self.port, play.steps_before, self._chosen_seed, self.options, guests, removed
        )
        # The match moves to another file if a second copy of the game plays on with it.
        file = play.session.file
        if file and not file.deleted and (file.path, table) != self._saved:
            self._saved = file.path, table
            self._store.save_private(table, table_path(file.path))

    def close(self) -> None:
        if self.play:
            self.play.host.save_windows()
        for guest in self.roster:
            self.end_stream(guest)
