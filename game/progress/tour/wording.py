"""What is said of the Tour: its places, its goals, and what its stars open."""

from game.progress.tour.goals import CHECKS, Demand, Goal, GoalProgress, GoalState
from game.progress.tour.rewards import Reward
from game.progress.tour.tables import TourTable
from game.records.cast import PORTRAITS
from game.wording.language import Language
from game.wording.names import character_name


def place_title(language: Language, place: str) -> str:
    _ = language.gettext
    return {
        "garden": _("The Garden"),
        "harbor": _("The Harbor"),
        "bazaar": _("The Bazaar"),
        "observatory": _("The Observatory"),
        "volcano": _("The Volcano"),
        "summit": _("The Summit"),
    }[place]


def table_title(language: Language, table: TourTable) -> str:
    """Return its name outside the Tour's own screens, as in the history."""
    _ = language.gettext
    return _("The Tour: {title}").format(title=language.gettext(table.title))


def reward_title(language: Language, reward: Reward) -> str:
    _ = language.gettext
    if reward.kind == "portrait":
        portrait = next(portrait for portrait in PORTRAITS if portrait == reward.name)
        return _("Portrait: {name}").format(name=character_name(language, portrait))
    title = _("Card back: {name}") if reward.kind == "back" else _("Table: {name}")
    return title.format(name=place_title(language, reward.name))


def count_stars(language: Language, count: int) -> str:
    ngettext = language.ngettext
    return ngettext("{count} star", "{count} stars", count).format(count=count)


def needs_stars(language: Language, count: int) -> str:
    ngettext = language.ngettext
    return ngettext("Needs {count} Tour star", "Needs {count} Tour stars", count).format(count=count)


def describe_reward(language: Language, reward: Reward) -> str:
    _ = language.gettext
    return {
        "back": _("Put it on the cards in your matches."),
        "cloth": _("Play any match here, with its own music."),
        "portrait": _("Wear it at any table."),
    }[reward.kind]


def stars_to_go(language: Language, count: int) -> str:
    ngettext = language.ngettext
    return ngettext("{count} star to go", "{count} stars to go", count).format(count=count)


def describe_goal(language: Language, goal: Goal) -> str:
    _, count = language.gettext, goal.count
    return {
        "catch": _("Catch a missed call"),
        "challenge": _("Win a challenge"),
        "trap": _("Have an honest +4 challenged"),
        "bluff": _("Bluff with a +4"),
        "stack": _("Stack on {count} penalties") if count > 1 else _("Stack on a penalty"),
        "deflect": _("Deflect a penalty"),
        "jump": _("Jump in once"),
        "swap": _("Trade hands with a 7"),
        "flip": _("Play a Flip"),
        "at_once": _("Play {count} cards at once"),
        "actions": _("Play {count} colored action cards"),
        "colors": _("Change color {count} times without a wild"),
        "run": _("Play {count} cards with no draw between"),
        "hit": _("Make the others take {count} cards"),
        "knock_out": _("Knock somebody out"),
        "go_out": _("Empty your own hand"),
        "wild_finish": _("Go out on a wild"),
        "comeback": _("Win after holding {count} cards"),
        "no_penalty": _("Win without taking a penalty"),
        "few_draws": _("Win with at most {count} draws"),
    }[goal.kind].format(count=count)


def count_so_far(language: Language, progress: GoalProgress) -> str:
    """Return a count such as "2 of 5", or nothing for a goal that has nothing to count."""
    _ = language.gettext
    goal = progress.goal
    is_limit = CHECKS[goal.kind].demand is Demand.LIMIT
    if goal.count <= (0 if is_limit else 1):
        return ""
    measured = progress.measured if is_limit else min(progress.measured, goal.count)
    return _("{done} of {all}").format(done=measured, all=goal.count)


def describe_state(language: Language, progress: GoalProgress) -> str:
    _ = language.gettext
    words = {GoalState.MET: _("Done"), GoalState.MISSED: _("Missed")}
    return words.get(progress.state) or count_so_far(language, progress)
