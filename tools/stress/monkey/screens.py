"""The screens and dialogs that the monkey has to reach."""

import inspect
import pkgutil
import re
from collections.abc import Iterator
from importlib import import_module

import scenes
from scenes.ui.scene import Scene


def name_of(kind: type[Scene]) -> str:
    """With its module, because two screens may have classes of the same name."""
    return f"{kind.__module__}.{kind.__name__}"


def screen_classes() -> set[str]:
    """A class that others build on is a screen in its own right only if some code calls it."""
    modules = pkgutil.walk_packages(scenes.__path__, "scenes.")
    source = "".join(inspect.getsource(import_module(each.name)) for each in modules if not each.ispkg)
    called = set(re.findall(r"(?<!class )\b(\w+)\(", source))
    return {
        name_of(kind)
        for kind in _descendants(Scene)
        if kind.__name__ in called or not any(_descendants(kind))
    }


def _descendants(kind: type[Scene]) -> Iterator[type[Scene]]:
    for child in kind.__subclasses__():
        # Tests and tools make scenes of their own.
        if child.__module__.startswith("scenes."):
            yield child
            yield from _descendants(child)
