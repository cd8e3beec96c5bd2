"""The one place that knows what a peer lacks. Behind it, views, events and actions are whole and of today.

A `hello` and a `welcome` each say what their sender understands. Without SHAPES_3 a game's views and events
are made plain, and without SHAPES_2 they then travel as release 1.0 wrote them. With STANDING_PARTS, a part
of a view that has not changed travels as null. Without PARTY the messages that came with it never travel;
with it, a status's large parts do only as they change. Without STANCES no stance travels.
"""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Raw, json
from msgspec.structs import replace

from boardgames_gui.core.game import AnyGame, FindGame
from boardgames_gui.core.old_shapes import OldShapes
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.net.messages import PARTY, SHAPES_2, SHAPES_3, STANCES, STANDING_PARTS, BadMessage
from boardgames_gui.table.messages import (
    Act,
    Give,
    News,
    Recap,
    Request,
    Show,
    Sight,
    Stand,
    TableStatus,
    Update,
    Vote,
)

_LEFT_OUT = Raw(b"null")
_EMPTY: dict[str, Any] = {"evening": None, "sketch": ""}  # the large parts of a status
_KEYS = json.Decoder(dict[str, Raw])


class _Adapter:
    def __init__(self, understands: Collection[str], find_game: FindGame) -> None:
        self._understands, self._find_game = understands, find_game
        self._game: AnyGame | None = None  # the one that the last status named
        self._views: dict[Seat | None, Any] = {}  # the newest, for a peer with old shapes
        self._part = _LEFT_OUT  # the standing part, as it last travelled
        self._large = _EMPTY  # likewise

    def can_carry(self, message: News | Request) -> bool:
        """Release 1.0 hangs up on a type that it does not know."""
        if isinstance(message, Show):
            return STANCES in self._understands
        return PARTY in self._understands or not isinstance(message, Recap | Stand | Vote | Give)

    def _follow(self, status: TableStatus) -> None:
        """Both ends see every status, and so start afresh at the same point."""
        game = None
        with suppress(KeyError):  # the guest's client will say so
            game = self._find_game(status.game)
        if game is not self._game:
            self._game, self._views, self._part = game, {}, _LEFT_OUT

    @property
    def _old(self) -> OldShapes[Any, Any, Any] | None:
        """None unless values must travel as release 1.0 wrote them."""
        return self._game.old_shapes if self._game and SHAPES_2 not in self._understands else None

    @property
    def _part_keys(self) -> tuple[str, ...]:
        """Empty if every view travels whole."""
        return self._game.standing_part if self._game and STANDING_PARTS in self._understands else ()


class ToGuest(_Adapter):
    """The host's end of one connection."""

    def tell(self, news: News) -> News:
        if isinstance(news, TableStatus):
            self._follow(news)
            return self._lighten(news)
        if isinstance(news, Update) and (self._plain or self._part_keys):
            return replace(news, sights=tuple(map(self._write, news.sights)))
        return news

    def hear(self, request: Request) -> Request:
        if isinstance(request, Act) and (old := self._old) and request.seat in self._views:
            with suppress(msgspec.DecodeError, UnicodeDecodeError):  # the table will say what is wrong
                action = old.read_action(bytes(request.action), self._views[request.seat])
                return replace(request, action=_raw(action))
        return request

    @property
    def _plain(self) -> OldShapes[Any, Any, Any] | None:
        """None if today's views and events can travel."""
        lacks_one = SHAPES_2 not in self._understands or SHAPES_3 not in self._understands
        return self._game.old_shapes if self._game and lacks_one else None

    def _lighten(self, status: TableStatus) -> TableStatus:
        if PARTY not in self._understands:
            return replace(status, **_EMPTY)
        before, self._large = self._large, {key: getattr(status, key) for key in _EMPTY}
        same = {key: empty for key, empty in _EMPTY.items() if before[key] == self._large[key] != empty}
        return replace(status, unchanged=tuple(same), **same)

    def _write(self, sight: Sight) -> Sight:
        assert self._game
        if plain := self._plain:
            types = self._game.types
            view = self._views[sight.seat] = plain.plain_view(json.decode(sight.view, type=types.view))
            told = (plain.plain_event(json.decode(event, type=types.event)) for event in sight.events)
            events = [event for event in told if event is not None]
            if old := self._old:
                view, events = old.write_view(view), [old.write_event(event, view) for event in events]
            sight = Sight(sight.seat, _raw(view), tuple(map(_raw, events)))
        if self._part_keys:
            sight = replace(sight, view=_with_part(sight.view, self._part_keys, self._if_new))
        return sight

    def _if_new(self, part: Raw) -> Raw:
        before, self._part = self._part, part.copy()
        return _LEFT_OUT if part == before else part


class ToHost(_Adapter):
    """A guest's end of one connection."""

    def hear(self, news: TableStatus | Update) -> TableStatus | Update:
        """Raises BadMessage."""
        if isinstance(news, TableStatus):
            self._follow(news)
            sent = {key: getattr(news, key) for key in _EMPTY if key not in news.unchanged}
            self._large = self._large | sent
            return replace(news, unchanged=(), **self._large)
        if self._old or self._part_keys:
            try:
                return replace(news, sights=tuple(map(self._read, news.sights)))
            except (msgspec.DecodeError, UnicodeDecodeError):
                raise BadMessage(Message("its board makes no sense")) from None
        return news

    def ask(self, request: Request) -> Request:
        if isinstance(request, Act) and (old := self._old) and request.seat in self._views:
            assert self._game
            action = json.decode(request.action, type=self._game.types.action)
            return replace(request, action=_raw(old.write_action(action, self._views[request.seat])))
        return request

    def _read(self, sight: Sight) -> Sight:
        if self._part_keys:
            sight = replace(sight, view=_with_part(sight.view, self._part_keys, self._or_last))
        if old := self._old:
            view = self._views[sight.seat] = old.read_view(bytes(sight.view))
            events = (old.read_event(bytes(event), view) for event in sight.events)
            sight = Sight(sight.seat, _raw(view), tuple(map(_raw, events)))
        return sight

    def _or_last(self, part: Raw) -> Raw:
        if part != _LEFT_OUT:
            self._part = part.copy()
        return self._part


def _raw(value: object) -> Raw:
    return Raw(json.encode(value))


def _with_part(whole: Raw, keys: Sequence[str], change: Callable[[Raw], Raw]) -> Raw:
    """`whole` with the part that those keys lead to changed. Nothing else in it is parsed."""
    if not keys:
        return change(whole)
    inside = _KEYS.decode(whole)
    return _raw(inside | {keys[0]: _with_part(inside.get(keys[0], _LEFT_OUT), keys[1:], change)})
