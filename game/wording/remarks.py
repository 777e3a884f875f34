"""What the bots say. No line tells anything about a hand."""

from enum import Enum, auto

from game.records.cast import CAST, Character
from game.wording.language import Language


class Occasion(Enum):
    HIT = auto()
    CAUGHT = auto()
    CATCHING = auto()
    WON_CHALLENGE = auto()
    OUT = auto()
    KNOCKED_OUT = auto()


def lines(language: Language, character: Character, occasion: Occasion) -> tuple[str, str]:
    """The line of that character, and one that anybody might say."""
    _ = language.gettext
    # In the order of `Occasion`.
    shared = (_("Ouch!"), _("Oops!"), _("Got you!"), _("I knew it!"), _("Good game!"), _("I'm out!"))
    own = (
        # Sprout, an eager seedling.
        (
            _("Room to grow!"),
            _("I'm still green."),
            _("Spotted one!"),
            _("I dug it up!"),
            _("Full bloom!"),
            _("Overwatered!"),
        ),
        # Mina, a haughty cat.
        (
            _("How rude."),
            _("I meant to do that."),
            _("Pounce."),
            _("Nice try, dear."),
            _("Purrfect."),
            _("Eight lives left."),
        ),
        # Bruno, a sleepy bear.
        (
            _("Hard to bear."),
            _("Was I napping?"),
            _("One eye open."),
            _("Smelled fishy."),
            _("Nap time."),
            _("Wake me in spring."),
        ),
        # Lek, a hasty rabbit.
        (
            _("Eek! So many!"),
            _("Too hasty!"),
            _("Too slow!"),
            _("I'm all ears!"),
            _("Hop, hop, gone!"),
            _("Down the hole!"),
        ),
        # Dara, a sly fox.
        (
            _("I'll remember that."),
            _("Outfoxed!"),
            _("Not so fast."),
            _("That's my trick."),
            _("As planned."),
            _("Not as planned."),
        ),
        # Otto, a learned owl.
        (
            _("Most irregular."),
            _("Who? Me?"),
            _("Rules are rules."),
            _("Elementary."),
            _("By the book."),
            _("A heavy volume."),
        ),
        # Pim, a gentle panda.
        (
            _("Oh, bother."),
            _("My mouth was full."),
            _("Sorry, friend!"),
            _("Just a hunch."),
            _("Snack time!"),
            _("Too full to move."),
        ),
        # Kian, a proud lion.
        (
            _("You dare?"),
            _("My poor pride!"),
            _("Easy prey."),
            _("None fool the king."),
            _("Hear me roar!"),
            _("Dethroned!"),
        ),
        # Suki, a joking frog.
        (
            _("I'm swamped!"),
            _("Frog in my throat!"),
            _("Snap!"),
            _("Toad you so!"),
            _("Hoppy days!"),
            _("I've croaked!"),
        ),
        # Noor, a cool penguin.
        (
            _("That's cold."),
            _("I slipped."),
            _("Freeze!"),
            _("Thin ice, pal."),
            _("Smooth sliding."),
            _("Snowed under."),
        ),
    )
    index = list(Occasion).index(occasion)
    return own[CAST.index(character)][index], shared[index]
