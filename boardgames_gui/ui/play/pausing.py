"""What stands over the board while the game waits: the house rules before play, and the pause."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from boardgames_gui.core.sentences import Message, lines
from boardgames_gui.games import find_entry
from boardgames_gui.stage.page import MenuItem
from boardgames_gui.ui.at_table.invitation import Invitation
from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.play.desktop import can_place_windows
from boardgames_gui.ui.play.panes import Panes
from boardgames_gui.ui.play.signs import Sign

_COVERED = Message("One window covers the other. Move them apart, or go back to one window.")
_ON_ONE_MONITOR = Message("Both windows are on one monitor. Move one to the other, or go back to one window.")


class Pausing:
    def __init__(
        self, window: Navigator, joined: JoinedTable, panes: Panes, command: Callable[[MenuItem], None]
    ) -> None:
        self._joined, self._panes, tr = joined, panes, window.translator
        self._explanation: Message | None = None
        self.sign = Sign(panes, tr, partial(joined.pause, False))
        self.sign.add_button(Message("Rules"), "common/rulebook", partial(command, MenuItem.RULEBOOK))
        self.sign.add_button(Message("Settings"), "common/settings", window.show_settings)
        if joined.host:  # where the table can be closed too
            self.sign.add_button(Message("Lobby"), "common/lobby", partial(command, MenuItem.LOBBY))
            self.sign.add_beside(Invitation(joined, tr))
        else:
            self.sign.add_button(Message("Leave"), "common/home", partial(command, MenuItem.LIBRARY))
        self.notes_sign = Sign(panes, tr, partial(joined.pause, False))
        panes.pause_pressed.connect(partial(command, MenuItem.PAUSE))
        panes.hint_pressed.connect(partial(command, MenuItem.HINT))
        # Not in the middle of a window's being moved, or of the status that has set the game going.
        self._guard = QTimer(panes, singleShot=True, interval=0)
        self._guard.timeout.connect(self._mind_the_windows)
        panes.desktop.changed.connect(self._guard.start)

    @property
    def button(self) -> QWidget | None:
        """Of the sign that is up."""
        return next((sign.button for sign in (self.notes_sign, self.sign) if not sign.isHidden()), None)

    def toggle(self) -> None:
        self._joined.pause(self._panes.desktop.is_covered or not self._joined.client.status.paused)

    def carry_on(self) -> None:
        self.sign.button.click()  # which does nothing while it is hidden

    def explain(self, why: Message | None) -> None:
        """A reason for this pause that only this machine knows."""
        self._explanation = why
        self.refresh()

    def show_notes(self) -> None:
        status = self._joined.client.status
        if status.notes and not status.shared:  # a lobby has shown them already
            heading, *rest = status.to_know
            self.notes_sign.put_up(
                find_entry(status.game).emblem, heading, lines(*rest), Message("Let’s play")
            )
            self._joined.pause(True)

    def refresh(self) -> None:
        if self._panes.desktop.is_covered:
            self._guard.start()
        self._show_signs()

    def _show_signs(self) -> None:
        client, status = self._joined.client, self._joined.client.status
        if not status.paused:
            self.notes_sign.hide()
            self._explanation = None
        why = None if client.outcome else self._explanation or status.why_paused
        is_covered = self._panes.desktop.is_covered and not client.outcome
        if is_covered and why:
            why = _COVERED if can_place_windows() else _ON_ONE_MONITOR
        in_turns = client.game.takes_turns(status.options)  # which no sleeping phone pauses
        missing = [seat for seat in status.missing if not (in_turns and status.is_asleep(seat))]
        waits_for_someone = client.game.real_time and bool(missing)
        may_pause = client.connected and bool(self._joined.table or status.seats) and not client.outcome
        may_resume = may_pause and not (waits_for_someone or is_covered)
        self.sign.show_pause(why if self.notes_sign.isHidden() else None, may_resume)
        for window in self._panes.side_windows:
            window.show_pause(why, may_resume, may_pause)

    def _mind_the_windows(self) -> None:
        """Nobody can play on a board that is covered, so the game waits for as long as one is."""
        if self._panes.desktop.is_covered:
            self._joined.look_away()
        self._show_signs()
