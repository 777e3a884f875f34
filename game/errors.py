"""The errors that bad input can cause. Each message names the cause and the place."""

_LONGEST_QUOTE = 40
_HEAD, _TAIL = 70, 40


class GameError(Exception):
    """Something that a player gave us cannot be used."""


class NotationError(GameError):
    """Text that is not a card, a color or a move."""


class RulesError(GameError):
    """Options that do not exist, are out of range, or do not suit the table."""


class PositionError(GameError):
    """A prepared position that no deck could produce."""


class RecordError(GameError):
    """A record that cannot be read or replayed; `move` is the index of an illegal move."""

    def __init__(self, message: str, move: int | None = None) -> None:
        super().__init__(message)
        self.move = move


class NewerFormatError(RecordError):
    """A file from a later version of the game. It is not damaged, so it must be left as it is."""


class BotError(GameError):
    """A bot that cannot be loaded, raises, or chooses an illegal move."""


def quote(text: str) -> str:
    """Quote a player's text in a message: shortened, and with control characters spelled out."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def brief(value: object) -> str:
    """Make a number or a library's message safe to print. If it is long, only its two ends are kept."""
    text = str(value)
    if len(text) > _HEAD + _TAIL:
        text = f"{text[:_HEAD]}...{text[-_TAIL:]}"
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in text)
