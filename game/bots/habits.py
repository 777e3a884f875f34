"""The characters' habits. Each returns the moves that it allows, or an empty list if it does not apply."""

from game.bots.plays import color_after, hits_itself, hurts, leaders, room
from game.cards import Card
from game.moves import Action, Move
from game.rules import WRONG_CHALLENGE
from game.view import View


def hoard_wilds(view: View, moves: list[Move]) -> list[Move]:
    """Keep wilds back, even by drawing, until at most one colored card is left.

    The bot does not draw for this habit when it faces a penalty or is close to being knocked out.
    """
    others = [move for move in moves if not (move.card and move.card.color is None)]
    if any(move.card for move in others):
        return others
    nearly_done = sum(card.color is not None for card in view.hand) <= 1
    in_danger = view.pending or view.rules.near_knockout(len(view.hand))
    return [] if nearly_done or in_danger else others


def never_challenge(view: View, moves: list[Move]) -> list[Move]:
    return [move for move in moves if move.action is not Action.CHALLENGE]


def always_challenge(view: View, moves: list[Move]) -> list[Move]:
    """Challenge whenever possible, unless a wrong challenge would knock the bot out."""
    if view.pending + WRONG_CHALLENGE >= room(view, view.seat):
        return []
    return [move for move in moves if move.action is Action.CHALLENGE]


def spend_action_cards(view: View, moves: list[Move]) -> list[Move]:
    return [move for move in moves if move.card and move.card.color and move.card.number is None]


def bluff(view: View, moves: list[Move]) -> list[Move]:
    return [move for move in moves if move.card and view.would_bluff(move.card)]


def spare_everybody(view: View, moves: list[Move]) -> list[Move]:
    """Avoid the cards that make somebody draw, as long as another card can be played."""
    return _without_plays(moves, [move for move in moves if move.card and hurts(move.card)])


def hit_leader(view: View, moves: list[Move]) -> list[Move]:
    """Save penalties and skips for the rival with the fewest cards."""
    attacks = [move for move in _honest(view, moves) if move.card and _attacks(move.card)]
    aimed = [
        move
        for move in attacks
        if move.card and not hits_itself(view, move) and view.victim(move.card) in leaders(view)
    ]
    return aimed or _without_plays(moves, attacks)


def change_color(view: View, moves: list[Move]) -> list[Move]:
    return [move for move in _honest(view, moves) if move.card and color_after(view, move) is not view.color]


def keep_color(view: View, moves: list[Move]) -> list[Move]:
    return [move for move in moves if move.card and not move.color and color_after(view, move) is view.color]


def _attacks(card: Card) -> bool:
    return hurts(card) or card.effect.skips or card.effect.skips_all


def _honest(view: View, moves: list[Move]) -> list[Move]:
    """Return the moves that are not bluffs, so that only the `bluff` habit leads to one."""
    return [move for move in moves if not (move.card and view.would_bluff(move.card))]


def _without_plays(moves: list[Move], unwanted: list[Move]) -> list[Move]:
    """Return the moves that are not `unwanted`, or an empty list if none of those plays a card."""
    others = [move for move in moves if move not in unwanted]
    return others if any(move.card for move in others) else []
