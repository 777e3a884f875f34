"""The people at one table, who come and go at random, and the judging of all that they were sent."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations, groupby, pairwise
from random import Random

import aiohttp

from game.moves import SHOUTS
from game.net.protocol import PersonState, State
from game.records.record import Record
from tests.support.referee import check_cards, check_credit, check_seats, positions, require
from tools.stress.network.guest import Guest

_MOST_GUESTS = 6
#: Seconds after which no repeat of a guest's join can still be on its way.
_SETTLED = 3.0
HAPPENINGS = (
    "arrivals",
    "drops",
    "changes of device",
    "undone claims",
    "renames",
    "changes of mind",
    "hands given",
    "pauses",
    "leavers",
    "removals",
)


class Party:
    def __init__(
        self, web: aiohttp.ClientSession, address: str, code: str, rng: Random, counts: Counter[str]
    ) -> None:
        self.guests: list[Guest] = []
        self.tasks: list[asyncio.Task[None]] = []
        self._web, self._address, self._code, self._rng, self._counts = web, address, code, rng, counts
        self._removed: set[int] = set()
        self._deals_after = -1

    async def set_up_camera(self, host_address: Callable[[], str]) -> None:
        """Let in a watcher who is spared the faulty network, and so misses only what a kill takes."""
        self._camera = Guest(self._web, host_address, Random(self._rng.random()))
        await self._camera.join(self._code, "", watch=True, app=False)
        self.tasks.append(asyncio.create_task(self._camera.listen()))
        while not self._camera.state:
            await asyncio.sleep(0.01)

    @property
    def now(self) -> State:
        assert self._camera.state
        return self._camera.state

    def allow_a_deal(self) -> None:
        self._deals_after = self.now.evening.matches
        for guest in self.guests:
            guest.deals_after = self._deals_after

    async def arrive(self, name: str = "", claims: int | None = None) -> None:
        guest = Guest(self._web, lambda: self._address, Random(self._rng.random()))
        guest.claims, guest.deals_after = claims, self._deals_after
        self.guests.append(guest)
        await guest.join(self._code, name or f"Guest {len(self.guests)}", claim=claims is not None)
        self.tasks += map(asyncio.create_task, (guest.listen(), guest.play()))

    async def as_owner(self, do: str, **fields: object) -> bool:
        """Have whoever is offered a request make it. Say whether it is known to have been granted."""
        for _ in range(5):
            for guest in self.guests:
                offered = guest.is_awake and not guest.refused and guest.state and do in guest.state.powers
                if offered and await guest.post("owner", do=do, **fields):
                    return True
            await asyncio.sleep(0.05)
        return False

    async def stir(self) -> None:
        """Make one thing happen, if it can just now."""
        rng, people = self._rng, {one.id: one for one in self.now.people if one.name}
        settled = [
            (guest, people[guest.state.me])
            for guest in self.guests
            if guest.state and guest.state.me in people.keys() - self._removed and not guest.refused
            if guest.is_awake and time.monotonic() - guest.joined_at > _SETTLED
        ]
        playing = [one for one in people.values() if not one.watch and one.claims is None]
        what = rng.choice(HAPPENINGS) if playing else "arrivals"
        if what == "arrivals" and (len(people) < _MOST_GUESTS or not playing):
            await self.arrive()
            self._counts[what] += 1
        elif what == "undone claims":
            for guest in [guest for guest in self.guests if guest.refused == "moved"][-1:]:
                self._counts[what] += await guest.post("back")
        elif settled:
            self._counts[what] += await self._befall(what, *rng.choice(settled))

    async def _befall(self, what: str, guest: Guest, person: PersonState) -> bool:
        rng = self._rng
        match what:
            case "drops":
                guest.sleep(rng.choice((1, 7)))
                return True
            case "changes of device" if person.claims is None:
                # With the old phone asleep, the owner is asked.
                guest.sleep(rng.choice((0, 10)))
                await self.arrive(person.name, claims=person.id)
                return True
            case "renames":
                return await guest.post("me", name=f"Renamed {rng.randrange(10**6)}")
            case "changes of mind":
                return await guest.post("me", watch=not person.watch)
            case "hands given":
                hands = [(one.id, seat) for one in self.now.people for seat in one.hands]
                return bool(hands) and await self.as_owner("seat", person=hands[0][0], seat=hands[0][1])
            case "pauses":
                return await self.as_owner("pause")
            case "leavers":
                return await guest.post("leave", for_good=True)
            case "removals" if person.id != self.now.owner:
                # They stay among the removed if no answer comes, so that nobody both leaves and is removed.
                self._removed.add(person.id)
                return await self.as_owner("remove", person=person.id)
        return False

    def judge(self, records: Sequence[Record]) -> None:
        """Compare all that the devices were sent, and every granted move, with the records."""
        camera = self._camera
        states = [state for guest in (camera, *self.guests) for state in guest.states]
        for state in states:
            check_seats(state)
        check_cards(records, states)
        made = {
            (step - 1, str(move))
            for step, *_, move in positions(records)
            if move and move.action not in SHOUTS
        }
        for guest in (camera, *self.guests):
            steps = [state.step for state in guest.states]
            require(steps == sorted(steps), f"a guest's steps went back: {steps}")
            require(len(set(guest.made)) == len(guest.made), "a move was granted twice")
            require(made.issuperset(guest.made), f"granted moves were lost: {set(guest.made) - made}")
        self._judge_devices()
        streams = [stream for stream in camera.streams if stream]
        if all(_hides_nothing(one[-1], other[0]) for one, other in pairwise(streams)):
            check_credit(records, camera.states, self._removed)
            self._counts["credited tables"] += 1
        self._counts.update(moves=len(made), states=len(states))

    def _judge_devices(self) -> None:
        """Check that a device is one person, or the one whom it has claimed, and never beside another."""
        everybody = {person.id for state in self._camera.states for person in state.people}
        require(len(everybody) <= 1 + len(self.guests), "a repeated join made a second person")
        spans = []
        for guest in self.guests:
            own = {state.me for state in guest.states} - {guest.claims}
            require(len(own) <= 1, f"one device was the people {own}")
            for stream in guest.streams:
                for person, run in groupby(stream, key=lambda state: state.me):
                    steps = [state.step for state in run]
                    spans.append((person, guest, steps[0], steps[-1]))
        for (person, guest, first, last), (same, other, begins, ends) in combinations(spans, 2):
            at_once = person == same and guest is not other and first < ends and begins < last
            require(not at_once, f"person {person} had two devices at step {max(first, begins)}")


def _hides_nothing(before: State, after: State) -> bool:
    """Check that it is plain who made the moves that a kill kept from the camera."""
    seats = [[(seat.person, seat.stand_in) for seat in state.seats] for state in (before, after)]
    same_match = (before.stage, before.deal) == (after.stage, after.deal)
    return before.step == after.step or (same_match and seats[0] == seats[1])
