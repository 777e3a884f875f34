"""The Tour's tables, as their files have them. Texts stay in English until they are shown."""

from functools import cache
from typing import Any, get_args

from msgspec import Struct, toml

import assets
from game.progress.facts import facts_so_far
from game.progress.tour.goals import Goal, GoalProgress, progress
from game.progress.tour.rewards import Place
from game.records.cast import Character
from game.records.lineup import Lineup
from game.records.record import Level, Player, Record
from game.rules import Rules, parse_rules
from game.view import View

PLACES: tuple[Place, ...] = get_args(Place)
#: The player's seat at every table.
YOU = 0


class Opponent(Struct, frozen=True, forbid_unknown_fields=True):
    character: Character
    level: Level


class TourTable(Struct, frozen=True, forbid_unknown_fields=True):
    #: The name under which records and stars are kept.
    id: str
    place: Place
    title: str
    #: The line that explains the rules.
    twist: str
    #: What its host, the first opponent, says on the player's first try.
    greeting: str
    #: Clockwise from the player.
    opponents: tuple[Opponent, ...]
    #: They earn the second and the third star. The first is for winning.
    goals: tuple[Goal, Goal]
    #: As in a record, except that one round decides unless they say otherwise.
    options: dict[str, Any]
    #: The seeds of its chosen deals, the easiest first. `python -m tools.tour` writes them.
    deals: tuple[int, ...] = ()
    #: For each deal, the number of a player in that tool who earns all three stars on it.
    witnesses: tuple[int, ...] = ()

    @property
    def rules(self) -> Rules:
        return parse_rules({"scoring": "one_round"} | self.options)

    @property
    def scenery(self) -> str:
        """Where it is played: in its place, but the last table stands on the mountain top."""
        return "summit" if self.id == tables()[-1].id else self.place

    @property
    def stars(self) -> tuple[str, ...]:
        """The names under which its three stars are kept."""
        return tuple(f"{self.id}/{number}" for number in (1, 2, 3))

    def progress(self, view: View, won: bool | None = None) -> list[GoalProgress]:
        """Return how the View's seat stands with each goal. `won` is None while the match goes on."""
        facts = facts_so_far(view)
        return [progress(goal, facts, won) for goal in self.goals]

    def lineup(self, you: Player) -> Lineup:
        bots = [Player(bot=opponent.level, portrait=opponent.character) for opponent in self.opponents]
        return Lineup((you, *bots), self.rules)


@cache
def tables() -> tuple[TourTable, ...]:
    files = sorted(assets.path("tour").glob("*.toml"))
    return tuple(toml.decode(file.read_bytes(), type=TourTable) for file in files)


def tables_at(place: Place) -> list[TourTable]:
    return [table for table in tables() if table.place == place]


def table_named(table_id: str) -> TourTable | None:
    """Return the table with that id. Every match outside the Tour has the empty id."""
    return next((table for table in tables() if table.id == table_id), None) if table_id else None


def table_of(record: Record) -> TourTable | None:
    """Return a record's table. Only a match of one person against bots, with dealt cards, has one."""
    people = [seat for seat, player in enumerate(record.players) if not player.bot]
    return table_named(record.tour) if people == [YOU] and not (record.over_network or record.start) else None
