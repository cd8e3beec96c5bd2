"""Turns what a machine is shown of one match into the steps of a replay."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import Raw
from msgspec.json import encode

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.differences import difference, size_of
from boardgames_gui.core.files import MAX_BYTES
from boardgames_gui.core.replays import MAX_STEPS, Replay, Sight, Step
from boardgames_gui.core.rules import AnyView, Seat
from boardgames_gui.core.twins import as_json

MAX_STEP_BYTES = MAX_BYTES // 2  # of them all, which leaves room for the last one and the label
_NEAR_ENOUGH = 40  # bytes


class Take(NamedTuple):
    """The steps of one sitting, or of several that have been joined."""

    steps: tuple[Raw, ...]
    from_action: int
    unbroken: bool

    @property
    def is_whole(self) -> bool:
        return self.unbroken and self.from_action == 0

    def after(self, earlier: Replay | None) -> "Take":
        """With what earlier sittings saw, up to where this one begins: its save may be an older one."""
        before = list(earlier.steps) if earlier else []
        while before and before[-1].actions > self.from_action:
            before.pop()
        steps = (*(Raw(encode(step)) for step in before), *self.steps)
        if not (earlier and before) or _is_too_long(len(steps), sum(map(len, steps))):
            return self
        return Take(steps, 0, earlier.whole and before[-1].actions == self.from_action and self.unbroken)


class Recorder:
    def __init__(self) -> None:
        self._begin()

    def _begin(self) -> None:
        self._steps: list[Raw] = []
        self._views: dict[Seat | None, Any] = {}
        self._chairs: tuple[Chair, ...] = ()
        self._bytes = self._from_action = self._actions = 0
        self._unbroken = True

    @property
    def take(self) -> Take:
        return Take(tuple(self._steps), self._from_action, self._unbroken)

    def add(
        self,
        at_ms: int,
        actions: int,
        chairs: tuple[Chair, ...],
        views: Mapping[Seat | None, AnyView],
        events: Mapping[Seat | None, Sequence[Any]] | None,
    ) -> None:
        """`events` is None if the views came whole, and not by a move."""
        if _is_too_long(len(self._steps) + 1, self._bytes):
            self._begin()  # the end of a game matters most
        if not self._steps:
            self._from_action, events = actions, None
        elif events is None and actions > self._actions:
            self._unbroken = False
        distinct = {id(view): view for view in views.values()}
        plain = as_json(distinct)
        shown = {seat: plain[id(view)] for seat, view in views.items()}
        if shown != self._views or actions != self._actions or any((events or {}).values()):
            sights = self._sights(shown, events or {})
            step = Step(at_ms, actions, sights, events is None, None if chairs == self._chairs else chairs)
            self._steps.append(Raw(encode(step)))
            self._bytes += len(self._steps[-1])
            self._views, self._chairs, self._actions = shown, chairs, actions

    def _sights(
        self, shown: dict[Seat | None, Any], events: Mapping[Seat | None, Sequence[Any]]
    ) -> list[Sight]:
        sights: list[Sight] = []
        views = list(shown.values())
        heard_before: list[Any] = []
        for place, (seat, view) in enumerate(shown.items()):
            like: int | None = views.index(view)
            change: dict[str, Any] = {}
            if like == place:
                like, change = _nearest(view, [*enumerate(views[:place]), (None, self._views.get(seat))])
            heard: list[Any] = list(events.get(seat, ()))
            sights.append(Sight(seat, change, like, None if heard == heard_before else heard))
            heard_before = heard
        return sights


def _nearest(view: Any, bases: Sequence[tuple[int | None, Any]]) -> tuple[int | None, Any]:
    """The base that a view differs least from, or else the first that is near enough; and how it differs."""
    changes = {}
    for like, base in bases:
        changes[like] = difference(base, view)
        if size_of(changes[like]) <= _NEAR_ENOUGH:
            break
    return min(changes.items(), key=lambda pair: size_of(pair[1]))


def _is_too_long(steps: int, size: int) -> bool:
    return steps > MAX_STEPS or size > MAX_STEP_BYTES
