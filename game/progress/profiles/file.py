"""`profiles.json`: reading it whatever state it is in, and sharing it with another running game."""

from contextlib import suppress
from functools import partial
from itertools import chain
from random import Random

from msgspec.structs import replace

from game.host import starting
from game.host.session import Session
from game.progress.profiles import ids
from game.progress.profiles.honors import Honors
from game.progress.profiles.household import Household, Looks, Profile
from game.progress.profiles.seating import seated
from game.progress.tour.deals import next_deal
from game.progress.tour.stars import real_stars
from game.progress.tour.tables import YOU, TourTable, table_of
from game.records.identity import Kind, earns, fresh_id
from game.records.lineup import Lineup
from game.records.record import NOBODY, Record
from game.store import Store, StoredFile
from game.store.stored_file import merge_changes


class Profiles:
    """Holds the household as this game has it now, saves every change, and seats its people at matches."""

    def __init__(self, store: Store) -> None:
        self.store = store
        settle = partial(_settled, store, _new_home(store))
        self._file = StoredFile(store.profiles, Household, store.writer, store.news, _merge, settle)
        self.household = self._file.read()

    def change(self, household: Household) -> None:
        if household != self.household:
            self.household = household
            self._file.save(household)

    def reload(self) -> None:
        """Take in what another running game has saved, unless this one has changes that the file lacks."""
        if self.store.writer.wait() and self._file.saved == self.household:
            current, self.household = self.household.current, self._file.read()
            self.change(self.household.switched_to(current).with_someone_current())

    def secure_honors(self) -> None:
        """Wait until the file has all that has been earned. Raises `OSError` or `GameError` if it cannot."""
        if self._file.saved.honors != self.household.honors:
            self._file.save_now(self.household)

    def new_match(self, lineup: Lineup, seed: int) -> Session:
        """Begin a match that counts for the lineup's people. Any who have no profile get one."""
        return starting.new_match(self.store, self._seated(lineup), seed)

    def new_try(self, table: TourTable, profile: str, same_as: Record | None = None) -> Session:
        """Begin a try at a table of the Tour, on the profile's next deal or on the deal of `same_as`."""
        if same_as and same_as.seed in table.deals:
            seed = same_as.seed
        else:
            seed = next_deal(self.store, table, lambda record: self._tried_by(record) == profile)
        lineup = table.lineup(self.household.player(profile))
        return starting.new_try(self.store, self._seated(lineup), seed, table.id)

    def restart(self, conceded: Record, kind: Kind) -> Session:
        """Start a match again. A try at the Tour keeps its chosen deal, and still earns stars."""
        if earns(kind) and (table := table_of(conceded)) and (profile := self._tried_by(conceded)):
            return self.new_try(table, profile, conceded)
        return starting.restart(self.store, conceded, kind)

    def _tried_by(self, record: Record) -> str | None:
        return self.household.owners(record.players).get(YOU)

    def _seated(self, lineup: Lineup) -> Lineup:
        players = seated(self.household, lineup.players)
        self.change(self.household.credited(players))
        return replace(lineup, players=players)

    def read_match(self, name: str) -> Record:
        """Return a stored match with its people as they are now."""
        record = self.store.read_match(name)
        kind = (record.identity or self.store.index().identity(name)).kind
        return self.household.record_as_now(record, name, earns(kind))

    def resume(self, name: str) -> Session:
        return starting.resume(self.store, name, self.read_match(name))


def _new_home(store: Store) -> str:
    """Return a `home` for a folder that has none.

    Two windows that upgrade a folder at once must come to the same, and its copy on another computer to
    another. So it is made from how an old file lies on this disk.
    """
    for path in chain([store.profiles], store.matches.glob("*.json")):
        with suppress(OSError):
            status = path.stat()
            return fresh_id(Random(ascii((str(path), status.st_ino, status.st_ctime_ns))))
    return fresh_id()


def _settled(store: Store, fresh_home: str, found: Household, last_good: Household) -> Household:
    """Return the household that a file stands for, in the newest format and with nothing lost."""
    # Until somebody has played here, the folder may still be filled with the files of an older version.
    known = last_good if last_good.profiles or not found.home else found
    home = known.home or fresh_home
    in_file = _with_ids(found, home)
    household = _including(in_file, last_good)
    if not found.home:
        household = _without_stand_ins(household, in_file)
    old_matches = known.old_matches | (found.old_matches if found.home == home else frozenset())
    if not household.profiles or not all(map(ids.is_id, found.profiles)):
        old_matches |= frozenset(store.stamps())
    return _mended(replace(household, home=home, old_matches=old_matches))


def _with_ids(household: Household, home: str) -> Household:
    """Migrate from format 2, in which a profile's id was a label that every computer used."""

    def own(key: str) -> str:
        return key if ids.is_id(key) else ids.id_from(home, key or ids.FIRST_PLAYER)

    return replace(
        household,
        profiles={own(key): profile for key, profile in household.profiles.items()},
        honors={own(key): honors for key, honors in household.honors.items()},
        looks={own(key): looks for key, looks in household.looks.items()},
        current=household.current and own(household.current),
        redirects={own(key): own(heir) for key, heir in household.redirects.items()},
    )


def _including(found: Household, last_good: Household) -> Household:
    """Add what the file has lost since its last good copy. A removal is no loss, as it leaves a redirect."""
    profiles = last_good.profiles | {
        key: Profile(each.name or before.name, each.portrait or before.portrait)
        for key, each in found.profiles.items()
        for before in [last_good.profiles.get(key, each)]
    }
    heirs = {NOBODY, *profiles, *found.redirects}
    return replace(
        found,
        profiles=profiles,
        honors=_joined(found.honors, last_good.honors),
        looks=last_good.looks | found.looks,
        current=found.current or last_good.current,
        bot_names=found.bot_names if found.home else last_good.bot_names | found.bot_names,
        redirects={key: heir for key, heir in last_good.redirects.items() if key not in found.profiles}
        | {key: heir for key, heir in found.redirects.items() if heir in heirs},
    )


def _without_stand_ins(household: Household, in_file: Household) -> Household:
    """Merge the profiles that were made from the matches, while an old file was damaged, into its own."""
    for key, profile in household.profiles.items():
        own = in_file.find(profile.name) if profile.name and key not in in_file.profiles else None
        if own in in_file.profiles and own:
            household = household.merged(key, own)
    return household


def _joined(first: dict[str, Honors], second: dict[str, Honors]) -> dict[str, Honors]:
    return {key: first.get(key, Honors()) | second.get(key, Honors()) for key in first | second}


def _mended(found: Household) -> Household:
    """Settle what an edit of the file, or two running games, may have left at odds."""
    household = replace(found, profiles={}, honors={}, redirects=_straightened(found.redirects))
    # The current profile is added first, as it has the first claim to its name and to the usual portrait.
    for key in sorted(found.profiles, key=lambda key: key != found.current):
        if key != NOBODY and key not in household.redirects:
            name, portrait = " ".join(found.profiles[key].name.split()), found.profiles[key].portrait
            household = household.with_new(key, Profile(name, portrait))
    for key, honors in found.honors.items():
        household = household.awarded(key, replace(honors, stars=real_stars(honors.stars)))
    return replace(
        household,
        profiles={key: household.profiles[key] for key in found.profiles if key in household.profiles},
        looks={key: looks for key, looks in found.looks.items() if key not in household.redirects},
    ).with_someone_current()


def _straightened(redirects: dict[str, str]) -> dict[str, str]:
    """Make each redirect lead to its end in one step, and drop one that would close a circle."""
    straight: dict[str, str] = {}
    for key, heir in redirects.items():
        if (end := straight.get(heir, heir)) != key != NOBODY:
            straight = {other: end if to == key else to for other, to in straight.items()} | {key: end}
    return straight


def _merge(base: Household, ours: Household, theirs: Household) -> Household:
    """Keep two running games' changes, down to a single field of a profile."""
    # A profile that both have only just made from the records keeps what the other game has done to it.
    both = {key: base.listed.get(key, ours.profiles[key]) for key in ours.profiles.keys() & theirs.profiles}
    base = replace(base, profiles=base.profiles | both, looks=dict.fromkeys(ours.looks, Looks()) | base.looks)
    theirs = replace(theirs, looks=dict.fromkeys(ours.looks, Looks()) | theirs.looks)
    merged = merge_changes(base, ours, theirs)
    # Nothing is dropped here. What has been removed or merged has a redirect, which `_mended` follows.
    profiles = theirs.profiles | ours.profiles | merged.profiles
    return _mended(replace(merged, profiles=profiles, honors=_joined(theirs.honors, ours.honors)))
