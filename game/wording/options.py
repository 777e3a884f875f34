"""The options and presets in words: the same lines serve setup and the rules page."""

from typing import Any, NamedTuple

from game.rules import OPTIONS, PRESETS, Rules
from game.wording.language import Language
from game.wording.names import count_cards, count_points
from game.wording.text import isolated


class Option(NamedTuple):
    """An option as it is set: what it is called, and what that setting means at the table."""

    title: str
    meaning: str


def preset_of(rules: Rules) -> str | None:
    return next((name for name, preset in PRESETS.items() if preset == rules), None)


def describe_preset(language: Language, name: str | None) -> Option:
    _ = language.gettext
    return {
        "standard": Option(_("Standard"), _("The way most tables play: penalties stack.")),
        "official": Option(_("Official"), _("By the book: no stacking, and a +4 can be challenged.")),
        "persian": Option(_("Persian"), _("Twos stack, you must play if you can, and silence always costs.")),
        "thai": Option(_("Thai"), _("Stacks up to 16, a free +4, and you must play if you can.")),
        "party": Option(_("Party"), _("Endless stacks, 7-0 swaps and jumping in.")),
        None: Option(_("House rules"), _("Your own mix of the options.")),
    }[name]


def rules_title(language: Language, rules: Rules, own_name: str | None) -> str:
    """The player's own name for the rules if they have one, and otherwise the preset's."""
    return isolated(language, own_name) if own_name else describe_preset(language, preset_of(rules)).title


def value_name(language: Language, option: str, value: Any) -> str:
    _ = language.gettext
    if option == "target":
        return count_points(language, value)
    if isinstance(value, int):
        return count_cards(language, value) if value else _("No limit")
    return {
        "off": _("Off"),
        "twos": _("+2 only"),
        "same": _("Same kind"),
        "mixed": _("Mixed"),
        "challenge": _("Challenge"),
        "strict": _("Strict"),
        "free": _("Free"),
        "color": _("By color"),
        "match": _("By any match"),
        "caught": _("If caught"),
        "automatic": _("Automatic"),
        "winner": _("Winner scores"),
        "lowest": _("Lowest wins"),
        "one_round": _("One round"),
    }[value]


def goal(language: Language, rules: Rules) -> str:
    _ = language.gettext
    return {
        "winner": _("First to {target}"),
        "lowest": _("Lowest wins at {target}"),
        "one_round": _("First out wins"),
    }[rules.scoring].format(target=rules.target)


def describe_options(language: Language, rules: Rules) -> dict[str, Option]:
    """Every option, in the order of `OPTIONS`."""
    described = (
        _penalties(language, rules)
        | _drawing(language, rules)
        | _house(language, rules)
        | _match(language, rules)
    )
    return {option: described[option] for option in OPTIONS}


def _penalties(language: Language, rules: Rules) -> dict[str, Option]:
    _ = language.gettext
    stacking = {
        "off": _("A +2 or +4 cannot be passed on."),
        "twos": _("Answer a +2 with a +2 to pass the total on."),
        "same": _("Answer a +2 with a +2, or a +4 with a +4, to pass the total on."),
        "mixed": _("Pass the total on with a +2 or a +4. On a +4, a +2 needs the named color."),
    }
    wild_four = {
        "challenge": _("You may bluff a +4. If challenged, a bluffer draws 4; a wrong challenger draws 6."),
        "strict": _("A +4 that would be a bluff cannot be played."),
        "free": _("A +4 may be played at any time, and cannot be challenged."),
    }
    bluff = {
        "color": _("A +4 is a bluff if you hold the color in force."),
        "match": _("A +4 is a bluff if you hold the color in force, or the top card's number or symbol."),
    }
    missed = {
        "caught": _("Forgetting to call costs cards only if somebody catches you."),
        "automatic": _("Forgetting to call costs cards as soon as another player moves."),
    }
    limit = _("A stack cannot grow past {cards}.").format(cards=count_cards(language, rules.stack_limit))
    return {
        "stacking": Option(_("Stacking"), stacking[rules.stacking]),
        "stack_limit": Option(
            _("Stack limit"), limit if rules.stack_limit else _("A stack can grow forever.")
        ),
        "wild_four": Option(_("Wild +4"), wild_four[rules.wild_four]),
        "bluff": Option(_("What is a bluff"), bluff[rules.bluff]),
        "missed_uno": Option(_("Missed call"), missed[rules.missed_uno]),
        "uno_penalty": Option(
            _("Cost of a missed call"),
            _("A missed call costs {cards}.").format(cards=count_cards(language, rules.uno_penalty)),
        ),
    }


def _drawing(language: Language, rules: Rules) -> dict[str, Option]:
    _ = language.gettext
    return {
        "voluntary_draw": Option(
            _("Draw by choice"),
            _("You may draw even when you could play.")
            if rules.voluntary_draw
            else _("You may draw only when you have nothing to play."),
        ),
        "force_play": Option(
            _("Must play a drawn card"),
            _("A drawn card that fits has to be played.")
            if rules.force_play
            else _("You may keep a drawn card that fits."),
        ),
        "draw_to_match": Option(
            _("Draw until it fits"),
            _("You keep drawing until a card can be played.")
            if rules.draw_to_match
            else _("You draw one card a turn."),
        ),
    }


def _house(language: Language, rules: Rules) -> dict[str, Option]:
    _ = language.gettext
    return {
        "skip_finish": Option(
            _("Skip finish"),
            _("With two players, any number card may go out straight after your Skip.")
            if rules.skip_finish
            else _("Your last card has to fit, even straight after your Skip."),
        ),
        "seven_zero": Option(
            _("7-0"),
            _("A 7 swaps hands with a player you pick. A 0 passes every hand on.")
            if rules.seven_zero
            else _("A 7 or a 0 is a plain number, and moves no hands."),
        ),
        "jump_in": Option(
            _("Jump in"),
            _("Play the exact twin of the top card at any time, even out of turn.")
            if rules.jump_in
            else _("Cards are played in turn only, even a twin of the top card."),
        ),
    }


def _match(language: Language, rules: Rules) -> dict[str, Option]:
    _ = language.gettext
    scoring = {
        "winner": _("Whoever goes out scores the cards left in the other hands."),
        "lowest": _("Cards left in your hand count against you. The lowest total wins."),
        "one_round": _("The first player out wins the match."),
    }
    return {
        "teams": Option(
            _("Teams"),
            _("Partners sit opposite and share a score. Either can go out for both.")
            if rules.teams
            else _("Everybody plays alone. Teams need 4, 6, 8 or 10 players."),
        ),
        "scoring": Option(_("Scoring"), scoring[rules.scoring]),
        "target": Option(
            _("Target"), _("The match ends when a score reaches {target}.").format(target=rules.target)
        ),
        "hand_size": Option(
            _("Hand size"),
            _("Each player is dealt {cards}.").format(cards=count_cards(language, rules.hand_size)),
        ),
    }
