"""The chosen deals of the Tour's tables: which one a try has, and which one a player gets next."""

from collections.abc import Callable
from contextlib import suppress

from game.errors import GameError
from game.progress.tour.tables import TourTable, table_of
from game.records.record import Record
from game.store import Store


def deal_number(record: Record) -> int | None:
    """Return which of its table's deals a try has, from 1. A try from before deals were chosen has none."""
    table = table_of(record)
    return table.deals.index(record.seed) + 1 if table and record.seed in table.deals else None


def next_deal(store: Store, table: TourTable, is_own: Callable[[Record], bool]) -> int:
    """Return the seed of the deal after the one that a player had last. `is_own` tells their tries."""
    index = store.index()
    for name in index.last_played_first:
        seed = index.entries[name].seed
        if seed in table.deals and index.identity(name).kind == "tour":
            with suppress(GameError):
                if is_own(store.read_match(name)):
                    return table.deals[(table.deals.index(seed) + 1) % len(table.deals)]
    return table.deals[0]
