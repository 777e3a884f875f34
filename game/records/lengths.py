"""How long a match is, as one choice among three, and the rules that each deck comes with."""

from typing import Literal, get_args

from game.rules import PRESETS, DeckName, Rules

Length = Literal["one_round", "short", "full"]
LENGTHS: tuple[Length, ...] = get_args(Length)


def usual_preset(deck: DeckName) -> str:
    return next(name for name, rules in PRESETS.items() if rules.deck == deck)


def usual_rules(deck: DeckName) -> Rules:
    return PRESETS[usual_preset(deck)]


def target_for(deck: DeckName, length: Length) -> int:
    full = usual_rules(deck).target
    return full * 2 // 5 if length == "short" else full


def length_of(rules: Rules) -> Length | None:
    """Return the length that the rules give, or None for a target of the player's own."""
    if rules.single_round:
        return "one_round"
    return next((length for length in LENGTHS[1:] if rules.target == target_for(rules.deck, length)), None)


def with_length(rules: Rules, length: Length) -> Rules:
    """Return the rules for a match of that length. The way of scoring stays if it can."""
    scoring = rules.scoring
    if rules.single_round != (length == "one_round"):
        scoring = "winner" if rules.single_round else "one_round"
    return rules.changed(scoring=scoring, target=target_for(rules.deck, length))
