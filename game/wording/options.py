"""The options and presets in words: the same lines serve setup and the rules page."""

from typing import Any, NamedTuple

from game.deck import DECKS
from game.records.lengths import LENGTHS, Length, length_of, usual_rules, with_length
from game.rules import KNOCKOUT_POINTS, OPTIONS, PRESETS, Rules
from game.wording.language import Language
from game.wording.names import count_cards, count_points
from game.wording.text import isolated

#: The steps offered for the options that take a wide range of numbers.
OPTION_STEPS = {
    "stack_limit": (0, *range(4, 33, 2)),
    "target": (*range(50, 500, 50), *range(500, 2001, 100)),
    "knockout": (0, 12, *range(15, 41, 5)),
}
_PRESET_NAMES = {
    with_length(rules, length).with_teams(teams): name
    for name, rules in PRESETS.items()
    for length in LENGTHS
    for teams in (False, True)
}


class Option(NamedTuple):
    """An option as it is set: what it is called, and what that setting means at the table."""

    title: str
    meaning: str


def preset_of(rules: Rules) -> str | None:
    """Return the name of the preset that has these rules, at any usual length, with teams or without."""
    return _PRESET_NAMES.get(rules)


def describe_preset(language: Language, name: str | None) -> Option:
    _ = language.gettext
    return {
        "standard": Option(_("Standard"), _("The way most tables play: penalties stack.")),
        "official": Option(_("Official"), _("By the book: no stacking, and a +4 can be challenged.")),
        "persian": Option(_("Persian"), _("Twos stack, you must play if you can, and silence always costs.")),
        "thai": Option(_("Thai"), _("Stacks up to 16, a free +4, and you must play if you can.")),
        "party": Option(_("Party"), _("Endless stacks, 7-0 swaps and jumping in.")),
        "day_night": Option(_("Day and Night"), _("Cards with two faces. A Flip turns them all over.")),
        "ruthless": Option(_("Ruthless"), _("Penalties up to +10, and 25 cards knock you out.")),
        None: Option(_("House rules"), _("Your own mix of the options.")),
    }[name]


def rules_title(language: Language, rules: Rules, own_name: str | None) -> str:
    """Return the player's own name for the rules if they have one, and otherwise the preset's."""
    if own_name:
        return isolated(language, own_name)
    title, length = describe_preset(language, preset_of(rules)).title, length_of(rules)
    if rules.teams and preset_of(rules):
        title = f"{title} · {_setting(language, rules, 'teams')}"
    return title if length in ("full", None) else f"{title} · {length_name(language, length)}"


def preset_title(language: Language, rules: Rules) -> str:
    """Return what to call the rules after the word "Rules", or under "House rules"."""
    _, preset = language.gettext, preset_of(rules)
    return describe_preset(language, preset).title if preset else _("Your own mix")


def teams_are_off(language: Language) -> str:
    _ = language.gettext
    return _("These rules have no teams, so everybody plays for themselves.")


def length_name(language: Language, length: Length) -> str:
    _ = language.gettext
    return {"one_round": _("One round"), "short": _("Short match"), "full": _("Full match")}[length]


def value_name(language: Language, option: str, value: Any) -> str:
    _ = language.gettext
    if option == "target":
        return count_points(language, value)
    if option == "knockout" and not value:
        return _("Off")
    if isinstance(value, int):
        return count_cards(language, value) if value else _("No limit")
    return {
        "classic": _("Classic"),
        "day_night": _("Day and Night"),
        "ruthless": _("Ruthless"),
        "any": _("Any card"),
        "number": _("A number"),
        "partners": _("Partners"),
        "all": _("Everybody"),
        "places": _("Places"),
        "rising": _("Rising"),
        "off": _("Off"),
        "twos": _("Colored only"),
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
        "places": _("Playing for places"),
    }[rules.scoring].format(target=rules.target)


def applies(rules: Rules, option: str) -> bool:
    """Check whether that option makes any difference, as the others are set."""
    bluffs = any(side.challengeable for side in DECKS[rules.deck])
    return {
        "stack_limit": rules.stacking != "off",
        "wild_four": bluffs,
        "bluff": bluffs and rules.wild_four != "free",
        "target": not rules.single_round,
    }.get(option, True)


def why_unused(language: Language, rules: Rules, option: str) -> str:
    """Return why that option makes no difference. It is empty if it applies."""
    _ = language.gettext
    if applies(rules, option):
        return ""
    if option == "stack_limit":
        return _("Not used, because stacking is off.")
    if option == "target":
        return _("Not used, because the match is one round.")
    if applies(rules, "wild_four"):
        return _("Not used, because any wild may be played at any time.")
    return _("Not used, because no card of this deck can be challenged.")


def describe_duration(language: Language, seconds: float) -> str:
    """Say how long a match takes, no more exactly than an estimate can know it."""
    minutes = seconds / 60
    if minutes >= 105:
        hours = round(minutes / 60)
        return language.ngettext("About {count} hour", "About {count} hours", hours).format(count=hours)
    step = 1 if minutes < 10 else 5 if minutes < 40 else 10
    count = max(1, round(minutes / step) * step)
    return language.ngettext("About {count} minute", "About {count} minutes", count).format(count=count)


def long_rounds_warning(language: Language, rules: Rules) -> str:
    """Return a warning if the deck needs knock-outs and has none, or else "". It needs no estimate."""
    _ = language.gettext
    if rules.knockout or not usual_rules(rules.deck).knockout:
        return ""
    if rules.teams or rules.scoring == "places":
        return _("Teams and places have no knock-outs, so a round with this deck runs very long.")
    return _("Without knock-outs, a round with this deck runs very long.")


def in_force(rules: Rules, option: str) -> bool:
    """Check whether a page of the rules has to mention that option."""
    return applies(rules, option) and getattr(rules, option) not in (False, "off", "any", "classic")


def what_gave_way(language: Language, before: Rules, after: Rules, chosen: str) -> str:
    """Say which other option was put back when `chosen` was set. It is empty if none was."""
    _ = language.gettext
    others = [name for name in OPTIONS if name != chosen and getattr(before, name) != getattr(after, name)]
    if not others:
        return ""
    return _("{chosen} cannot be played with {other}, so that is now off.").format(
        chosen=_setting(language, after, chosen), other=_setting(language, before, others[0])
    )


def _setting(language: Language, rules: Rules, option: str) -> str:
    value = getattr(rules, option)
    if isinstance(value, str):
        return value_name(language, option, value)
    return describe_options(language, rules)[option].title


def describe_options(language: Language, rules: Rules) -> dict[str, Option]:
    """Return every option, in the order of `OPTIONS`. A switch says what it does when it is on."""
    described = (
        _penalties(language, rules) | _drawing(language) | _house(language, rules) | _match(language, rules)
    )
    return {option: described[option] for option in OPTIONS}


def _penalties(language: Language, rules: Rules) -> dict[str, Option]:
    _ = language.gettext
    stacking = {
        "off": _("Lets you answer a penalty card with another, to pass the total on."),
        "twos": _("Answer a colored penalty card with one of its kind, to pass the total on."),
        "same": _("Answer any penalty card with one of its kind, to pass the total on."),
        "mixed": _("Pass the total on with a penalty card of the same kind, or with any that fits."),
        "rising": _("Pass the total on with any penalty card that is at least as large."),
    }
    wild_four = {
        "challenge": _(
            "You may bluff. If challenged, a bluffer takes the cards; a wrong challenger takes two more."
        ),
        "strict": _("A card that would be a bluff cannot be played."),
        "free": _("Any wild may be played at any time, and cannot be challenged."),
    }
    bluff = {
        "color": _("A wild that makes somebody draw is a bluff if you hold the color in force."),
        "match": _(
            "A wild that makes somebody draw is a bluff if you hold the color, number or symbol on top."
        ),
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
        "deflect": Option(
            _("Deflecting"), _("A Skip that fits passes a penalty on, and a Reverse sends it back.")
        ),
        "wild_four": Option(_("Bluffing"), wild_four[rules.wild_four]),
        "bluff": Option(_("What is a bluff"), bluff[rules.bluff]),
        "missed_uno": Option(_("Missed call"), missed[rules.missed_uno]),
        "uno_penalty": Option(
            _("Cost of a missed call"),
            _("A missed call costs {cards}.").format(cards=count_cards(language, rules.uno_penalty)),
        ),
    }


def _drawing(language: Language) -> dict[str, Option]:
    _ = language.gettext
    return {
        "voluntary_draw": Option(_("Draw by choice"), _("You may draw even when you could play.")),
        "force_play": Option(_("Must play a drawn card"), _("A drawn card that fits has to be played.")),
        "draw_to_match": Option(_("Draw until it fits"), _("You keep drawing until a card can be played.")),
    }


def _house(language: Language, rules: Rules) -> dict[str, Option]:
    _ = language.gettext
    first_card = {
        "any": _("An action card may open the round, and acts on the first player."),
        "number": _("Cards are turned until a number opens the round."),
    }
    finish_on = {"any": _("You may go out on any card."), "number": _("You may go out only on a number.")}
    open_hands = {
        "off": _("Lets partners, or everybody, see each other's cards."),
        "partners": _("In teams, partners see each other's cards."),
        "all": _("Every hand lies face up."),
    }
    knockout = _("Whoever reaches {cards} is out of the round, and is worth {points}.").format(
        cards=count_cards(language, rules.knockout), points=count_points(language, KNOCKOUT_POINTS)
    )
    return {
        "first_card": Option(_("First card"), first_card[rules.first_card]),
        "finish_on": Option(_("Last card"), finish_on[rules.finish_on]),
        "same_number": Option(
            _("Several of a number"), _("Play several cards of one number at once. The first has to fit.")
        ),
        "skip_finish": Option(
            _("Skip finish"), _("With two players, any number card may go out straight after your Skip.")
        ),
        "seven_zero": Option(
            _("7-0"), _("A 7 swaps hands with a player you pick. A 0 passes every hand on.")
        ),
        "jump_in": Option(
            _("Jump in"), _("Play the exact twin of the top card at any time, even out of turn.")
        ),
        "open_hands": Option(_("Open hands"), open_hands[rules.open_hands]),
        "knockout": Option(
            _("Knock-outs"),
            knockout if rules.knockout else _("Puts a player with too many cards out of the round."),
        ),
    }


def _match(language: Language, rules: Rules) -> dict[str, Option]:
    _ = language.gettext
    scoring = {
        "winner": _("Whoever goes out scores the cards left in the other hands."),
        "lowest": _("Cards left in your hand count against you. The lowest total wins."),
        "one_round": _("The first player out wins the match."),
        "places": _("One round, played on until one player is left. You place as you go out."),
    }
    deck = {
        "classic": _("The 108 cards that everybody knows."),
        "day_night": _("112 cards with a mild face for the day and a harsh one for the night."),
        "ruthless": _(
            "168 cards, with Sweeps, Lotteries and penalties up to +10. It needs knock-outs to end soon."
        ),
    }
    return {
        "deck": Option(_("Deck"), deck[rules.deck]),
        "teams": Option(
            _("Teams"), _("Partners sit opposite and share a score. Either can go out for both.")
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
