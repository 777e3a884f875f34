"""Joins the page's modules into one script and its stylesheets into one, which saves some sixty requests."""

import re
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

_STYLESHEET = re.compile(r'^@import "(.+)";$', re.MULTILINE)
_IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"\./([\w-]+\.js)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|class|function|async function) (\w+))", re.MULTILINE)
_ANY_OTHER_FORM = re.compile(r"^(?:import|export)\b", re.MULTILINE)


def joined_styles(main: Path) -> str:
    return _STYLESHEET.sub(lambda found: _read(main.with_name(found[1])), _read(main))


def joined_scripts(main: Path) -> str:
    """Return a module that does what `main` does, with each of its imports as a function that runs once.

    That holds for named imports of constants, functions and classes, without a cycle. Given anything
    else, the result only imports `main`, and the browser fetches the modules one by one.
    """
    unjoined = f'import "./{main.name}";\n'
    sources: dict[str, str] = {}
    imports: dict[str, list[str]] = {}
    waiting = [main.name]
    while waiting:
        if (name := waiting.pop()) not in sources:
            sources[name] = _read(main.with_name(name))
            imports[name] = [module for _, module in _IMPORT.findall(sources[name])]
            waiting += imports[name]
    try:
        order = list(TopologicalSorter(imports).static_order())
    except CycleError:
        return unjoined
    script = "const $modules = {};\n" + "".join(_as_function(name, sources[name]) for name in order)
    return unjoined if _ANY_OTHER_FORM.search(script) else script


def _as_function(name: str, source: str) -> str:
    def take(found: re.Match[str]) -> str:
        return f'const {found[1].replace(" as ", ": ")} = $modules["{found[2]}"];' if found[1] else ""

    exported = ", ".join(each for _, each in _EXPORT.findall(source))
    body = _EXPORT.sub(r"\1", _IMPORT.sub(take, source))
    return f'$modules["{name}"] = (() => {{\n{body}return {{ {exported} }};\n}})();\n'


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
