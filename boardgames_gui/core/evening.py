"""The games that were finished tonight."""

from typing import Annotated

from msgspec import Meta, Struct

from boardgames_gui.core.chairs import Chairs
from boardgames_gui.core.rules import MAX_SEATS, Seat

MAX_RESULTS = 100


class Result(Struct, frozen=True):
    match: Annotated[str, Meta(max_length=64)]
    game: Annotated[str, Meta(max_length=64)]
    chairs: Chairs
    winners: Annotated[tuple[Seat, ...], Meta(max_length=MAX_SEATS)]
    won: bool | None = None  # None in a competitive game


class Evening(Struct, frozen=True):
    results: Annotated[tuple[Result, ...], Meta(max_length=MAX_RESULTS)] = ()
