"""The play page: it sets a board among its helpers, and wires them to a live table."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from boardgames_gui.core.frame import Frame
from boardgames_gui.stage.page import Commands, MenuItem
from boardgames_gui.stage.widgets import column, row
from boardgames_gui.ui.at_table.page import TablePage
from boardgames_gui.ui.at_table.saving import save_as
from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.play.board_panel import BoardPanel
from boardgames_gui.ui.play.ending import EndCard
from boardgames_gui.ui.play.helps import Helps
from boardgames_gui.ui.play.pausing import Pausing
from boardgames_gui.ui.play.rules_break import RulesBreak
from boardgames_gui.ui.play.sidebar import Sidebar
from boardgames_gui.ui.play.signs import Curtain
from boardgames_gui.ui.play.talking import Talking


class PlayPage(TablePage):
    backdrop = None

    def __init__(self, window: Navigator, joined: JoinedTable) -> None:
        super().__init__(window, joined)
        client, props = self.client, window.props
        self._new_to_match = client.status.match not in joined.aids_used
        self._commands_offered: list[MenuItem] = []

        self.board = BoardPanel(client, props, under_the_prompt=self.alerts)
        self.sidebar, self.end_card = Sidebar(joined, props), EndCard(window, joined)
        middle = column(self.board, self.end_card, spacing=0)
        middle.setStretch(0, 1)
        self._stage = QWidget()
        self._stage.setLayout(row(middle, self.sidebar, spacing=0))
        self.lay_out(row(self._stage))

        self.helps = Helps(joined, self.board, props)
        self.pausing = Pausing(joined, self.board.panes, props.tr)
        self.talking = Talking(client, self.board, self.sidebar, props.tr)
        self.rules_break = RulesBreak(self, joined, props)
        self.curtain = Curtain(self, props.tr, self.board.presenter.lift_curtain)
        self._connect()

    def arrive(self) -> None:
        self.board.presenter.start()
        if self._new_to_match:
            self.pausing.show_notes()
        self._refresh()
        QTimer.singleShot(150, self, self.shell.props.sounds.warm_up)

    def leave(self) -> None:
        super().leave()
        self.board.stop()
        self.helps.hints.stop()
        self.end_card.stop()

    def commands(self) -> Commands:
        client, table, status = self.client, self.joined.table, self.client.status
        in_the_open = self.board.presenter.curtain is None
        playing = bool(client.views) and not client.outcome and client.connected
        at_board = playing and not status.paused and in_the_open
        available: dict[MenuItem, tuple[object, Callable[[], object]]] = {
            MenuItem.LIBRARY: (True, self.shell.library),
            MenuItem.RULEBOOK: (in_the_open, self.rules_break.toggle),
            MenuItem.HINT: (at_board and self.helps.hint_seats, self.helps.ask_for_hint),
            MenuItem.UNDO: (at_board and self.helps.may_undo, self.helps.undo),
            MenuItem.PAUSE: (playing and (table or status.seats), self.pausing.toggle),
            MenuItem.SAVE_AS: (playing and table, partial(save_as, self.shell, self.joined)),
            MenuItem.SHARE: (playing and table and not status.shared, self.joined.share),
            MenuItem.AGAIN: (client.outcome and table, self.end_card.play_again),
        }
        return {item: command for item, (possible, command) in available.items() if possible}

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.board.presenter.curtain is None:
            self._focus_board()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.sidebar.setFixedWidth(max(250, min(380, self.width() // 6)))

    def _connect(self) -> None:
        client, board = self.client, self.board
        self.listen(client.progressed, self.helps.hints.follow)
        self.listen(client.progressed, board.presenter.progress)
        self.listen(client.progressed, self._refresh_commands)
        self.listen(client.status_changed, board.presenter.status_changed)
        self.listen(client.status_changed, self._refresh)
        self.listen(client.refused, board.refuse)
        self.listen(client.heard, self.talking.hear)
        board.acted.connect(self._act)
        board.shown.connect(self._shown)
        board.told.connect(self.sidebar.write_story)
        for change in (board.remade, board.presenter.curtain_changed, self.end_card.announced):
            change.connect(self._refresh)
        self.rules_break.ended.connect(self._place_focus)
        for item, tool in self.sidebar.tools.items():
            tool.clicked.connect(lambda _=False, item=item: self.commands()[item]())
        for aid, tool in self.sidebar.aids.items():
            self.helps.switch_by(aid, tool)

    def _act(self, seat: int, action: object) -> None:
        if self.client.game.real_time or not self.client.is_waiting(seat):
            self.client.act(seat, action)
        else:  # it was chosen on a board that is about to change
            self.board.scenes[0].redraw()

    def _shown(self, frame: Frame[Any]) -> None:
        if frame.outcome:
            self.end_card.announce(after_a_while=self.board.scenes[0].real_time and bool(frame.events))

    def _refresh(self) -> None:
        behind = self.board.presenter.curtain
        self.alerts.refresh()
        self.sidebar.refresh()
        self.pausing.refresh()
        # Hidden and not merely covered, so that neither a screen reader nor the Tab key gets behind it.
        self._stage.setVisible(behind is None)
        self.curtain.draw_for(self.client.status.chair(behind))
        self._refresh_commands()
        self._place_focus()

    def _refresh_commands(self) -> None:
        commands = self.commands()
        for item, tool in self.sidebar.tools.items():
            tool.setEnabled(item in commands)
        self.talking.refresh()
        if list(commands) != self._commands_offered:
            self._commands_offered = list(commands)
            self.commands_changed.emit()

    def _place_focus(self) -> None:
        chatting = self.sidebar.chat is not None and self.focusWidget() is self.sidebar.chat.entry
        if not (chatting or self.rules_break.is_open or self.board.presenter.curtain is not None):
            self._focus_board()

    def _focus_board(self) -> None:
        if (
            widget := self.pausing.button
            or self.end_card.first_choice
            or next(iter(self.board.panes.views), None)
        ):
            widget.setFocus()
