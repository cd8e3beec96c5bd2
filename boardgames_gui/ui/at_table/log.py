"""A running list of plain sentences, each with a small picture."""

from collections import deque

from PySide6.QtCore import QSize, Qt, QTimer, QUrl
from PySide6.QtGui import (
    QShowEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextImageFormat,
)
from PySide6.QtWidgets import QTextEdit

from boardgames_gui.core.match import HISTORY
from boardgames_gui.stage import art
from boardgames_gui.stage.zoom import px, zoomed

_BADGE = 20
_WRITE_AFTER_MS = 60


class Log(QTextEdit):
    def __init__(self, name: str) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False)
        self.setAccessibleName(name)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the board
        zoomed(self.setMinimumHeight, 50)
        self.document().setMaximumBlockCount(HISTORY)
        self._following = True
        self._last, self._times = "", 0
        self._waiting: deque[tuple[str | None, str]] = deque(maxlen=HISTORY)
        self._timer = QTimer(self, singleShot=True, interval=_WRITE_AFTER_MS)
        self._timer.timeout.connect(self._catch_up)
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(self._follow)
        bar.actionTriggered.connect(self._scrolled)

    @property
    def sentences(self) -> list[str]:
        self._catch_up()
        return [line.strip("\ufffc ") for line in self.toPlainText().splitlines()]

    def add(self, badge: str | None, text: str, picture: str | None = None) -> None:
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        block = QTextBlockFormat()
        block.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # even after a name written from the right
        block.setBottomMargin(3)
        block.setLeftMargin(px(_BADGE + 4))
        block.setTextIndent(-px(_BADGE + 4))
        cursor.beginEditBlock()
        if self.document().isEmpty():
            cursor.setBlockFormat(block)
        else:
            cursor.insertBlock(block)
        self._insert_picture(cursor, badge or "common/sparkle", px(_BADGE))
        cursor.insertText(f" {text}", QTextCharFormat())
        if picture:
            self._insert_picture(cursor, picture, px(36))
        cursor.endEditBlock()

    def add_soon(self, badge: str | None, text: str) -> None:
        """Laying out text is slow, so it stays out of the frame that shows the move, and of a shut drawer."""
        self._waiting.append((badge, text))
        if self.isVisible() and not self._timer.isActive():
            self._timer.start()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._catch_up()

    def clear(self) -> None:
        self._waiting.clear()
        super().clear()

    def _catch_up(self) -> None:
        while self._waiting:
            self._add_or_count(*self._waiting.popleft())

    def _add_or_count(self, badge: str | None, text: str) -> None:
        """Each key press in a real-time game is an event, and those would soon push all else out of sight."""
        self._times = self._times + 1 if text == self._last and not self.document().isEmpty() else 1
        if self._times == 1:
            self._last = text
            return self.add(badge, text)
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        old = len(f" ×{self._times - 1}") if self._times > 2 else 0
        cursor.movePosition(QTextCursor.MoveOperation.PreviousCharacter, QTextCursor.MoveMode.KeepAnchor, old)
        cursor.insertText(f" ×{self._times}")

    def _insert_picture(self, cursor: QTextCursor, picture: str, size: int) -> None:
        drawn = art.pixmap(picture, QSize(size, size), self.devicePixelRatioF())
        self.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(picture), drawn)
        image = QTextImageFormat()
        image.setName(picture)
        image.setWidth(size)
        image.setHeight(size)
        image.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
        cursor.insertImage(image)

    def _follow(self, least: int, most: int) -> None:
        if self._following:
            self.verticalScrollBar().setValue(most)

    def _scrolled(self) -> None:
        bar = self.verticalScrollBar()
        self._following = bar.sliderPosition() >= bar.maximum() - 4
