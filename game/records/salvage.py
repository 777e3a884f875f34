"""Reading stored JSON so that one bad value costs that value alone."""

from collections.abc import Iterator
from contextlib import suppress
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

import msgspec
from msgspec import Meta, Struct, structs

from game.errors import GameError, RecordError, brief
from game.rules import folded

Kind = TypeVar("Kind")
#: The keys and indexes that lead to a value.
Place = tuple[str | int, ...]

_UNUSABLE: Any = object()
_COLLECTIONS = (list, tuple, set, frozenset)


def salvage(value: object, kind: type[Kind], dropped: list[str], earlier: object = None) -> Kind:
    """Convert parsed JSON to `kind`, leaving out only the smallest values that cannot be used.

    The path of each is appended to `dropped`, such as `lineup.players[2].bot`. If the `earlier` JSON has a
    value at that path, it takes the bad one's place. Raises `RecordError` if nothing can be made of `value`.
    """
    try:
        return msgspec.convert(value, kind)
    except (msgspec.ValidationError, GameError) as error:
        places: list[Place] = []
        if _mend(value, kind, (), places) is _UNUSABLE:
            raise RecordError(brief(error)) from None
    dropped.extend(map(_written, places))
    for place in places if earlier else ():
        with suppress(LookupError, TypeError):
            value = _with(value, place, earlier)
    return msgspec.convert(_mend(value, kind, (), []), kind)


def _with(value: Any, place: Place, earlier: Any) -> Any:
    """Return a copy of `value` that has the same as `earlier` at that place."""
    if not place:
        return earlier
    copy, step = value.copy(), place[0]
    copy[step] = _with(value[step], place[1:], earlier[step])
    return copy


def _written(place: Place) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in place).removeprefix(".")


def _fits(value: object, kind: Any) -> bool:
    try:
        msgspec.convert(value, kind)
    except (msgspec.ValidationError, GameError, UnicodeError):
        return False
    return True


def _mend(value: Any, kind: Any, place: Place, dropped: list[Place]) -> Any:
    """Return `value` without its bad parts, or `_UNUSABLE`, in which case `dropped` is left as it was."""
    if _fits(value, kind):
        return value
    inner: list[Place] = []
    bare, *notes = get_args(kind) if get_origin(kind) is Annotated else (kind,)
    origin, arguments = get_origin(bare), get_args(bare)
    mended = _UNUSABLE
    if isinstance(value, str):
        mended = folded(value)
    elif origin in (Union, UnionType):
        attempts = (_mend(value, member, place, inner) for member in arguments)
        mended = next((attempt for attempt in attempts if attempt is not _UNUSABLE), _UNUSABLE)
    elif isinstance(value, dict) and origin is dict:
        kinds = {key: arguments[1] for key in value if _fits(key, arguments[0])}
        mended = _mend_entries(value, kinds, place, inner)
    elif isinstance(value, dict) and isinstance(bare, type) and issubclass(bare, Struct):
        mended = _mend_struct(value, bare, place, inner)
    elif isinstance(value, list) and origin in _COLLECTIONS and (origin is not tuple or ... in arguments):
        room = next((note.max_length for note in notes if isinstance(note, Meta)), None)
        mended = _mend_items(value, arguments[0], room, place, inner)
    if mended is _UNUSABLE or not _fits(mended, kind):
        return _UNUSABLE
    dropped += inner
    return mended


def _mend_part(value: Any, kind: Any, place: Place, dropped: list[Place]) -> Any:
    """Like `_mend`, but an unusable value is noted as dropped, and may get a stand-in."""
    mended = _mend(value, kind, place, dropped)
    if mended is not _UNUSABLE:
        return mended
    dropped.append(place)
    # Leaving these out would put a person in a bot's seat, or move everybody else along by one seat.
    match place:
        case (*_, "bot") if _fits("normal", kind):
            return "normal"
        case (*_, "players", int()) if _fits({"bot": "normal"}, kind):
            return {"bot": "normal"}
    return _UNUSABLE


def _mend_items(items: list[Any], kind: Any, room: int | None, place: Place, dropped: list[Place]) -> Any:
    kept: list[Any] = []
    for index, item in enumerate(items):
        if len(kept) == room:
            dropped.append((*place, index))
        elif (mended := _mend_part(item, kind, (*place, index), dropped)) is not _UNUSABLE:
            kept.append(mended)
    return kept


def _mend_entries(
    entries: dict[str, Any], kinds: dict[str, Any], place: Place, dropped: list[Place]
) -> dict[str, Any]:
    """Return the entries that can be used. A key that `kinds` lacks is dropped."""
    kept = {}
    for key, value in entries.items():
        if key not in kinds:
            dropped.append((*place, key))
        elif (mended := _mend_part(value, kinds[key], (*place, key), dropped)) is not _UNUSABLE:
            kept[key] = mended
    return kept


def _mend_struct(entries: dict[str, Any], kind: type[Struct], place: Place, dropped: list[Place]) -> Any:
    fields, config = structs.fields(kind), kind.__struct_config__
    kinds: dict[str, Any] = {} if config.forbid_unknown_fields else dict.fromkeys(entries, Any)
    if config.tag_field:
        kinds[config.tag_field] = Any
    kinds |= {field.encode_name: field.type for field in fields}
    entries = _mend_entries(entries, kinds, place, dropped)
    if _fits(entries, kind):
        return entries
    required = {field.encode_name for field in fields if field.required}
    if not required <= entries.keys():
        return _UNUSABLE

    # Each value has the right type, so it is `__post_init__` that refuses. Often one value is to blame.
    for suspect in sorted(_keys_within(entries), key=len, reverse=True):
        if _fits(rest := _without(entries, suspect), kind):
            dropped.append(place + suspect)
            return rest
    # Several are to blame, so start from the defaults and take each field that agrees with those before it.
    kept = {key: entries[key] for key in required}
    for key, value in entries.items():
        if _fits(kept | {key: value}, kind):
            kept[key] = value
        else:
            dropped.append((*place, key))
    return kept


def _keys_within(value: Any, place: Place = ()) -> Iterator[Place]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield (*place, key)
            yield from _keys_within(inner, (*place, key))
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from _keys_within(inner, (*place, index))


def _without(value: Any, place: Place) -> Any:
    rest, step = value.copy(), place[0]
    if len(place) == 1:
        del rest[step]
    else:
        rest[step] = _without(value[step], place[1:])
    return rest
