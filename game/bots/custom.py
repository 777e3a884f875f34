"""Somebody's own bot, named as `module:Class`. Whatever goes wrong in it becomes a `BotError`."""

import traceback
from inspect import getfile

from game.bots.base import Bot
from game.bots.current_folder import import_bot_module
from game.errors import BotError
from game.moves import Move
from game.view import View


class CustomBot:
    def __init__(self, name: str) -> None:
        self.name = name
        module, _, attribute = name.partition(":")
        if not attribute.isidentifier() or not all(part.isidentifier() for part in module.split(".")):
            raise BotError(f"{name} cannot be loaded: write module:Class, such as my_bot:Bot for my_bot.py")
        try:
            self._bot: Bot = getattr(import_bot_module(module), attribute)()
        except (Exception, SystemExit) as error:
            raise BotError(f"{name} cannot be loaded: {_describe(error)}") from error
        if not callable(getattr(self._bot, "choose", None)):
            raise BotError(f"{name} cannot be loaded: it has no method choose(view)")

    def choose(self, view: View) -> Move:
        try:
            move = self._bot.choose(view)
        except (Exception, SystemExit) as error:
            raise BotError(f"{self.name} at seat {view.seat} raised {_describe(error)}") from error
        if not isinstance(move, Move) or move not in view.legal:
            raise BotError(
                f"{self.name} at seat {view.seat} returned the {type(move).__name__} {move!r},"
                f" which is not one of the moves in view.legal: {', '.join(map(str, view.legal))}"
            )
        return move


def _describe(error: BaseException) -> str:
    """Name the error and the line that raised it, because the bot's author gets no traceback."""
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename not in (__file__, getfile(import_bot_module)) and "importlib" not in frame.filename
    ]
    place = f" ({frames[-1].filename}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}{place}"
