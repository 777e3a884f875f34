"""The rules of the next match as a list of choices, for a client that holds no rule."""

from collections.abc import Mapping

from game.errors import RulesError, brief
from game.net.protocol import Choice, Setting
from game.records.lengths import LENGTHS, length_of, usual_rules, with_length
from game.rules import OPTIONS, PRESETS, Rules
from game.wording.language import Language
from game.wording.options import (
    OPTION_STEPS,
    describe_options,
    describe_preset,
    goal,
    length_name,
    preset_of,
    value_name,
    why_unused,
)
from game.wording.text import isolated

#: A preset's value is its name. That of the host's own rules is their name after this.
_OWN = "own:"


def settings_for(language: Language, rules: Rules, house_rules: Mapping[str, Rules]) -> tuple[Setting, ...]:
    """Return the deck, the length and the preset, and then every other option."""
    _, preset = language.gettext, preset_of(rules)
    named = {name: describe_preset(language, name).title for name in PRESETS}
    named |= {_OWN + name: isolated(language, name) for name in house_rules}
    own = next((_OWN + name for name, each in house_rules.items() if each == rules), None)
    presets = tuple(Choice(*each) for each in named.items())
    lengths = tuple(Choice(length, length_name(language, length)) for length in LENGTHS)
    deck, *options = (
        _setting(language, rules, option, *words)
        for option, words in describe_options(language, rules).items()
    )
    return (
        deck,
        Setting("length", _("Length"), goal(language, rules), length_of(rules), lengths),
        Setting("preset", _("Rules"), describe_preset(language, preset).meaning, own or preset, presets),
        *options,
    )


def _setting(language: Language, rules: Rules, option: str, title: str, meaning: str) -> Setting:
    value, unused = getattr(rules, option), why_unused(language, rules, option)
    values = () if isinstance(value, bool) else OPTION_STEPS.get(option, OPTIONS[option])
    choices = tuple(Choice(each, value_name(language, option, each)) for each in values)
    return Setting(option, title, unused or meaning, value, choices, bool(unused))


def with_choice(rules: Rules, house_rules: Mapping[str, Rules], option: str, value: object) -> Rules:
    """Return the rules after one choice. A deck or a preset keeps the length, and the teams if it can."""
    length = length_of(rules)
    if option == "length" and value in LENGTHS:
        return with_length(rules, LENGTHS[LENGTHS.index(value)])
    if (
        option == "preset"
        and (own := house_rules.get(str(value).removeprefix(_OWN)))
        and value not in PRESETS
    ):
        return own
    if option == "preset" and str(value) in PRESETS:
        chosen = PRESETS[str(value)]
    elif option == "deck":
        chosen = usual_rules(Rules().changed(deck=value).deck)
    elif option in OPTIONS:
        return rules.giving_way_to(option, value)
    else:
        raise RulesError(f"{brief(option)} cannot be set to {brief(value)}")
    return (with_length(chosen, length) if length else chosen).with_teams(rules.teams)
