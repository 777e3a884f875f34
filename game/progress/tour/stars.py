"""Which stars a match earns, and where a player's stars let them go."""

from collections.abc import Iterable, Set

from game.progress.facts import Facts
from game.progress.tour.goals import GoalState, progress
from game.progress.tour.rewards import Place
from game.progress.tour.tables import PLACES, TourTable, tables, tables_at

#: The stars of one place that open the next. Goals count as well as wins, so bad cards stop nobody for long.
STARS_TO_GO_ON = 4


def stars_earned(table: TourTable, facts: Facts, won: bool) -> frozenset[str]:
    """Return the stars that a finished try has earned."""
    met = [won, *(progress(goal, facts, won).state is GoalState.MET for goal in table.goals)]
    return frozenset(star for star, earned in zip(table.stars, met, strict=True) if earned)


def real_stars(written: Iterable[str]) -> frozenset[str]:
    """Return those of a file's stars that the Tour has, so that a slip of the pen makes no new one."""
    stars = frozenset(star.strip().lower() for star in written)
    return stars and stars.intersection(star for table in tables() for star in table.stars)


def stars_at(place: Place, stars: Set[str]) -> int:
    return sum(star in stars for table in tables_at(place) for star in table.stars)


def place_before(place: Place) -> Place | None:
    index = PLACES.index(place)
    return PLACES[index - 1] if index else None


def stars_missing(place: Place, stars: Set[str]) -> int:
    """Return how many more stars of the place before are needed, or 0 for a place that is open."""
    before = place_before(place)
    return max(0, STARS_TO_GO_ON - stars_at(before, stars)) if before else 0


def next_table(stars: Set[str], after: TourTable | None = None) -> TourTable | None:
    """Return the next open table that has not been won, or else the next with a star left.

    While some are not won, the search begins at the furthest that has given a star, so that a lost table does
    not call the player back for ever. With `after`, it begins at the next table, and passes over `after`.
    """
    order = list(tables())
    if after:
        index = order.index(after)
        order = order[index + 1 :] + order[:index]
    elif not all(table.stars[0] in stars for table in order):
        index = max((index for index, table in enumerate(order) if stars & {*table.stars}), default=0)
        order = order[index:] + order[:index]
    unfinished = [
        table for table in order if not stars_missing(table.place, stars) and not stars >= {*table.stars}
    ]
    return min(unfinished, key=lambda table: table.stars[0] in stars, default=None)
