"""Which stored matches have been counted for honors, and what each of them earned."""

from contextlib import suppress

from msgspec import Struct

from game import __version__
from game.errors import GameError
from game.records.identity import counts
from game.records.record import Player, replay
from game.stats.honors import honors_of
from game.store import Store
from game.store.honors import Honors
from game.store.index import NOT_ON_DISK, Stamp

#: Raise the number when a record comes to earn something else.
_VERSION = f"{__version__}/4"


class Earnings(Struct, frozen=True, array_like=True):
    players: tuple[Player, ...] = ()
    #: By profile id.
    honors: dict[str, Honors] = {}


class _Cache(Struct):
    version: str
    entries: dict[str, tuple[Stamp, Earnings]]


class Tally:
    """Every launch goes through all the matches again, so that lost honors come back.

    A cache makes that quick: only a record that has changed is replayed.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        cache = store.read_cache(_Cache, store.honors_cache)
        self._known = cache.entries if cache and cache.version == _VERSION else {}
        self._counted: dict[str, Stamp] = {}
        #: The file names of the matches that are still to be counted, the last played first.
        #: In that order, a profile that has been lost comes back under its latest name.
        self.waiting: list[str] = []
        #: How many matches have been replayed since the cache was saved.
        self.unsaved = 0

    def look(self) -> None:
        """Find the matches that are new or have changed."""
        self._index = index = self._store.index()
        self.waiting = [
            name for name in index.last_played_first if self._counted.get(name) != index.entries[name].stamp
        ]

    def count(self, name: str) -> Earnings:
        """`name` is one of `waiting`. A record that cannot be replayed earns nothing."""
        self.waiting.remove(name)
        stamp, identity = self._index.entries[name].stamp, self._index.identity(name)
        if stamp != NOT_ON_DISK:
            self._counted[name] = stamp
        if not counts(identity.kind):
            return Earnings()
        if name in self._known and self._known[name][0] == stamp != NOT_ON_DISK:
            return self._known[name][1]
        with suppress(GameError):
            record = self._store.read_match(name)
            earnings = Earnings(record.players, honors_of(record, replay(record), identity))
            self._known[name] = stamp, earnings
            self.unsaved += 1
            return earnings
        return Earnings()

    def save(self) -> None:
        """The cache keeps nothing of a match that was gone at the last `look`."""
        self._known = {name: entry for name, entry in self._known.items() if name in self._index.entries}
        if self._known:
            self._store.save_cache(_Cache(_VERSION, dict(self._known)), self._store.honors_cache)
        self.unsaved = 0
