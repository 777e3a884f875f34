"""A position as `replay` prints it."""

from game.cards import notation
from game.position import side_name
from game.round import Round


def summary(round: Round) -> dict[str, object]:
    position: dict[str, object] = {
        "turn": round.turn,
        "direction": round.direction,
        "top": str(round.top),
        "color": round.color,
        "hands": [notation(hand) for hand in round.hands],
        "pending": round.pending,
        "exposed": sorted(round.exposed),
        "out": list(round.out),
        "winner": round.winner,
        "points": round.points,
        "legal": [str(move) for move in round.legal_moves()],
    }
    if backs := round.piles.backs:
        position |= {"side": side_name(round.night), "backs": [notation(hand) for hand in backs.hands]}
    return position
