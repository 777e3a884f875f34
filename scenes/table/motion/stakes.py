"""Whether a round is likely to decide the match. It is judged from the scores alone."""

from game.host.updates import Update

#: A score within this share of the target is near it, however little the rounds have brought so far.
_NEAR = 0.15


def seats_near_target(update: Update) -> frozenset[int]:
    """The seats that one more round like the earlier ones could take to the target."""
    rules, scores, played = update.view.rules, update.view.scores, update.round_number - 1
    if rules.single_round or not played:
        return frozenset()
    # Where the winner scores, one side takes all the points of a round. Otherwise each takes its own.
    total = max(scores) if rules.scoring == "lowest" else sum(scores) / len(rules.side(0, len(scores)))
    reach = max(total / played, rules.target * _NEAR)
    return frozenset(seat for seat, score in enumerate(scores) if score and score + reach >= rules.target)
