"""The words of the page that phones play on. Those that depend on the position come with each state."""

from game.cards import Color
from game.view import View
from game.wording.language import LANGUAGES, Language
from game.wording.names import card_names, color_title, describe_placing
from game.wording.network import reactions, refusal_message


def page_words(language: Language) -> dict[str, object]:
    """The page fills in the fields of a string, such as `{name}`."""
    colors = {color.value: color_title(language, color) for color in Color}
    return {
        "code": language.code,
        "direction": "rtl" if language.right_to_left else "ltr",
        "languages": LANGUAGES,
        "reactions": reactions(language),
        "strings": colors | _around_the_table(language) | _at_the_table(language) | _labels(language),
    }


def _around_the_table(language: Language) -> dict[str, str]:
    _ = language.gettext
    return {
        "title": _("Down to One"),
        "your_name": _("Your name"),
        "code": _("Table code"),
        "join": _("Join"),
        "watch": _("Watch"),
        "leave": _("Leave"),
        "you": _("You"),
        "free_seat": _("Free seat"),
        "waiting_for_players": _("Waiting for more players"),
        "waiting_for_host": _("Waiting for the host to deal"),
        "watching": _("Watching"),
        "removed": refusal_message(language, "token"),
        "unreachable": _("The table cannot be reached."),
        "offline": _("Reconnecting…"),
        "elsewhere": _("This table is open in another tab."),
        "elsewhere_remedy": _("Play here"),
        "stand_in": _("A bot is playing for you."),
        "stand_in_remedy": _("I'm back"),
        "rules": _("Rules: {preset}"),
        "sound": _("Sound effects"),
        "buzz": _("Vibration"),
        "reduced_motion": _("Reduced motion"),
        "keys": _("Arrows choose a card, and Enter plays it. D draws, U calls UNO, and C catches."),
        "react": _("Say something"),
    }


def _at_the_table(language: Language) -> dict[str, str]:
    _ = language.gettext
    return {
        "card": language.ngettext("{count} card", "{count} cards", 1),
        "cards": language.ngettext("{count} card", "{count} cards", 2),
        "point": language.ngettext("{count} point", "{count} points", 1),
        "points": language.ngettext("{count} point", "{count} points", 2),
        "comma": _(", "),
        "round": _("Round {number}"),
        "turn_of": _("{name}'s turn"),
        "uno": _("UNO!"),
        "catch": _("Catch!"),
        "caught": _("Caught!"),
        "jump": _("Jump!"),
        "bluff": _("Bluff"),
        "bluffed": _("Bluff!"),
        "honest": _("Honest!"),
        "add_more": _("Add more of this number, or play"),
        "play_chosen": _("Play {cards}"),
        "skip": _("Skip to the result"),
        "others": _("The others' cards"),
        "faces": _("Faces"),
        "backs": _("Backs"),
        "choose_color": _("Choose a color"),
        "swap_with": _("Swap hands with…"),
        "knocked_out": _("Knocked out"),
        "went_out": _("Went out"),
        "ready": _("Ready"),
        "next_round": _("Next round"),
        "rematch": _("Rematch"),
        "waiting_for": _("Waiting for {names}"),
    }


def _labels(language: Language) -> dict[str, str]:
    """What only a screen reader says."""
    _ = language.gettext
    return {
        "language": _("Language"),
        "players": _("Players"),
        "menu": _("Menu"),
        "hint": _("Hint"),
        "log": _("Log"),
        "close": _("Close"),
        "cancel": _("Cancel"),
        "your_cards": _("Your cards"),
        "time_left": _("Seconds left"),
        "team": _("Team {letter}"),
        "on_turn": _("on turn"),
        "called": _("has called UNO"),
        "draw_pile": _("Draw pile"),
        "top_card": _("The top card is {card}"),
        "color_in_force": _("The color is {color}"),
        "penalty": _("The penalty stands at {cards}"),
        "clockwise": _("Play now runs clockwise"),
        "counter_clockwise": _("Play now runs counter-clockwise"),
        "playable": _("{card}, can be played"),
        "unplayable": _("{card}, cannot be played"),
        "chosen": _("{card}, chosen"),
        "can_add": _("{card}, can be added"),
        "back": _("Its back shows {card}"),
        "would_bluff": _("{card}, would be a bluff"),
    }


def left_note(language: Language, view: View, seat: int) -> str:
    _ = language.gettext
    if seat not in view.out:
        return ""
    return _("Out") if view.rules.knockout else describe_placing(language, view.out.index(seat) + 1)


def limit_note(language: Language, limit: int) -> str:
    _ = language.gettext
    return _("Out at {limit}").format(limit=limit)


def seen_cards(language: Language, view: View, seat: int) -> str:
    """The faces and the backs that the View shows of a seat's hand."""
    _, sentences = language.gettext, []
    for text, hands in ((_("Faces: {cards}"), view.open_hands), (_("Backs: {cards}"), view.backs)):
        if cards := sorted(filter(None, hands[seat] if hands else ()), key=str):
            sentences.append(text.format(cards=card_names(language, cards)))
    return "\n".join(sentences)
