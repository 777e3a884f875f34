"""The profiles of the people who play at this computer, and what each of them has earned."""

from collections.abc import Sequence
from typing import Annotated, Literal
from unicodedata import normalize

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.records.cast import PORTRAITS, Character, Portrait
from game.records.record import MAX_NAME, Player, portraits_of
from game.records.rewards import Reward, opened_by
from game.store.honors import Honors, merge_honors
from game.store.merging import Merger, merge_entries
from game.store.profile_ids import NAMELESS, NOBODY, ids_for, people_names, profile_ids
from game.store.versioned import Versioned
from game.wording.names import numbered

Name = Annotated[str, Meta(max_length=MAX_NAME)]


class Profile(Struct, frozen=True, omit_defaults=True):
    name: Name = ""
    portrait: Portrait | None = None


class Looks(Struct, frozen=True, omit_defaults=True):
    """What a profile has chosen among the things that stars open. An empty name means the usual one."""

    back: str = ""
    cloth: str = ""


class Household(Versioned, frozen=True):
    format: Literal[2] = 2
    #: Both are by the profile's id, which stays the same when the profile is renamed.
    profiles: dict[str, Profile] = field(default_factory=dict)
    honors: dict[str, Honors] = field(default_factory=dict)
    looks: dict[str, Looks] = field(default_factory=dict)
    #: Whose Tour and deal of the day the menu opens.
    current: str = NAMELESS
    #: The names that have been given to bots.
    bot_names: dict[Character, Name] = field(default_factory=dict)
    #: Ids that records may hold, but that have no profile of their own. Each leads to the profile
    #: that had the record's name when the record was first counted, or to `NOBODY` once it is removed.
    redirects: dict[str, str] = field(default_factory=dict)

    @property
    def format_needed(self) -> int:
        return self.format

    @property
    def listed(self) -> dict[str, Profile]:
        """Every profile by its id. The current one is among them even if it has never been stored."""
        return self.profiles | {self.current: self.profiles.get(self.current, Profile())}

    @property
    def current_player(self) -> Player:
        return self.player(self.current)

    @property
    def current_honors(self) -> Honors:
        return self.honors_of(self.current)

    def player(self, profile_id: str) -> Player:
        profile = self.profiles.get(profile_id, Profile())
        return Player(profile.name, portrait=profile.portrait, profile=profile_id)

    def looks_of(self, profile_id: str) -> Looks:
        """A choice that the profile's stars have not opened is left out."""
        chosen = self.looks.get(profile_id, Looks())
        opened = {(reward.kind, reward.name) for reward in opened_by(len(self.honors_of(profile_id).stars))}
        return Looks(
            chosen.back if ("back", chosen.back) in opened else "",
            chosen.cloth if ("cloth", chosen.cloth) in opened else "",
        )

    def honors_of(self, profile_id: str) -> Honors:
        return self.honors.get(profile_id, Honors())

    def find(self, name: str) -> str | None:
        """The id of the profile with that name, whatever its case."""
        wanted = _folded(name)
        return next((key for key, profile in self.listed.items() if _folded(profile.name) == wanted), None)

    def id_for(self, name: str) -> str:
        """The id of the profile with that name, or the one that it will get when it is made."""
        unused = (
            key for key in ids_for(name.strip()) if key not in self.listed and key not in self.redirects
        )
        return self.find(name) or next(unused)

    def owners(self, players: Sequence[Player]) -> dict[int, str]:
        """The profile that a record's match is credited to, for each seat that has one."""
        ids = {seat: self.redirects.get(key, key) for seat, key in profile_ids(players).items()}
        return {seat: key for seat, key in ids.items() if key != NOBODY}

    def seated(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """The players of a new match: people with the profiles of their names, and bots with their names."""
        found = list(players)
        plain = [replace(player, profile="") for player in players]
        bots = {player.portrait for player in players if player.bot}
        for seat, name in people_names(players).items():
            # Restarting an old match must not bring back a profile that has been removed.
            if self.redirects.get(players[seat].profile) == NOBODY:
                continue
            usual = profile_ids(plain)[seat]
            key = self.id_for(name) if name or usual == NAMELESS else usual
            # A bot that was chosen for its character has to keep it.
            portrait = self.player(key).portrait
            found[seat] = replace(
                players[seat],
                portrait=players[seat].portrait or (None if portrait in bots else portrait),
                profile=key if key != usual or players[seat].profile else "",
            )
        names: dict[Portrait, str] = dict(self.bot_names.items())
        return tuple(
            replace(player, name=player.name or names.get(portrait, "")) if player.bot else player
            for player, portrait in zip(found, portraits_of(found), strict=True)
        )

    def as_named_now(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """A record's players, with the new name of anybody who has been renamed since."""
        found = list(players)
        for seat, key in self.owners(players).items():
            name = self.player(key).name
            if name and _folded(name) != _folded(people_names(players)[seat]):
                found[seat] = replace(players[seat], name=name, profile=key)
        return tuple(found)

    def with_profile(self, name: str) -> "Household":
        """Make a profile of that name, unless there is one. `find` then gives its id."""
        return self if self.find(name) else self._with(self.id_for(name), Profile(name.strip()))

    def renamed(self, profile_id: str, name: str) -> "Household":
        if self.find(name) not in (None, profile_id):
            raise ValueError(f"another profile is called {name!r}")
        return self._with(profile_id, replace(self.listed[profile_id], name=name.strip()))

    def with_portrait(self, profile_id: str, portrait: Portrait) -> "Household":
        return self._with(profile_id, replace(self.listed[profile_id], portrait=portrait))

    def wearing(self, profile_id: str, reward: Reward) -> "Household":
        """The profile puts a portrait, a card back or a cloth to use."""
        if reward.kind == "portrait":
            return self.with_portrait(profile_id, PORTRAITS[PORTRAITS.index(reward.name)])
        looks = replace(self.looks.get(profile_id, Looks()), **{reward.kind: reward.name})
        return self.with_looks(profile_id, looks)

    def with_looks(self, profile_id: str, looks: Looks) -> "Household":
        return replace(self, looks=self.looks | {profile_id: looks})

    def with_bot_name(self, character: Character, name: str) -> "Household":
        """An empty name gives the bot its own again."""
        names = self.bot_names | {character: name.strip()}
        return replace(self, bot_names={bot: name for bot, name in names.items() if name})

    def switched_to(self, profile_id: str) -> "Household":
        return replace(self, current=profile_id)

    def without(self, profile_id: str) -> "Household":
        """Its matches are credited to nobody from now on, so that they do not bring it back."""
        gone = {key: NOBODY for key, owner in self.redirects.items() if owner == profile_id}
        rest = replace(
            self,
            profiles={key: profile for key, profile in self.profiles.items() if key != profile_id},
            honors={key: honors for key, honors in self.honors.items() if key != profile_id},
            looks={key: looks for key, looks in self.looks.items() if key != profile_id},
            redirects=self.redirects | gone | {profile_id: NOBODY},
        )
        if self.current != profile_id:
            return rest
        return rest.switched_to(next(iter(rest.profiles), None) or rest._nameless())

    def founded_on(self, lineup: Sequence[Player]) -> "Household":
        """The people in a stored lineup get profiles, and the first of them is the current one."""
        owners, names = self.owners(lineup), people_names(lineup)
        first = min(names)
        if names[first] and first in owners:
            profile = Profile(names[first][:MAX_NAME], lineup[first].portrait)
            return self._with(owners[first], profile).switched_to(owners[first]).adopting(lineup)
        return self.adopting(lineup) if any(names.values()) else self

    def adopting(self, players: Sequence[Player]) -> "Household":
        """Give a profile to each of a record's people who has none yet."""
        household = self
        for seat, key in self.owners(players).items():
            name, known = people_names(players)[seat], household.listed.get(key)
            owner = household.find(name)
            if known and (known.name or key.startswith(NAMELESS) or owner):
                household = household._with(key, known)
            elif owner and (name or key.startswith(NAMELESS)):
                household = replace(household, redirects=household.redirects | {key: owner})
            elif name or key.startswith(NAMELESS):
                # A profile that is known gets here if its name was damaged.
                portrait = known.portrait if known else players[seat].portrait
                household = household._with(key, Profile(name[:MAX_NAME], portrait))
        return household

    def awarded(self, earned: dict[str, Honors]) -> "Household":
        honors = dict(self.honors)
        for key, new in earned.items():
            if (owner := self.redirects.get(key, key)) != NOBODY and new != Honors():
                honors[owner] = honors.get(owner, Honors()) | new
        return replace(self, honors=honors)

    def mended(self) -> "Household":
        """Settle what an edit of the file, or two running games, may have left at odds."""
        kept = {key: profile for key, profile in self.profiles.items() if key not in ("", NOBODY)}
        names = numbered([" ".join(profile.name.split()) for profile in kept.values()])
        household = replace(
            self,
            profiles={key: replace(kept[key], name=name) for key, name in zip(kept, names, strict=True)},
            honors={
                key: honors for key, honors in self.honors.items() if key in kept or key not in self.redirects
            },
            redirects={key: owner for key, owner in self.redirects.items() if key not in kept},
        )
        if self.current in kept or (self.current.startswith(NAMELESS) and self.current not in self.redirects):
            return household
        return household.switched_to(next(iter(kept), None) or household._nameless())

    def _nameless(self) -> str:
        """An id for somebody with no name that no removed profile has had."""
        return next(key for key in ids_for("") if key not in self.redirects)

    def _with(self, profile_id: str, profile: Profile) -> "Household":
        return replace(self, profiles=self.profiles | {profile_id: profile})


def _folded(name: str) -> str:
    return normalize("NFC", " ".join(name.split()).casefold())


def _merge_profiles(
    base: dict[str, Profile], ours: dict[str, Profile], theirs: dict[str, Profile]
) -> dict[str, Profile]:
    """A profile that we have only just made from the records must not undo what they know about it."""
    return merge_entries(base, ours, theirs) | {
        key: profile
        for key, profile in theirs.items()
        if key not in base
        and profile.name
        and not (key in ours and ours[key].portrait and not profile.portrait)
    }


#: The fields in which two running copies of the game keep each other's changes.
MERGERS: dict[str, Merger] = {
    "profiles": _merge_profiles,
    "honors": merge_honors,
    "looks": merge_entries,
    "bot_names": merge_entries,
    "redirects": merge_entries,
}
