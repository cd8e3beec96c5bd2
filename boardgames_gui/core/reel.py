"""A replay that has been opened: any seat's view and events at any step, as the game's own values."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec.json import decode, encode

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.differences import DoesNotFit, Patcher, size_of
from boardgames_gui.core.errors import BadFile, located
from boardgames_gui.core.files import Document, check_version, convert, ignored_in
from boardgames_gui.core.game import FindGame
from boardgames_gui.core.mismatches import MAX_LISTED, mismatches
from boardgames_gui.core.replays import REPLAY, Replay, Step
from boardgames_gui.core.rules import AnyView, Seat
from boardgames_gui.core.saves import game_of
from boardgames_gui.core.sentences import Message, verbatim

Viewer = Seat | None
_Views = dict[Viewer, Any]  # as JSON

_KEPT_EVERY = 32  # steps; the views between are unfolded again when they are wanted
_MAX_VIEW_MB = 1  # as on the network
_MAX_UNFOLDED_BYTES = 2**30  # of all the views together, so that no small file takes hours to check
_BITMAP = re.compile(rb'"data:image/[^"]*')


class Reel:
    """Opening raises BadFile. So may `view`, since checking every view beforehand would take seconds."""

    def __init__(self, path: Path, find_game: FindGame) -> None:
        self.path, document = path, REPLAY.open(path)
        self.game = game_of(path, document, find_game)
        check_version(path, document, "shown_version", self.game.shown_version)
        self.replay = convert(path, document, Replay)
        self.steps = self.replay.steps
        self._head: Document = document | {"steps": document["steps"][:1]}
        self.chairs: list[tuple[Chair, ...]] = []
        self.waits: list[bool] = []  # whether it was anyone's move
        self._events: list[dict[Viewer, list[Any]]] = []
        self._kept: list[_Views] = []
        if problems := list(self._seating_problems()):
            raise BadFile(path, problems[:MAX_LISTED])
        self._unfold()
        seen = {viewer for events in self._events for viewer in events}
        if None in seen and not self.replay.outcome:
            seen = {None}  # the game may yet go on, at a screen that its players share
        self.viewers = [viewer for viewer in (*range(len(self.replay.chairs)), None) if viewer in seen]

    def nearest(self, index: int, viewer: Viewer) -> Viewer:
        """Seats change hands, so a step may lack those eyes."""
        sent = self._events[index]
        return viewer if viewer in sent else None if None in sent else next(iter(sent))

    def events(self, index: int, viewer: Viewer) -> list[Any]:
        return self._events[index][self.nearest(index, viewer)]

    def view(self, index: int, viewer: Viewer) -> AnyView:
        views, patcher = self._kept[index // _KEPT_EVERY], Patcher()
        for step in self.steps[index - index % _KEPT_EVERY + 1 : index + 1]:
            views = _after(step, views, patcher)
        return self._checked(index, views[self.nearest(index, viewer)])

    def check(self) -> None:
        """Every view. Raises BadFile."""
        views: _Views = {}
        patcher = Patcher()
        for index, step in enumerate(self.steps):
            views = _after(step, views, patcher)
            for view in _distinct(views):
                self._checked(index, view)

    def warnings(self) -> list[Message]:
        """Of the keys that are ignored, up to the end of the first step."""
        return ignored_in(self._head, Replay)

    def _seating_problems(self) -> Iterator[Message]:
        players, (fewest, most), outcome = len(self.replay.chairs), self.game.players, self.replay.outcome
        if not fewest <= players <= most:
            yield Message(
                "chairs: this game is for {fewest} to {most} players, not {players}",
                fewest=fewest,
                most=most,
                players=players,
            )
        if outcome and any(seat >= players for seat in outcome.winners):
            yield located("outcome.winners", _no_such_seat(max(outcome.winners)))
        for index, step in enumerate(self.steps):
            if step.chairs is not None and len(step.chairs) != players:
                count = Message(
                    "chairs: there are {count} for {players} players", count=len(step.chairs), players=players
                )
                yield located(f"steps[{index}]", count)
            for place, sight in enumerate(step.sights):
                if sight.seat is not None and sight.seat >= players:
                    yield located(f"steps[{index}].sights[{place}].seat", _no_such_seat(sight.seat))
                if sight.like is not None and sight.like >= place:
                    yield located(
                        f"steps[{index}].sights[{place}].like", Message("it is not an earlier sight")
                    )

    def _unfold(self) -> None:
        views: _Views = {}
        patcher, chairs, size = Patcher(), self.replay.chairs, 0
        for index, step in enumerate(self.steps):
            try:
                views = _after(step, views, patcher)
            except DoesNotFit as error:
                raise BadFile(self.path, located(f"steps[{index}]", error.message)) from None
            if index % _KEPT_EVERY == 0:
                self._kept.append(views)
                size += _KEPT_EVERY * sum(map(_weight, _distinct(views)))  # the steps between are much alike
                if size > _MAX_UNFOLDED_BYTES:
                    raise BadFile(self.path, located(f"steps[{index}]", Message("the views are too big")))
            self.chairs.append(chairs := step.chairs or chairs)
            self.waits.append(_waits(views[step.sights[0].seat]))
            heard: list[Any] = []
            self._events.append({})
            for sight in step.sights:
                if sight.events is not None:
                    heard = [self._typed(index, "event", event) for event in sight.events]
                self._events[-1][sight.seat] = heard

    def _checked(self, index: int, stored: Any) -> AnyView:
        if size_of(stored) > _MAX_VIEW_MB * 2**20:
            too_big = Message("it is too big: the limit is {limit} MB", limit=_MAX_VIEW_MB)
            raise BadFile(self.path, located(f"steps[{index}], view", too_big))
        view: AnyView = self._typed(index, "view", stored)
        players = len(self.replay.chairs)
        problems = [_no_such_seat(seat) for seat in view.header.waiting_on if seat >= players]
        if problems := problems or list(view.problems(players))[:MAX_LISTED]:
            raise BadFile(self.path, [located(f"steps[{index}], view", problem) for problem in problems])
        return view

    def _typed(self, index: int, part: Literal["view", "event"], stored: Any) -> Any:
        kind: Any = getattr(self.game.types, part)
        if migrate := self.game.migrate_shown:
            for older in range(self.replay.shown_version, self.game.shown_version):
                stored = migrate(self.path, part, decode(encode(stored)), older)
        try:
            return decode(encode(stored), type=kind)
        except msgspec.DecodeError as error:
            problems = mismatches(stored, kind) or [verbatim(str(error)[:200])]
            raise BadFile(
                self.path, [located(f"steps[{index}], {part}", each) for each in problems]
            ) from None


def _after(step: Step, before: _Views, patcher: Patcher) -> _Views:
    views: list[Any] = []
    for sight in step.sights:
        base = before.get(sight.seat) if sight.like is None else views[sight.like]
        views.append(patcher.apply(base, sight.view) if sight.view else base)
    return {sight.seat: view for sight, view in zip(step.sights, views, strict=True)}


def _weight(view: Any) -> int:
    """Its size, but for a user's own pictures. Every view has those, and they are quickly read."""
    data = encode(view)
    return len(data) - sum(found.end() - found.start() for found in _BITMAP.finditer(data)) * 63 // 64


def _distinct(views: _Views) -> Iterable[Any]:
    return {id(view): view for view in views.values()}.values()


def _waits(view: Any) -> bool:
    match view:
        case {"header": {"waiting_on": []}}:
            return False
    return True


def _no_such_seat(seat: int) -> Message:
    return Message("there is no seat {seat}", seat=seat)
