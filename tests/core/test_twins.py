import pytest
from msgspec import DecodeError, Struct
from msgspec.json import Decoder, decode, encode

from boardgames_gui.core.rules import Header
from boardgames_gui.core.twins import as_json, read_views


class View(Struct, frozen=True):
    header: Header
    cards: tuple[str, ...]


VIEWS = [View(Header((0,), True), ("}",)), View(Header((0,), False), ("}",)), View(Header((), False), ())]


def test_twins_come_out_as_they_would_alone():
    read = list(read_views(map(encode, VIEWS), Decoder(View)).values())
    assert read == VIEWS and read[0].cards is read[1].cards
    assert list(as_json(dict(enumerate(VIEWS))).values()) == decode(encode(VIEWS))


def test_a_twins_header_is_checked_too():
    with pytest.raises(DecodeError):
        read_views([text := encode(VIEWS[0]), text.replace(b"true", b"7")], Decoder(View))
