"""Writes the page's scripts that have their source in Python. Run `uv run python -m tools.page.generate`."""

import json
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

from msgspec import inspect

from game.cards import Color, Rank
from game.events import Event
from game.host import animation
from game.net import protocol
from game.net.codes import LONG_CODE_LENGTH
from game.records.cast import Character, Portrait
from game.records.record import Help, Level
from game.wording.network import Reaction
from game.wording.text import NUMBER

SCRIPTS = Path(__file__).parents[2] / "assets" / "web" / "scripts"
_HOW = "Do not edit it. After a change there, run `uv run python -m tools.page.generate`."
_WIDTH = 107

#: What the host sends. The requests, and all that any of them refers to, are found from there.
_SENT = (
    protocol.State,
    protocol.About,
    protocol.Preview,
    protocol.Opened,
    protocol.Joined,
    protocol.Done,
    protocol.Refusal,
)
#: The unions that have a name of their own.
_NAMED: dict[str, Any] = {
    "Color": Color,
    "Rank": Rank,
    "Help": Help,
    "Level": Level,
    "GameEvent": Event,
    "SeatEntry": protocol.SeatEntry,
    "OwnerRequest": protocol.OwnerRequest,
}
#: The page names none of these itself. It only hands back what the host has listed.
_LISTED = [set(get_args(kind)) for kind in (Portrait, Character, Reaction)]
_RENAMED = {"PersonState": "Person"}
#: Only a copy of the game gets these fields of a state.
_NOT_FOR_THE_PAGE = ("update", "events_before", "copy")
_PLAIN = {
    inspect.AnyType: "unknown",
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
}


class _Typedefs:
    """Spells msgspec's types in JSDoc, and keeps a definition of each struct that it meets."""

    def __init__(self) -> None:
        self.definitions: dict[str, str] = {}
        self._names: dict[str, str] = {}

    def name(self, name: str, kind: Any, request: bool) -> None:
        self.definitions[name] = spelled = self.spell(inspect.type_info(kind), request)
        self._names[spelled] = name

    def spell(self, kind: inspect.Type, request: bool) -> str:
        match kind:
            case inspect.StructType() | inspect.DataclassType():
                name = _RENAMED.get(kind.cls.__name__, kind.cls.__name__)
                fields = ", ".join(self._fields(kind, request))
                self.definitions.setdefault(name, f"{{{fields}}}" if fields else "Record<string, never>")
                return name
            case inspect.VarTupleType() | inspect.ListType():
                item = self.spell(kind.item_type, request)
                return f"({item})[]" if " | " in item else f"{item}[]"
            case inspect.DictType():
                return f"Record<string, {self.spell(kind.value_type, request)}>"
            case inspect.UnionType():
                return self._union([self.spell(each, request) for each in kind.types])
            case inspect.LiteralType() if set(kind.values) in _LISTED:
                return "string"
            case inspect.LiteralType():
                return self._union([json.dumps(value) for value in kind.values])
            case inspect.EnumType():
                return self._union([json.dumps(member.value) for member in kind.cls])
        return _PLAIN[type(kind)]

    def _union(self, members: list[str]) -> str:
        spelled = " | ".join(dict.fromkeys(members))
        return self._names.get(spelled, spelled)

    def _fields(self, kind: inspect.StructType | inspect.DataclassType, request: bool) -> Iterator[str]:
        """A field with a default is optional in a request, and in whatever the host sends without them."""
        omits = request
        if isinstance(kind, inspect.StructType):
            omits |= kind.cls.__struct_config__.omit_defaults
            if kind.tag_field:
                yield f"{kind.tag_field}: {json.dumps(kind.tag)}"
        for field in kind.fields:
            if not (kind.cls is protocol.State and field.name in _NOT_FOR_THE_PAGE):
                mark = "?" if omits and not field.required else ""
                yield f"{field.encode_name}{mark}: {self.spell(field.type, request)}"


def _typedef(name: str, definition: str) -> list[str]:
    # A line breaks only after a comma or a bar, or before the name.
    text = f"@typedef\0{{{re.sub('(?<![,|]) ', chr(0), definition)}}} {name}"
    lines = textwrap.wrap(text, _WIDTH, subsequent_indent="  ", break_on_hyphens=False)
    return [line.replace("\0", " ") for line in lines]


def _comment(lines: list[str]) -> str:
    return "/**\n" + "".join(f" * {line}".rstrip() + "\n" for line in lines) + " */\n"


def _protocol_script() -> str:
    types = _Typedefs()
    for name, kind in _NAMED.items():
        types.name(name, kind, request=kind is protocol.OwnerRequest)
    for sent in _SENT:
        types.spell(inspect.type_info(sent), request=False)
    requests = {
        "look": protocol.Look,
        "join": protocol.Join,
        "tables": protocol.OpenTable,
        **protocol.REQUESTS,
    }
    bodies = (f"{name}: {types.spell(inspect.type_info(kind), True)}" for name, kind in requests.items())
    types.definitions["Requests"] = f"{{{', '.join(bodies)}}}"
    types.definitions["Position"] = "State & {words: Words}"
    head = ["The types of game/net/protocol.py, which explains them. No browser loads this file.", _HOW, ""]
    typedefs = [line for each in sorted(types.definitions.items()) for line in _typedef(*each)]
    return _comment(head + typedefs) + "\nexport {};\n"


def _constants_script() -> str:
    head = ["What the page shares with game/host/animation.py, game/net and game/wording/text.py.", _HOW]
    times = vars(animation) | {"PULSE_GAP": protocol.PULSE_GAP}
    values = {f"{name}_MS": round(seconds * 1000) for name, seconds in times.items() if name.isupper()} | {
        "PROTOCOL": protocol.PROTOCOL,
        "LONG_CODE_LENGTH": LONG_CODE_LENGTH,
        "NUMBER": f"/{NUMBER.pattern}/g",
    }
    lines = (f"export const {name} = {value};\n" for name, value in values.items())
    return f"{_comment(head)}\n{''.join(lines)}"


def scripts() -> dict[str, str]:
    return {"protocol.js": _protocol_script(), "constants.js": _constants_script()}


if __name__ == "__main__":
    for file_name, text in scripts().items():
        (SCRIPTS / file_name).write_text(text, encoding="utf-8", newline="\n")
