"""Lists every place where JSON does not fit a type, in words. msgspec alone stops at the first.

A type that has a `pattern` says what that allows in `extra={"allows": Message(…)}`.
"""

import json
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sized
from difflib import get_close_matches
from functools import cache
from itertools import islice, repeat, takewhile
from typing import Any, NamedTuple

from msgspec import inspect as types

from boardgames_gui.core.errors import located
from boardgames_gui.core.sentences import Message, counted, one_of, verbatim

MAX_LISTED = 50
_MAX_VALUES_SEARCHED = 100_000
_MAX_CHOICES_SHOWN = 30

_CALLED = {
    int: Message("a whole number"),
    float: Message("a fraction"),
    str: Message("text"),
    bool: Message("true or false"),
    list: Message("a list"),
    dict: Message("an object"),
    type(None): verbatim("null"),
}
_TAKES: dict[type[types.Type], tuple[type, ...]] = {
    types.IntType: (int,),
    types.FloatType: (float, int),
    types.StrType: (str,),
    types.BoolType: (bool,),
    types.NoneType: (type(None),),
    types.DictType: (dict,),
    types.StructType: (dict,),
    types.DataclassType: (dict,),
    types.ListType: (list,),
    types.VarTupleType: (list,),
    types.TupleType: (list,),
    types.NamedTupleType: (list,),
}

_type_of = cache(types.type_info)


class _Found(NamedTuple):
    place: str
    cause: Message
    is_error: bool = True

    @property
    def line(self) -> Message:
        return located(self.place.lstrip("."), self.cause) if self.place else self.cause


def mismatches(value: Any, kind: Any) -> list[Message]:
    """Lines such as "chairs[1].name: expected text, got null"."""
    return _listed(found for found in _Search().through(value, _type_of(kind), "") if found.is_error)


def unknown_keys(value: Any, kind: Any) -> list[Message]:
    """A line for each key that reading ignores."""
    return _listed(found for found in _Search().through(value, _type_of(kind), "") if not found.is_error)


def with_nearest(problem: Message, name: str, known: Iterable[str]) -> Message:
    """A problem about an unknown name, and then the known one that is most like it, if any is."""
    like = get_close_matches(name[:60].lower(), sorted(known), 1)
    return Message('{problem}; did you mean "{like}"?', problem=problem, like=like[0]) if like else problem


def _listed(found: Iterable[_Found]) -> list[Message]:
    return [each.line for each in islice(found, MAX_LISTED)]


def _quoted(value: object) -> str:
    return json.dumps(value[:40] if isinstance(value, str) else value, ensure_ascii=False)[:60]


def _inside(place: str, key: str) -> str:
    return f"{place}.{key if key.isprintable() and 0 < len(key) <= 40 else _quoted(key)}"


def _takes(kind: types.Type) -> Collection[type]:
    match kind:
        case types.Metadata():
            return _takes(kind.type)
        case types.LiteralType():
            return dict.fromkeys(map(type, kind.values))
        case types.StructType(array_like=True):
            return (list,)
        case types.UnionType():
            return dict.fromkeys(taken for member in kind.types for taken in _takes(member))
    return _TAKES.get(type(kind), _CALLED)


def _wrong_sort(value: Any, taken: Collection[type]) -> Message:
    wanted = [Message("a number")] if float in taken else []
    wanted += [_CALLED[sort] for sort in taken if not (float in taken and sort in (int, float))]
    cause = Message("expected {wanted}, got {found}", wanted=one_of(wanted), found=_CALLED[type(value)])
    if isinstance(value, str):
        is_number = int in taken and value.strip().lstrip("-").isdecimal()
        if is_number or (bool in taken and value in ("true", "false")):
            return Message("{problem}; write {value} without quotes", problem=cause, value=value.strip()[:20])
    return cause


def _not_one_of(value: Any, choices: Collection[Any]) -> Message:
    given, shown = f"{value!r:.60}", ", ".join(map(str, islice(choices, _MAX_CHOICES_SHOWN)))
    if len(choices) > _MAX_CHOICES_SHOWN:
        return Message("unknown value {value}; use one of {choices} and others", value=given, choices=shown)
    return Message("unknown value {value}; use one of {choices}", value=given, choices=shown)


def _between(least: float | None, most: float | None) -> Message:
    if least == most:
        return Message("exactly {number}", number=str(least))
    if least is None:
        return Message("at most {number}", number=str(most))
    if most is None:
        return Message("at least {number}", number=str(least))
    return Message("from {least} to {most}", least=str(least), most=str(most))


def _outside(number: float, least: float | None, most: float | None) -> bool:
    return (least is not None and number < least) or (most is not None and number > most)


class _Search:
    def __init__(self) -> None:
        self._values_left = _MAX_VALUES_SEARCHED

    def through(
        self, value: Any, kind: types.Type, place: str, allowed: Message | None = None
    ) -> Iterator[_Found]:
        self._values_left -= 1
        if type(value) not in (taken := _takes(kind)):
            yield _Found(place, _wrong_sort(value, taken))
            return
        match kind:
            case types.Metadata():
                yield from self.through(value, kind.type, place, (kind.extra or {}).get("allows"))
            case types.UnionType():
                yield from self._union(value, [m for m in kind.types if type(value) in _takes(m)], place)
            case types.LiteralType() if value not in kind.values:
                yield _Found(place, _not_one_of(value, kind.values))
            case types.IntType() | types.FloatType():
                most = kind.le if kind.lt is None else kind.lt - 1  # only whole numbers are limited with `lt`
                if _outside(value, kind.ge, most):
                    yield _Found(
                        place,
                        Message(
                            "{value} is not allowed: use {allowed}",
                            value=_quoted(value),
                            allowed=_between(kind.ge, most),
                        ),
                    )
            case types.StrType() if kind.pattern and not re.search(kind.pattern, value):
                yield _Found(
                    place,
                    Message(
                        "{value} is not allowed: use {allowed}",
                        value=_quoted(value),
                        allowed=allowed or kind.pattern,
                    ),
                )
            case types.StrType():
                yield from _length(value, kind.min_length, kind.max_length, place, _characters)
            case types.StructType(array_like=False):
                yield from self._struct(value, kind, place)
            case types.DataclassType():
                yield from self._fields(value, kind.fields, None, place)
            case types.DictType():
                yield from _length(value, kind.min_length, kind.max_length, place, _keys)
                for key in self._within_limit(value):
                    yield from self.through(key, kind.key_type, _inside(place, key))
                    yield from self.through(value[key], kind.value_type, _inside(place, key))
            case types.ListType() | types.VarTupleType():
                yield from _length(value, kind.min_length, kind.max_length, place, _items)
                yield from self._items(value, repeat(kind.item_type), place)
            case types.TupleType():
                yield from _length(value, len(kind.item_types), len(kind.item_types), place, _items)
                yield from self._items(value, kind.item_types, place)
            case types.NamedTupleType() | types.StructType():
                needed = sum(field.required for field in kind.fields)
                yield from _length(value, needed, len(kind.fields), place, _items)
                yield from self._items(value, [field.type for field in kind.fields], place)

    def _within_limit(self, things: Iterable[Any]) -> Iterator[Any]:
        return takewhile(lambda _: self._values_left > 0, things)

    def _items(self, items: list[Any], kinds: Iterable[types.Type], place: str) -> Iterator[_Found]:
        for index, (item, kind) in self._within_limit(enumerate(zip(items, kinds, strict=False))):
            yield from self.through(item, kind, f"{place}[{index}]")

    def _union(self, value: Any, members: list[types.Type], place: str) -> Iterator[_Found]:
        structs = [member for member in members if isinstance(member, types.StructType)]
        if len(structs) > 1:
            key, tagged = structs[0].tag_field or "", {struct.tag: struct for struct in structs}
            if isinstance(tag := value.get(key), str) and tag in tagged:
                yield from self.through(value, tagged[tag], place)
            else:
                cause = _not_one_of(tag, tagged) if key in value else Message("this is missing")
                yield _Found(_inside(place, key), cause)
        else:
            yield from self.through(value, members[0], place)

    def _struct(self, value: dict[str, Any], kind: types.StructType, place: str) -> Iterator[_Found]:
        if kind.tag_field and value.get(kind.tag_field, kind.tag) != kind.tag:
            yield _Found(_inside(place, kind.tag_field), _not_one_of(value[kind.tag_field], [kind.tag]))
        yield from self._fields(value, kind.fields, kind.tag_field, place)

    def _fields(
        self, value: dict[str, Any], known: Iterable[types.Field], tag: str | None, place: str
    ) -> Iterator[_Found]:
        fields = {field.encode_name: field for field in known}
        for name, field in fields.items():
            if name in value:
                yield from self.through(value[name], field.type, _inside(place, name))
            elif field.required:
                yield _Found(_inside(place, name), Message("this is missing"))
        for key in self._within_limit(key for key in value if key not in fields and key != tag):
            self._values_left -= 100  # finding the nearest is slow
            problem = Message("this key is not known, so it is ignored")
            if (cause := with_nearest(problem, key, fields)) is problem:
                cause = Message(
                    "{problem}; the keys here are {keys}", problem=problem, keys=", ".join(fields) or str(tag)
                )
            yield _Found(_inside(place, key), cause, is_error=False)


def _length(
    value: Sized, least: int | None, most: int | None, place: str, what: Callable[[int], Message]
) -> Iterator[_Found]:
    if _outside(len(value), least, most):
        yield _Found(
            place,
            Message(
                "it has {number}, and needs {allowed}", number=what(len(value)), allowed=_between(least, most)
            ),
        )


def _characters(count: int) -> Message:
    return counted("{count} character", "{count} characters", count)


def _keys(count: int) -> Message:
    return counted("{count} key", "{count} keys", count)


def _items(count: int) -> Message:
    return counted("{count} item", "{count} items", count)
