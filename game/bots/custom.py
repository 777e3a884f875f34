"""Loads somebody's own bot, named as `module:Class`. Whatever goes wrong in it becomes a `BotError`."""

import sys
import traceback
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from types import ModuleType

from game.bots.base import Bot
from game.errors import BotError
from game.moves import Move
from game.view import View

#: A bot's module whose own name is taken is imported from this package, which stands for the folder.
_PACKAGE = "_current_folder"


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
        if frame.filename != __file__ and "importlib" not in frame.filename
    ]
    place = f" ({frames[-1].filename}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}{place}"


def import_bot_module(name: str) -> ModuleType:
    """Import `name` from the current folder if it is there, and otherwise from wherever Python finds it."""
    folder = Path.cwd()
    # The folder comes last, so the bot finds its helpers there and everything else where it belongs.
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    path = folder.joinpath(*name.split("."))
    in_folder = path.with_suffix(".py").is_file() or (path / "__init__.py").is_file()
    if not in_folder or _leads_into(folder, name.partition(".")[0]):
        return import_module(name)
    if _PACKAGE not in sys.modules:
        sys.modules[_PACKAGE] = module_from_spec(ModuleSpec(_PACKAGE, None, is_package=True))
    sys.modules[_PACKAGE].__path__ = [str(folder)]
    return import_module(f"{_PACKAGE}.{name}")


def _leads_into(folder: Path, name: str) -> bool:
    """Check whether a plain `import name` would find the folder's module or package."""
    spec = find_spec(name)
    if spec is None:
        return False
    places = spec.submodule_search_locations or [spec.origin or ""]
    return any(Path(place).parent == folder for place in places)
