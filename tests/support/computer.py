"""A data folder with its profiles and its history, as a launch opens them, but with no window."""

from collections.abc import Generator
from pathlib import Path
from typing import Self, TypeVar

from game.progress.history import History
from game.progress.profiles.file import Profiles
from game.progress.profiles.honors import Honors
from game.progress.profiles.household import Household
from game.progress.profiles.seating import seated
from game.progress.statistics import Statistics
from game.progress.summary import Summary, summarize
from game.progress.tour.tables import tables
from game.records.identity import Identity
from game.records.lineup import Lineup
from game.records.record import Player, Record, replay
from game.rules import Rules
from game.store import Store
from tests.support.random_play import play_out

Result = TypeVar("Result")
COUNTED = Identity("a", "counted", begun=1)
QUICK = Rules(scoring="one_round", hand_size=3)


def summary_of(record: Record, identity: Identity = COUNTED) -> Summary:
    return summarize(record, replay(record), identity)


def finish(job: Generator[float, None, Result]) -> Result:
    try:
        while True:
            next(job)
    except StopIteration as end:
        return end.value  # type: ignore[no-any-return]


class Computer:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._launch()

    def _launch(self) -> None:
        self.store = Store(self.folder)
        self.store.export_folders = [self.folder.with_name("Documents")]
        self.profiles = Profiles(self.store)
        self.history = History(self.store, self.profiles)
        self.catch_up()

    def relaunch(self) -> Self:
        assert self.store.close()
        self._launch()
        return self

    def catch_up(self) -> None:
        self.store.writer.wait()
        self.history.look()
        while self.history.waiting:
            self.history.catch_up(1)
        self.store.writer.wait()

    @property
    def household(self) -> Household:
        return self.profiles.household

    def change(self, household: Household) -> None:
        self.profiles.change(household)
        self.store.writer.wait()

    def id_of(self, name: str) -> str:
        key = self.household.find(name)
        assert key, name
        return key

    @property
    def names(self) -> list[str]:
        return sorted(profile.name for profile in self.household.listed.values())

    def honors(self, name: str) -> Honors:
        return self.household.honors_of(self.id_of(name))

    def statistics(self, name: str) -> Statistics:
        return self.history.statistics().get(self.id_of(name), Statistics())

    def play(self, seed: int, *names: str) -> None:
        """Play a match of one round at random, with a bot in the last seat."""
        players = (*map(Player, names), Player(bot="easy"))
        session = self.profiles.new_match(Lineup(players, QUICK), seed)
        play_out(session.match.round)
        session.save()
        self.catch_up()

    def win_a_star(self, name: str = "") -> None:
        """Have the profile with that name try the Tour's first table until it wins."""
        table = tables()[0]
        self.change(self.household.credited(seated(self.household, [Player(name)])))
        for _ in table.deals:
            session = self.profiles.new_try(table, self.id_of(name))
            play_out(session.match.round)
            session.save()
            if session.match.winners == (0,):
                break
        self.catch_up()
        assert table.stars[0] in self.honors(name).stars
