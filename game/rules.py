"""The options, and their presets."""

import json
from collections.abc import Mapping
from typing import Any, Literal, get_args

from msgspec import Struct, structs

from game.errors import RulesError, quote

Stacking = Literal["off", "twos", "same", "mixed", "rising"]
WildFour = Literal["challenge", "strict", "free"]
Bluff = Literal["color", "match"]
MissedUno = Literal["caught", "automatic"]
Scoring = Literal["winner", "lowest", "one_round", "places"]
DeckName = Literal["classic", "day_night", "ruthless"]
CardKind = Literal["any", "number"]
OpenHands = Literal["off", "partners", "all"]

SEATS = range(2, 11)
#: What a seat that is knocked out is worth, in place of its hand.
KNOCKOUT_POINTS = 250
#: How many cards a wrong challenger takes on top of the penalty.
WRONG_CHALLENGE = 2
_SWITCH = (False, True)

#: Every option, with the values that it takes.
OPTIONS: dict[str, tuple[Any, ...] | range] = {
    "deck": get_args(DeckName),
    "stacking": get_args(Stacking),
    "stack_limit": range(1_000_000),
    "deflect": _SWITCH,
    "wild_four": get_args(WildFour),
    "bluff": get_args(Bluff),
    "voluntary_draw": _SWITCH,
    "force_play": _SWITCH,
    "draw_to_match": _SWITCH,
    "missed_uno": get_args(MissedUno),
    "uno_penalty": (2, 4),
    "first_card": get_args(CardKind),
    "finish_on": get_args(CardKind),
    "same_number": _SWITCH,
    "skip_finish": _SWITCH,
    "seven_zero": _SWITCH,
    "jump_in": _SWITCH,
    "open_hands": get_args(OpenHands),
    "knockout": (0, *range(12, 41)),
    "teams": _SWITCH,
    "scoring": get_args(Scoring),
    "target": range(50, 2001),
    "hand_size": range(3, 11),
}


class Rules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """The options in force. The defaults are the `standard` preset."""

    deck: DeckName = "classic"
    stacking: Stacking = "mixed"
    stack_limit: int = 16
    deflect: bool = False
    wild_four: WildFour = "challenge"
    bluff: Bluff = "color"
    voluntary_draw: bool = True
    force_play: bool = False
    draw_to_match: bool = False
    missed_uno: MissedUno = "caught"
    uno_penalty: int = 2
    first_card: CardKind = "any"
    finish_on: CardKind = "any"
    same_number: bool = False
    skip_finish: bool = False
    seven_zero: bool = False
    jump_in: bool = False
    open_hands: OpenHands = "off"
    knockout: int = 0
    teams: bool = False
    scoring: Scoring = "winner"
    target: int = 500
    hand_size: int = 7

    def __post_init__(self) -> None:
        for option, values in OPTIONS.items():
            value = getattr(self, option)
            # The type matters: to Python, True is 1 and 2.0 is 2.
            if type(value) is not type(values[0]) or value not in values:
                raise RulesError(f"{option} takes {_describe(values)}, not {_as_written(value)}")
        if clash := first_clash(structs.asdict(self)):
            one, other = (f"{option} = {json.dumps(getattr(self, option))}" for option in clash)
            raise RulesError(f"{one} and {other} cannot be played together")

    @property
    def single_round(self) -> bool:
        """Whether one round decides the match."""
        return self.scoring in ("one_round", "places")

    def near_knockout(self, count: int) -> bool:
        """Whether a hand is in danger: within five cards of the limit, or a quarter of a low one."""
        return bool(self.knockout) and count >= self.knockout - min(5, self.knockout // 4)

    def changed(self, **options: Any) -> "Rules":
        return Rules(**structs.asdict(self) | options)

    def giving_way_to(self, option: str, value: Any) -> "Rules":
        """The rules with that option set, and any option that it excludes back at its default."""
        options = structs.asdict(self) | {option: value}
        while clash := first_clash(options):
            other = clash[clash[0] == option]
            options[other] = getattr(Rules(), other)
        return Rules(**options)

    def with_teams(self, teams: bool) -> "Rules":
        """Return the rules with teams on or off. Rules that exclude teams stay as they are."""
        return self if first_clash(structs.asdict(self) | {"teams": teams}) else self.changed(teams=teams)

    def check_seats(self, seats: int) -> None:
        if seats not in SEATS:
            raise RulesError(f"a table has {SEATS[0]} to {SEATS[-1]} seats, not {seats}")
        if self.teams and not suits_teams(seats):
            raise RulesError(f"teams need an even number of seats, four or more, not {seats}")

    def side(self, seat: int, seats: int) -> tuple[int, ...]:
        """The seats that share a score with `seat`, itself included."""
        half = seats // 2
        return (seat % half, seat % half + half) if self.teams and 0 <= seat < seats else (seat,)


def first_clash(options: Mapping[str, Any]) -> tuple[str, str] | None:
    """Two options whose values exclude each other, if there are any. `options` holds every option."""
    places = options["scoring"] == "places"
    clashes = {
        ("teams", "knockout"): options["teams"] and options["knockout"],
        ("teams", "scoring"): options["teams"] and places,
        ("knockout", "scoring"): options["knockout"] and places,
        ("seven_zero", "deck"): options["seven_zero"] and options["deck"] == "day_night",
    }
    return next((pair for pair, clash in clashes.items() if clash), None)


def suits_teams(seats: int) -> bool:
    return seats >= 4 and seats % 2 == 0


def _describe(values: tuple[Any, ...] | range) -> str:
    if isinstance(values, range):
        return f"a whole number from {values[0]} to {values[-1]}"
    if type(values[0]) is int and len(values) > 2:
        return f"{values[0]}, or {_describe(range(values[1], values[-1] + 1))}"
    return " or ".join(str(value).lower() for value in values)


def _as_written(value: object) -> str:
    """Describe a value for a message. Text is labelled, or it would seem that 200 was refused, not "200"."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    return f"the text {quote(value)}" if isinstance(value, str) else f"{json.dumps(value, default=str):.40}"


PRESETS = {
    "standard": Rules(),
    "official": Rules(stacking="off", stack_limit=0),
    "persian": Rules(
        stacking="twos",
        stack_limit=0,
        bluff="match",
        voluntary_draw=False,
        force_play=True,
        missed_uno="automatic",
    ),
    "thai": Rules(wild_four="free", voluntary_draw=False, force_play=True, skip_finish=True),
    "party": Rules(stack_limit=0, wild_four="free", seven_zero=True, jump_in=True),
    "day_night": Rules(deck="day_night", stacking="off", stack_limit=0),
    "ruthless": Rules(
        deck="ruthless",
        stacking="rising",
        stack_limit=0,
        wild_four="free",
        voluntary_draw=False,
        force_play=True,
        draw_to_match=True,
        first_card="number",
        seven_zero=True,
        knockout=25,
        target=1000,
    ),
}


def folded(value: object) -> object:
    """Strip a string and put it in lower case. Any other value is returned as it is."""
    return value.strip().lower() if isinstance(value, str) else value


def parse_rules(written: Mapping[str, object]) -> Rules:
    """Read a record's `rules`: a preset, and the options that differ from it."""
    options = {option: folded(value) for option, value in written.items()}
    preset = options.pop("preset", "standard")
    if not isinstance(preset, str):
        raise RulesError(f"preset takes {_describe(tuple(PRESETS))}, not {_as_written(preset)}")
    if preset not in PRESETS:
        raise RulesError(f"unknown preset {quote(preset)}: choose from {', '.join(PRESETS)}")
    for option in options:
        if option not in OPTIONS:
            raise RulesError(f"unknown option {quote(option)}: choose from {', '.join(OPTIONS)}")
    return PRESETS[preset].changed(**options)


def write_rules(rules: Rules) -> dict[str, object]:
    """The inverse of `parse_rules`, starting from the nearest preset that has the same deck."""
    ways: list[dict[str, object]] = [
        {"preset": name}
        | {key: getattr(rules, key) for key in OPTIONS if getattr(rules, key) != getattr(preset, key)}
        for name, preset in PRESETS.items()
        if preset.deck == rules.deck
    ]
    return min(ways, key=len)
