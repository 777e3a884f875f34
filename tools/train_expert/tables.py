"""The tables at which the expert practises."""

from collections.abc import Callable
from random import Random

from game.rules import PRESETS, Rules, suits_teams
from tools.rlcard_agent import RULES

#: Picks the rules, and a letter per seat: the Learner, RLCard's Agent, or the Normal bot.
Tables = Callable[[Random], tuple[Rules, str]]

_CLASSIC_PRESETS = [rules for rules in PRESETS.values() if rules.deck == Rules().deck]
_HOUSE_RULES = Rules(same_number=True, finish_on="number", deflect=True)
_SEATS = (2, 2, 2, 2, 3, 4, 4, 4, 6)


def classic_table(mix: tuple[float, float], rng: Random) -> tuple[Rules, str]:
    """`mix` has the share of rounds against one agent, and the share against one or three."""
    throw = rng.random()
    if throw < mix[1]:
        return RULES, "LA" if throw < mix[0] else "LAAA"
    rules, seats = rng.choice(_CLASSIC_PRESETS), rng.choice(_SEATS)
    if rng.random() < 0.25:
        switches = ("voluntary_draw", "force_play", "draw_to_match", "seven_zero", "skip_finish")
        rules = rules.changed(teams=seats in (4, 6), **{switch: rng.random() < 0.4 for switch in switches})
    return rules, _letters(rng, seats)


def variant_table(rng: Random) -> tuple[Rules, str]:
    # Ruthless is the least like the classic game, so it gets the most practice.
    (rules,) = rng.choices((PRESETS["day_night"], PRESETS["ruthless"], _HOUSE_RULES), (3, 6, 1))
    if rng.random() < 0.85:
        return rules, _letters(rng, 2)
    seats = rng.choice(_SEATS)
    changes = {
        **{switch: not getattr(rules, switch) for switch in ("same_number", "deflect", "voluntary_draw")},
        "finish_on": rng.choice(("any", "number")),
        "stacking": rng.choice(("off", "mixed", "rising")),
        "open_hands": rng.choice(("partners", "all")),
        "seven_zero": rules.seven_zero and rng.random() < 0.3,
        "knockout": rng.randint(12, 30),
        "teams": suits_teams(seats) and not rules.knockout,
    }
    for option, value in changes.items():
        if rng.random() < 0.25:
            rules = rules.giving_way_to(option, value)
    return rules, _letters(rng, seats)


def _letters(rng: Random, seats: int) -> str:
    return "L" + "".join(rng.choice("LN") for _ in range(seats - 1))
