"""How a past match is described."""

from datetime import datetime

from game.rules import Rules
from game.stats.digest import Digest
from game.tour.tables import table_named
from game.wording.levels import describe_level
from game.wording.matches import hints_note, kind_note
from game.wording.names import describe_placing, player_names
from game.wording.options import preset_of, rules_title, value_name
from game.wording.tour import table_title
from scenes.ui.settings import Settings
from scenes.ui.translation import _, language, ngettext


def date(when: datetime | None) -> str:
    if when is None:
        return ""
    day = _("{year}-{month}-{day}").format(year=when.year, month=f"{when:%m}", day=f"{when:%d}")
    return _("{date} at {time}").format(date=day, time=f"{when:%H:%M}")


def result(match: Digest) -> str:
    names = player_names(language(), match.players)
    if match.conceded_by:
        return _("Given up by: {names}").format(names=_(", ").join(names[seat] for seat in match.conceded_by))
    if not match.winners:
        return _("Unfinished, in round {number}").format(number=match.rounds)
    winners = _(", ").join(names[seat] for seat in match.winners)
    return ngettext("Winner: {names}", "Winners: {names}", len(match.winners)).format(names=winners)


def players(match: Digest) -> str:
    return _(", ").join(player_names(language(), match.players))


def scores(match: Digest) -> str:
    named = [
        _("{name} ({level})").format(name=name, level=describe_level(language(), player.bot).title)
        if player.bot
        else name
        for name, player in zip(player_names(language(), match.players), match.players, strict=True)
    ]
    results = [describe_placing(language(), place) for place in match.places] or list(map(str, match.scores))
    return " · ".join(f"{name}: {result}" for name, result in zip(named, results, strict=True))


def rules(match: Digest, settings: Settings) -> str:
    if table := table_named(match.tour):
        return " · ".join(
            filter(None, (table_title(language(), table), hints_note(language(), match.hinted)))
        )
    parts = [rules_title(language(), match.rules, settings.name_of(match.rules))]
    # A preset's name tells its deck, but a name for house rules does not.
    if match.rules.deck != Rules().deck and not preset_of(match.rules):
        parts.append(value_name(language(), "deck", match.rules.deck))
    if match.rules.teams:
        parts.append(_("Teams"))
    parts += [kind_note(language(), match.identity.kind), hints_note(language(), match.hinted)]
    return " · ".join(filter(None, parts))


def seed(match: Digest) -> str:
    """Whoever knows the seed knows every hand, so it is shown only once the match is over."""
    if not match.over or match.seed is None:
        return ""
    return _("Seed {seed}").format(seed=match.seed).replace(" ", "\N{NO-BREAK SPACE}")


def percent(share: float) -> str:
    return _("{value}%").format(value=round(100 * share))


def count_matches(count: int) -> str:
    return ngettext("{count} match", "{count} matches", count).format(count=count)
