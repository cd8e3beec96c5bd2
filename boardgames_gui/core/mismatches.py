"""Lists every place where JSON does not fit a type. msgspec alone stops at the first."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Annotated, Any, Literal, get_args, get_origin

import msgspec

MAX_LISTED = 50
_MAX_ITEMS_SEARCHED = 10_000

_PLAIN_WORDS = {
    "`int`": "a whole number",
    "`float`": "a fraction",
    "`str`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "an object",
    "`null`": "null",
    "Expected": "expected",
    "Object missing required field": "missing",
    "Invalid enum value": "unknown value",
    "Invalid value": "unknown value",
}


def mismatches(value: Any, kind: Any) -> list[str]:
    """Lines such as "chairs[1].name: expected text, got null"."""
    return list(islice(_search(value, kind, ""), MAX_LISTED))


def _search(value: Any, kind: Any, place: str) -> Iterator[str]:
    try:
        msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        found = False
        for problem in _search_inside(value, kind, place):
            found = True
            yield problem
        if not found:
            yield _in_plain_words(str(error), kind, place)


def _search_inside(value: Any, kind: Any, place: str) -> Iterator[str]:
    if get_origin(kind) is Annotated:
        kind = get_args(kind)[0]
    origin = get_origin(kind) or kind
    if isinstance(value, dict) and isinstance(origin, type) and issubclass(origin, msgspec.Struct):
        for field in msgspec.structs.fields(kind):
            inner = f"{place}.{field.encode_name}".lstrip(".")
            if field.encode_name in value:
                yield from _search(value[field.encode_name], field.type, inner)
            elif field.required:
                yield f"{inner}: this is missing"
    elif isinstance(value, list) and (origin is list or (origin is tuple and get_args(kind)[-1] is ...)):
        for index, item in enumerate(value[:_MAX_ITEMS_SEARCHED]):
            yield from _search(item, get_args(kind)[0], f"{place}[{index}]")


def _in_plain_words(message: str, kind: Any, place: str) -> str:
    cause, _, deeper = message.partition(" - at `$")
    cause = re.sub("|".join(_PLAIN_WORDS), lambda found: _PLAIN_WORDS[found[0]], cause[:120])
    literals = [part for part in (kind, *get_args(kind)) if get_origin(part) is Literal]
    if literals:
        cause += f"; use one of {', '.join(map(str, get_args(literals[0])))}"
    place = f"{place}{deeper.rstrip('`')}".lstrip(".")
    return f"{place}: {cause}" if place else cause
