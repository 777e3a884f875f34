"""Takes a profile to another computer, with its matches, in one zip file.

The long jobs are generators that yield the share of the work that is done, so that a page can show it.
"""

import zlib
from collections.abc import Generator, Sequence
from contextlib import suppress
from datetime import UTC
from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.errors import GameError, RecordError, brief
from game.progress.profiles import ids
from game.progress.profiles.file import Profiles
from game.progress.profiles.honors import Honors
from game.progress.profiles.household import Household, Id, Looks, Profile
from game.progress.tour.stars import real_stars
from game.records.identity import earns
from game.records.record import (
    FORMAT,
    MAX_BYTES,
    NOBODY,
    Record,
    dumps,
    loads,
    parse_json,
    replaying,
    take_format,
)
from game.store import UnreadableError, write_atomically
from game.store.files import export, naming

_STEM, _SUFFIX, _PROFILE = "down-to-one-profile", ".zip", "profile.json"
#: The most that a file may unpack to. Twenty thousand long matches fit in it.
_MOST_BYTES = 200_000_000


class ExportedProfile(Struct, frozen=True, forbid_unknown_fields=True):
    id: Id
    profile: Profile
    honors: Honors
    looks: Looks
    #: How many matches come with it. No checksum covers a zip file's list of contents.
    matches: int
    #: The ids of the profiles that were merged into it. Another computer may know it by one of those.
    former_ids: tuple[Id, ...] = ()

    def __post_init__(self) -> None:
        if not all(ids.is_id(key) and key != NOBODY for key in (self.id, *self.former_ids)):
            raise ValueError("that is not the id of a profile")


class Arrival(Struct, frozen=True):
    """What an import has brought."""

    profile_id: str
    new_matches: int


class Export(Struct, frozen=True):
    """All that an exported file holds, once it has been checked."""

    exported: ExportedProfile
    records: list[Record]

    def namesake(self, household: Household) -> str | None:
        """Return another profile that is here under the same name, and may be the same person."""
        its_ids = (self.exported.id, *self.exported.former_ids)
        is_here = any(household.follow(key) in household.profiles for key in its_ids)
        key = household.find(self.exported.profile.name)
        return key if key in household.profiles and not is_here else None


def exports_in(folders: Sequence[Path]) -> list[Path]:
    """Return the exported profiles that lie in those folders, the newest first."""
    found = {path for folder in folders for path in folder.glob(f"*{_SUFFIX}") if _is_export(path)}
    return sorted(found, key=lambda path: path.stat().st_mtime, reverse=True)


def _is_export(path: Path) -> bool:
    """Know an export by its name, or by its contents if it has been renamed."""
    if not path.is_file():
        return False
    with suppress(BadZipFile, NotImplementedError, OSError, ValueError), ZipFile(path) as archive:
        if any(PurePosixPath(name).name == _PROFILE for name in archive.namelist()):
            return True
    return path.name.startswith(_STEM)


def export_profile(profiles: Profiles, key: str) -> Generator[float, None, Path]:
    """Write a profile and its finished matches to a new file. An unfinished one's cards are secret."""
    store, household = profiles.store, profiles.household
    index, data = store.index(), BytesIO()
    former = tuple(other for other, heir in household.redirects.items() if heir == key)
    profile, honors, looks = household.listed[key], household.honors_of(key), household.looks_of(key)
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for number, name in enumerate(index.as_begun):
            yield number / len(index.as_begun)
            with suppress(GameError):
                record, identity, when = store.read_match(name), index.identity(name), index.played_at(name)
                if not earns(identity.kind) or key not in household.owners(record.everybody, name).values():
                    continue
                for match in replaying(record):  # noqa: B007
                    yield number / len(index.as_begun)
                if match.winners or record.stopped:
                    record = household.record_as_now(record, name)
                    identity = replace(identity, date=when and when.astimezone(UTC))
                    record = replace(record, identity=identity, won_by=match.winners, windows=())
                    archive.writestr(f"matches/{number:06}.json", dumps(record))
        exported = ExportedProfile(key, profile, honors, looks, len(archive.namelist()), former)
        archive.writestr(_PROFILE, msgspec.json.encode({"format": FORMAT} | msgspec.to_builtins(exported)))
    letters = "".join(letter if letter.isalnum() else " " for letter in profile.name[:40])
    return export(data.getvalue(), store.export_folders[0], "-".join([_STEM, *letters.split()]), _SUFFIX)


def import_profile(
    profiles: Profiles, export: Export, same_as: str | None = None
) -> Generator[float, None, Arrival]:
    """Add an exported profile and the matches that it lacks here, or add them to the profile `same_as`."""
    # Another window may have imported a rival of this profile, or have noted this one as absent.
    profiles.reload()
    household = _with_profile(profiles.household, export.exported)
    key, kept = household.follow(export.exported.id), household.follow(same_as or NOBODY)
    if kept in household.profiles and kept != key:
        household, key = household.merged(key, kept), kept
    profiles.change(household)
    new = yield from _missing(profiles, key, export.records)
    # The others who played those matches have not come along, so they get no profile until they do.
    household = profiles.household
    others = {player.profile for record in new for player in record.everybody if not player.bot}
    absent = dict.fromkeys(others - {NOBODY, *household.listed, *household.guest_ids}, NOBODY)
    profiles.change(replace(household, redirects=absent | household.redirects))
    for number, record in enumerate(new):
        write_atomically(profiles.store.new_match_path(), dumps(record))
        yield number / len(new)
    return Arrival(key, len(new))


def _missing(profiles: Profiles, key: str, records: list[Record]) -> Generator[float, None, list[Record]]:
    """Return the profile's matches that it lacks here. A copy that credits only others does not serve."""
    index, owners = profiles.store.index(), profiles.household.owners
    missing = {
        (record.identity.id, record.seed): record
        for record in records
        if record.identity and key in owners(record.everybody).values()
    }
    for name, entry in index.entries.items():
        if (match := (index.identity(name).id, entry.seed)) in missing and entry.over is not False:
            yield 0
            with suppress(GameError):
                if key in owners(profiles.store.read_match(name).everybody, name).values():
                    del missing[match]
    return list(missing.values())


def read_export(path: Path) -> Generator[float, None, Export]:
    """Read and check a whole file, so that a bad one is refused before anything has changed."""
    try:
        if not path.is_file():
            raise RecordError("there is no such file")
        with ZipFile(path) as archive:
            files = {each: PurePosixPath(each.filename) for each in archive.infolist()}
            # A Mac adds hidden files when it packs a folder.
            files = {each: name for each, name in files.items() if name.match("[!.]*.json")}
            first = next((each for each, name in files.items() if name.name == _PROFILE), None)
            if first is None:
                raise RecordError(f"it is not an exported profile, as it has no {_PROFILE}")
            if sum(each.file_size for each in files) > _MOST_BYTES:
                raise RecordError(f"it holds more than the limit of {_MOST_BYTES:,} bytes")
            exported, records = _read_profile(_unpacked(archive, first)), []
            if (found := len(files) - 1) != exported.matches:
                raise RecordError(f"it has {found} matches, but should have {brief(exported.matches)}")
            for number, each in enumerate(each for each in files if each is not first):
                with naming(Path(brief(each.filename))):
                    records.append(record := _checked(loads(_unpacked(archive, each))))
                    for match in replaying(record):  # noqa: B007
                        yield number / len(files)
                    if not (match.winners or record.stopped) or match.winners != record.won_by:
                        raise RecordError("the match does not end as it says")
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError):
        raise RecordError("it is not a whole zip file") from None
    except OSError as error:
        raise UnreadableError(error) from None
    return Export(exported, records)


def _unpacked(archive: ZipFile, member: ZipInfo) -> bytes:
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise RecordError("it is packed in a way that the game does not read")
    with archive.open(member) as file:
        return file.read(MAX_BYTES + 1)


def _read_profile(data: bytes) -> ExportedProfile:
    with naming(Path(_PROFILE)):
        document = parse_json(data)
        take_format(document)
        try:
            return msgspec.convert(document, ExportedProfile)
        except msgspec.ValidationError as error:
            raise RecordError(brief(error)) from None


def _checked(record: Record) -> Record:
    if not (record.identity and all(each.bot or ids.is_id(each.profile) for each in record.everybody)):
        raise RecordError("the match does not say whose it is")
    return record


def _with_profile(household: Household, exported: ExportedProfile) -> Household:
    """Add the profile, or add to it if it is here already under any of its ids."""
    its_ids = (exported.id, *exported.former_ids)
    known = [key for key in dict.fromkeys(map(household.follow, its_ids)) if key in household.profiles]
    key = known[0] if known else exported.id
    redirects = household.redirects | dict.fromkeys(set(its_ids) - set(known), key)
    redirects.pop(key, None)
    household = replace(household, redirects=redirects)
    if not known:
        household = household.with_new(key, exported.profile).with_looks(key, exported.looks)
    for other in known[1:]:
        household = household.merged(other, key)
    household = household.awarded(key, replace(exported.honors, stars=real_stars(exported.honors.stars)))
    # At a computer where nobody has played yet, the newcomer is the one who plays.
    return household if known or household.current in household.profiles else household.switched_to(key)
