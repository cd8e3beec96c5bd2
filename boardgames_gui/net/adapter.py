"""The one place that knows what a peer lacks. Behind it, views, events and actions are whole and of today.

A `hello` and a `welcome` each say what their sender understands. Without NEW_SHAPES a game's values travel as
release 1.0 wrote them. With STANDING_PARTS, a part of a view that has not changed travels as null.
"""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Raw, json
from msgspec.structs import replace

from boardgames_gui.core.game import AnyGame, FindGame
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.net.messages import NEW_SHAPES, STANDING_PARTS, BadMessage
from boardgames_gui.table.messages import Act, News, Request, Sight, TableStatus, Update

_LEFT_OUT = Raw(b"null")
_KEYS = json.Decoder(dict[str, Raw])


class _Adapter:
    def __init__(self, understands: Collection[str], find_game: FindGame) -> None:
        self._understands, self._find_game = understands, find_game
        self._game: AnyGame | None = None  # the one that the last status named
        self._views: dict[Seat | None, Any] = {}  # the newest, for a peer with old shapes
        self._part = _LEFT_OUT  # the standing part, as it last travelled

    def _follow(self, status: TableStatus) -> None:
        """Both ends see every status, and so start afresh at the same point."""
        game = None
        with suppress(KeyError):  # the guest's client will say so
            game = self._find_game(status.game)
        if game is not self._game:
            self._game, self._views, self._part = game, {}, _LEFT_OUT

    @property
    def _is_old(self) -> bool:
        return bool(self._game and self._game.old_shapes) and NEW_SHAPES not in self._understands

    @property
    def _has_parts(self) -> bool:
        return bool(self._game and self._game.standing_part) and STANDING_PARTS in self._understands


class ToGuest(_Adapter):
    """The host's end of one connection."""

    def tell(self, news: News) -> News:
        if isinstance(news, TableStatus):
            self._follow(news)
        elif isinstance(news, Update) and (self._is_old or self._has_parts):
            return replace(news, sights=tuple(map(self._write, news.sights)))
        return news

    def hear(self, request: Request) -> Request:
        if isinstance(request, Act) and self._is_old and request.seat in self._views:
            assert self._game and self._game.old_shapes
            with suppress(msgspec.DecodeError, UnicodeDecodeError):  # the table will say what is wrong
                action = self._game.old_shapes.read_action(bytes(request.action), self._views[request.seat])
                return replace(request, action=_raw(action))
        return request

    def _write(self, sight: Sight) -> Sight:
        assert self._game
        if self._is_old and (old := self._game.old_shapes):
            types = self._game.types
            view = self._views[sight.seat] = json.decode(sight.view, type=types.view)
            events = (old.write_event(json.decode(e, type=types.event), view) for e in sight.events)
            sight = Sight(sight.seat, _raw(old.write_view(view)), tuple(map(_raw, events)))
        if self._has_parts:
            sight = replace(sight, view=_with_part(sight.view, self._game.standing_part, self._if_new))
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
        elif self._is_old or self._has_parts:
            try:
                return replace(news, sights=tuple(map(self._read, news.sights)))
            except (msgspec.DecodeError, UnicodeDecodeError):
                raise BadMessage(Message("its board makes no sense")) from None
        return news

    def ask(self, request: Request) -> Request:
        if isinstance(request, Act) and self._is_old and request.seat in self._views:
            assert self._game and self._game.old_shapes
            action = json.decode(request.action, type=self._game.types.action)
            return replace(
                request, action=_raw(self._game.old_shapes.write_action(action, self._views[request.seat]))
            )
        return request

    def _read(self, sight: Sight) -> Sight:
        assert self._game
        if self._has_parts:
            sight = replace(sight, view=_with_part(sight.view, self._game.standing_part, self._or_last))
        if self._is_old and (old := self._game.old_shapes):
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
