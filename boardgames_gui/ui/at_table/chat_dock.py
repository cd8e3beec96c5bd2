"""The party's chat, on the pages that have none of their own."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget
from shiboken6 import isValid

from boardgames_gui.stage.props import Props
from boardgames_gui.stage.reading_out import announce
from boardgames_gui.stage.widgets import Button, Line, Picture, Tile, column, row, set_role
from boardgames_gui.stage.zoom import ZOOM, px, zoomed
from boardgames_gui.ui.at_table.chat import ChatBox
from boardgames_gui.ui.joined_table import JoinedTable

_WIDTH, _TAB_HEIGHT, _CARD_HEIGHT = 380, 38, 330


class ChatDock(QFrame):
    """A tab at the top of the window shows a new line and covers nothing. A press lets down the rest."""

    def __init__(
        self, owner: QWidget, props: Props, joined: JoinedTable, to_table: Callable[[], object]
    ) -> None:
        super().__init__(owner)
        tr = self._tr = props.tr
        set_role(self, "card")
        self._owner, self._joined = owner, joined
        self._had_focus: QWidget | None = None
        self._badge, self._signal = Picture("common/chat", 28), Picture(None, 28)
        self.words = Line(tr("Chat"), "strong")
        face = row(self._badge, self.words, self._signal, spacing=8)
        face.setStretch(1, 1)
        zoomed(face.setContentsMargins, 10, 0, 10, 0)
        self.tab = Tile(tr("Chat"), face, self._toggle)
        self.tab.setParent(owner)
        self.tab.setCheckable(True)
        self.chat = ChatBox(joined, props)
        self.chat.heard.connect(self._hear)
        to_the_table = Button(tr("To the table"), to_table, "common/lobby")
        self.setLayout(column(self.chat, row(to_the_table, Button(tr("Close"), self._toggle)), margin=12))
        joined.client.heard.connect(self.chat.hear)
        joined.client.progressed.connect(self._allow)
        joined.client.status_changed.connect(self._allow)
        ZOOM.changed.connect(self._settle)
        owner.installEventFilter(self)
        self._allow()
        if joined.chat and joined.last_line.isActive():
            self._show_line(*self.chat.line_of(joined.chat[-1]))
        joined.last_line.timeout.connect(self._forget_the_line)
        self.hide()

    def come_to_the_front(self) -> None:
        """Of a page that has just been put up."""
        self._settle()
        self.tab.show()
        self.tab.raise_()
        self.raise_()

    def throw_away(self) -> None:
        client = self._joined.client
        client.heard.disconnect(self.chat.hear)
        client.progressed.disconnect(self._allow)
        client.status_changed.disconnect(self._allow)
        for widget in (self, self.tab):
            widget.hide()
            widget.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._settle()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._toggle()
        else:
            event.ignore()

    def _toggle(self) -> None:
        if self.isHidden():
            self._had_focus = self._owner.focusWidget()
            self.show()
            self.raise_()
            self.chat.entry.setFocus()
        else:
            (self._had_focus if self._had_focus and isValid(self._had_focus) else self.tab).setFocus()
            self.hide()
        self.tab.setChecked(False)

    def _show_line(self, badge: str, text: str, signal: str | None) -> None:
        self._badge.show_picture(badge)
        self._signal.show_picture(signal)
        self.words.say(text)

    def _forget_the_line(self) -> None:
        self._show_line("common/chat", self._tr("Chat"), None)

    def _hear(self, badge: str, text: str, signal: str | None) -> None:
        self._show_line(badge, text, signal)
        self.tab.setChecked(self.isHidden())  # which lights it until it is opened
        announce(self.tab, text)

    def _allow(self) -> None:
        self.chat.allow(self._joined.client.may("may_talk"))

    def _settle(self) -> None:
        left = (self._owner.width() - px(_WIDTH)) // 2
        self.tab.setGeometry(left, px(2), px(_WIDTH), px(_TAB_HEIGHT))
        self.setGeometry(left, px(_TAB_HEIGHT + 6), px(_WIDTH), px(_CARD_HEIGHT))
