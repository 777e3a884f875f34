"""All that a key or a pad's button can ask for."""

from enum import StrEnum, auto


class Command(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    CONFIRM = auto()
    BACK = auto()
    ERASE = auto()
    DRAW = auto()
    CALL = auto()
    CATCH = auto()
    SKIP = auto()
    HINT = auto()
    LOG = auto()
    RULES = auto()
    MOVE_CARD = auto()
    SORT = auto()
    FULLSCREEN = auto()
    HELP = auto()
    SPEECH = auto()
    SAY_TOP = auto()
    SAY_HAND = auto()
    SAY_COUNTS = auto()
    SAY_SCORES = auto()
    SAY_AGAIN = auto()
