"""Views that differ only in their headers, as those at one machine mostly do. The rest is converted once."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.json import Decoder, decode, encode
from msgspec.structs import replace

from boardgames_gui.core.rules import AnyView, Header

Key = TypeVar("Key")

_START = b'{"header":'
_HEADER = Decoder(Header)


def read_views(texts: Iterable[bytes], decoder: Decoder[Any]) -> dict[bytes, Any]:
    """By their JSON. Raises what the decoder does."""
    views: dict[bytes, Any] = {}
    by_rest: dict[bytes, Any] = {}
    for text in dict.fromkeys(texts):
        head, brace, rest = text.partition(b"}")  # a header is flat, so that is its end
        if not (head.startswith(_START) and head.count(b"{") == 2):
            views[text] = decoder.decode(text)
        elif isinstance(twin := by_rest.get(rest), Struct):
            views[text] = replace(twin, header=_HEADER.decode(head[len(_START) :] + brace))
        else:
            views[text] = by_rest[rest] = decoder.decode(text)
    return views


def as_json(views: Mapping[Key, AnyView]) -> dict[Key, Any]:
    """Each as plain lists and dictionaries, which twins share."""
    made: dict[Key, Any] = {}
    for key, view in views.items():
        for other, plain in made.items():
            if _are_twins(view, views[other]):
                made[key] = {**plain, "header": decode(encode(view.header))}
                break
        else:
            made[key] = decode(encode(view))
    return made


def _are_twins(one: AnyView, other: AnyView) -> bool:
    return isinstance(one, Struct) and bool(replace(one, header=other.header) == other)
