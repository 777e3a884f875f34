"""The result of a match in words, the same for the window, speech, the page and the history."""

from typing import NamedTuple

from game.rules import Rules
from game.scores import MatchEnd, RoundScore
from game.wording.language import Language
from game.wording.names import count_points


class ResultWords(NamedTuple):
    #: What the order goes by.
    caption: str
    #: What stands beside each seat, by seat.
    seats: tuple[str, ...]


def describe_result(language: Language, end: MatchEnd) -> ResultWords:
    _ = language.gettext
    texts = {
        "score": _("Scored {points}") if end.ranking == "hands" else "{points}",
        "left": _("Team: {points} left") if len(end.winners) > 1 else _("{points} left"),
        "went_out": _("Went out"),
        "partner": _("Winning team"),
        "last_in": _("Still had cards") if end.ranking == "going_out" else _("Last one in"),
        "knocked_out": _("Knocked out"),
    }
    seats = tuple(
        texts[finish].format(points=count_points(language, figure))
        for finish, figure in zip(end.finishes, end.figures, strict=True)
    )
    return ResultWords(_caption(language, end), seats)


def _caption(language: Language, end: MatchEnd) -> str:
    _ = language.gettext
    if end.ranking != "hands":
        return {
            "highest": _("The more points, the higher the place"),
            "lowest": _("The fewer points, the higher the place"),
            "going_out": _("The sooner you went out, the higher your place"),
        }[end.ranking]
    if len(end.winners) > 1:
        return _("After the winners comes the team with the fewest points left")
    if "knocked_out" not in end.finishes:
        return _("After the winner comes whoever has the fewest points left")
    if "left" in end.finishes:
        return _("After the winner: fewest points left, then who stayed in longest")
    return _("The longer you stayed in, the higher your place")


def tie_note(language: Language, score: RoundScore, rules: Rules) -> str:
    """Say why the match goes on although a score has reached the target. It is empty otherwise."""
    _ = language.gettext
    if score.match_end or max(score.after) < rules.target:
        return ""
    return _("The lowest scores are tied, so there is another round")
