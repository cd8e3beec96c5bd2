"""A chapter's types, with what their docstrings and the glossary say of them."""

import inspect
import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple, get_args

from msgspec import inspect as types

from boardgames_gui.games.mice_and_mystics.content.chapter import Chapter
from boardgames_gui.games.mice_and_mystics.content.glossary import GLOSSARY, Words

_KEY = re.compile(r"^(\w+): ", re.MULTILINE)


class Described(NamedTuple):
    about: str
    keys: dict[str, str]


def described(struct: type) -> Described:
    """From a docstring that ends in a `key: meaning` for each field, whose further lines are indented."""
    about, _, keys = inspect.cleandoc(struct.__doc__ or "").partition("\n\n")
    pieces = [" ".join(piece.split()) for piece in _KEY.split(keys)[1:]]
    return Described(" ".join(about.split()), dict(zip(pieces[::2], pieces[1::2], strict=True)))


def words_for(values: Iterable[object]) -> Words:
    """The glossary's entry for a choice among these. Raises KeyError."""
    return {frozenset(get_args(kind)): words for kind, words in GLOSSARY.items()}[frozenset(values)]


@cache
def structs() -> tuple[types.StructType, ...]:
    """The chapter, and then every other in the order in which its keys lead to them."""
    found = {
        kind.cls: kind for kind in within(types.type_info(Chapter)) if isinstance(kind, types.StructType)
    }
    return tuple(found.values())


def within(kind: types.Type) -> Iterator[types.Type]:
    yield kind
    match kind:
        case types.Metadata():
            yield from within(kind.type)
        case types.VarTupleType():
            yield from within(kind.item_type)
        case types.DictType():
            yield from (*within(kind.key_type), *within(kind.value_type))
        case types.TupleType(item_types=members) | types.UnionType(types=members):
            yield from (each for member in members for each in within(member))
        case types.StructType():
            yield from (each for field in kind.fields for each in within(field.type))
