"""What a table is opened for: a new match, or one that is already there."""

from dataclasses import dataclass, field

from game.errors import RecordError
from game.host.session import Session
from game.net.hosting.saved import Options, SavedTable
from game.progress.profiles.household import Household
from game.records.lineup import at_own_screens
from game.records.record import Player
from game.rules import Rules
from game.store import Store
from game.store.folder import table_path


@dataclass
class Plan:
    #: If all of them are bots, people may take any seat, and the host says when play begins.
    players: tuple[Player, ...]
    rules: Rules
    #: None stands for a fresh seed.
    seed: int | None = None
    session: Session | None = None
    table: SavedTable = field(default_factory=SavedTable)
    #: The hosting computer's profiles, to which the guests are credited.
    household: Household = field(default_factory=Household)


def new_plan(players: tuple[Player, ...], rules: Rules, seed: int | None, options: Options) -> Plan:
    table = SavedTable(chosen_seed=seed is not None, options=options)
    return Plan(at_own_screens(players), rules, seed, table=table)


def plan_for(store: Store, session: Session, options: Options) -> Plan:
    """If the match has been hosted before, its table keeps its code, port, options and guests."""
    if session.record.stopped:
        raise RecordError("that match was conceded, or ended early")
    saved = session.file and store.read_private(SavedTable, table_path(session.file.path))
    table = saved or SavedTable(chosen_seed=session.kind != "counted", options=options)
    return Plan(at_own_screens(session.players), session.match.rules, session=session, table=table)
