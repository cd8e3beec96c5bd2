"""Where a board's frames come from."""

from collections.abc import Iterable, Mapping
from typing import Any, Protocol

from boardgames_gui.core.game import AnyGame
from boardgames_gui.core.rules import AnyView, Outcome
from boardgames_gui.table.client import Viewer
from boardgames_gui.table.messages import TableStatus


class MatchSource(Protocol):
    """A live Client is one. So is anything that can list the views and events which a screen was shown."""

    connected: bool

    @property
    def outcome(self) -> Outcome | None: ...

    @property
    def game(self) -> AnyGame: ...

    @property
    def status(self) -> TableStatus: ...

    @property
    def views(self) -> dict[Viewer, AnyView]: ...

    @property
    def history(self) -> Mapping[Viewer, Iterable[Any]]: ...

    def game_ms(self) -> int: ...
