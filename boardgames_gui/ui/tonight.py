"""Keeps the evening's tally, from table to table and from run to run. The library loads it early."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QObject, QSignalBlocker, QTimer, Signal

from boardgames_gui.core.evening import EVENING, Evening, Player, Result
from boardgames_gui.core.paths import home
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.tally import Tally
from boardgames_gui.storage.shared_file import SharedFile

if TYPE_CHECKING:
    from boardgames_gui.stage.props import Props
    from boardgames_gui.ui.joined_table import JoinedTable

_LOOK_AT_THE_CLOCK_MS = 5 * 60 * 1000  # one long timer would stand still while the computer sleeps


class _Window(Protocol):
    joined: "JoinedTable | None"

    @property
    def props(self) -> "Props": ...

    def complain(self, text: Message) -> None: ...


class Tonight(QObject):
    changed = Signal()

    def __init__(self, owner: QObject, window: _Window) -> None:
        super().__init__(owner)
        self._window = window
        self.file = SharedFile(home() / "evening.json", EVENING, Evening, indent=False)
        self.file.trouble.connect(window.complain)
        self._kept = self.file.read()
        self.clock = QTimer(self, interval=_LOOK_AT_THE_CLOCK_MS)
        self.clock.timeout.connect(self._catch_up)
        self._publish()

    @property
    def evening(self) -> Evening:
        """At another's table it is the host's, so that every machine shows the same."""
        told = self._told
        return told if told is not None and not self.may_end else self._kept.as_of(_now())

    @property
    def tally(self) -> Tally:
        """People are shown as they are now, though they may have been renamed since they played."""
        evening, joined = self.evening, self._window.joined
        if not evening.results:
            return Tally(evening)
        seated = joined.client.status.chairs if joined else ()
        family = [person.chair for person in self._window.props.people.now.here]
        return Tally(evening, map(Player.of, (*seated, *family)))

    @property
    def may_end(self) -> bool:
        """Not at another's table, unless its host is of release 1.0, and so keeps no tally."""
        joined = self._window.joined
        return not joined or joined.table is not None or self._told is None

    def follow(self, joined: "JoinedTable") -> None:
        """The window has just sat down at this table, whose client has its status already."""
        self._kept = self.file.read()  # another window may have added to it
        joined.client.status_changed.connect(self._hear)
        joined.client.progressed.connect(self._count_for_an_old_host)
        self._count_for_an_old_host()
        with QSignalBlocker(joined.client):  # the window has yet to turn to the table
            self._catch_up()

    def end(self) -> None:
        """The prizes are given."""
        self._set_over(True)

    def carry_on(self) -> None:
        """The prizes came too soon, so the next game is to count in the same evening."""
        self._set_over(False)

    @property
    def _told(self) -> Evening | None:
        return self._window.joined.client.status.evening if self._window.joined else None

    def _set_over(self, over: bool) -> None:
        self._hear()
        self._change(lambda kept, now: kept.ended(over, now))
        self._publish()

    def _catch_up(self) -> None:
        self._hear()
        self._publish()

    def _hear(self) -> None:
        joined = self._window.joined
        # A host's own status may be out of date, having waited for the disk.
        told = joined.table.evening if joined and joined.table else self._told
        if told is not None:
            self._change(lambda kept, now: kept.meeting(told, now))
        self.changed.emit()

    def _count_for_an_old_host(self) -> None:
        client = self._window.joined.client if self._window.joined else None
        if client and client.outcome and client.status.match and self._told is None:
            status = client.status
            result = Result.of(client.status.match, status.game, status.chairs, client.outcome)
            self._change(lambda kept, now: kept.adding(result, now))
            self.changed.emit()

    def _change(self, edit: Callable[[Evening, int], Evening]) -> None:
        now, before = _now(), self._kept
        self._kept = edit(before, now)
        if self._kept != before:
            self.file.change(lambda kept: edit(kept, now))
            self.clock.start()

    def _publish(self) -> None:
        evening, joined = self._kept.as_of(_now()), self._window.joined
        if joined and joined.table and joined.table.evening != evening:
            joined.table.evening = evening
            joined.table.refresh()
        if evening.results:
            self.clock.start()
        else:
            self.clock.stop()
        self.changed.emit()


def _now() -> int:
    return int(time.time())
