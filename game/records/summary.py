"""A position as `replay` prints it."""

from game.cards import notation
from game.round import Round


def summary(round: Round) -> dict[str, object]:
    return {
        "turn": round.turn,
        "direction": round.direction,
        "top": str(round.top),
        "color": round.color,
        "hands": [notation(hand) for hand in round.hands],
        "pending": round.pending,
        "exposed": sorted(round.exposed),
        "winner": round.winner,
        "points": round.points,
        "legal": [str(move) for move in round.legal_moves()],
    }
