"""What the characters say on the Tour, before a match and after it."""

from typing import NamedTuple

from game.records.cast import Character
from game.wording.language import Language


class Lines(NamedTuple):
    greeting: str
    won: str
    #: It has to fit whoever has won, the player or another bot.
    lost: str
    #: What it says in the finale.
    farewell: str


def lines_of(language: Language, character: Character, partner: bool = False) -> Lines:
    """Return a character's lines. The player's `partner` does not talk like a rival."""
    _ = language.gettext
    own = {
        "sprout": Lines(
            _("Hello! I just learned this!"),
            _("I won? I really won!"),
            _("I'll grow into it."),
            _("I knew you when you were a seedling!"),
        ),
        "mina": Lines(
            _("You may sit, I suppose."),
            _("Was there any doubt?"),
            _("I wasn't even trying."),
            _("I am almost impressed. Almost."),
        ),
        "bruno": Lines(
            _("Wake me on my turn."),
            _("I won in my sleep."),
            _("Is it over already?"),
            _("For this, I stayed awake."),
        ),
        "lek": Lines(
            _("Hi! Sit! Deal! Go!"),
            _("First! Again, again!"),
            _("Rematch! Right now!"),
            _("You got to the top before me!"),
        ),
        "dara": Lines(
            _("Trust me, friend."),
            _("Never trust a fox."),
            _("I lost on purpose."),
            _("You're the best. And that's no bluff."),
        ),
        "otto": Lines(
            _("Class is in session."),
            _("Here ends the lesson."),
            _("Back to my books."),
            _("I have nothing left to teach you."),
        ),
        "pim": Lines(
            _("Welcome! Have a snack."),
            _("Oh! Sorry, I won."),
            _("That was fun anyway!"),
            _("I carried a cake all the way up!"),
        ),
        "kian": Lines(
            _("Who challenges the king?"),
            _("The crown stays on."),
            _("Tell no one of this."),
            _("Take the crown. You have earned it."),
        ),
        "suki": Lines(
            _("Pull up a lily pad!"),
            _("Toadally mine!"),
            _("I'm green with envy."),
            _("What a hoppy ending!"),
        ),
        "noor": Lines(
            _("Let's break the ice."),
            _("Cool as ever."),
            _("I got cold feet."),
            _("That was the coolest thing I ever saw."),
        ),
    }[character]
    if not partner:
        return own
    return Lines(
        _("Let's win this, partner!"), _("We did it, partner!"), _("Next time, partner."), own.farewell
    )
