"""Importing a bot from the current folder, whose files must not shadow the game's modules or Python's."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from types import ModuleType

#: A bot's module whose own name is taken is imported from this package, which stands for the folder.
_PACKAGE = "_current_folder"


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
    """Whether a plain `import name` would find the folder's module or package."""
    spec = find_spec(name)
    if spec is None:
        return False
    places = spec.submodule_search_locations or [spec.origin or ""]
    return any(Path(place).parent == folder for place in places)
