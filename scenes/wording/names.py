"""What players, cards and colors are called."""

from collections.abc import Sequence

from game.cards import Card, Color, Rank
from game.records.record import Player
from scenes.ui.graphemes import shortened
from scenes.ui.scripts import isolated, plain
from scenes.ui.text import printable
from scenes.ui.translation import _, ngettext

LONGEST_NAME = 20


def seat_name(seat: int) -> str:
    """The character whose portrait that seat has."""
    names = (
        _("Sprout"),
        _("Mina"),
        _("Bruno"),
        _("Lek"),
        _("Dara"),
        _("Otto"),
        _("Pim"),
        _("Kian"),
        _("Suki"),
        _("Noor"),
    )
    return names[seat]


def player_names(players: Sequence[Player]) -> list[str]:
    several = sum(not player.bot for player in players) > 1
    return [
        isolated(shortened(plain(printable(player.name)).strip(), LONGEST_NAME))
        or (seat_name(seat) if player.bot or several else _("You"))
        for seat, player in enumerate(players)
    ]


def no_font_warning() -> str:
    return _("This computer has no font for some of these letters, so they show as boxes.")


def color_title(color: Color) -> str:
    return {Color.RED: _("Red"), Color.YELLOW: _("Yellow"), Color.GREEN: _("Green"), Color.BLUE: _("Blue")}[
        color
    ]


def color_name(color: Color) -> str:
    """As it stands inside a sentence."""
    return color_title(color).lower()


def rank_name(rank: Rank) -> str:
    names = {
        Rank.SKIP: _("Skip"),
        Rank.REVERSE: _("Reverse"),
        Rank.DRAW_TWO: _("+2"),
        Rank.WILD: _("Wild"),
        Rank.WILD_FOUR: _("Wild +4"),
    }
    return names.get(rank, rank.value)


def card_name(card: Card) -> str:
    if card.color is None:
        return rank_name(card.rank)
    return _("{color} {rank}").format(color=color_name(card.color), rank=rank_name(card.rank))


def count_cards(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def count_points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)
