"""The right-hand end of the bar: who has a gamepad, the latest chat line, and the few buttons of play."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from boardgames_gui.core.rules import MAX_SEATS
from boardgames_gui.core.sentences import Translator
from boardgames_gui.stage import theme
from boardgames_gui.stage.page import SAY_AGAIN_KEY, MenuItem
from boardgames_gui.stage.reading_out import announce
from boardgames_gui.stage.widgets import Button, Line, Picture, Text, panel, row, set_role, spoken_as
from boardgames_gui.stage.zoom import px, zoomed
from boardgames_gui.ui.gamepads.badge import GamepadBadge

CHAT_SHOWS_MS = 6000  # at the least
_MS_A_LETTER = 80
_WIDEST = 480


class Tool(Button):
    """A picture, with its key in the corner."""

    def __init__(self, title: str, picture: str, pressed: Callable[[], object] | None = None) -> None:
        super().__init__(title, pressed, picture, "picture")
        self.key = ""
        zoomed(self.setIconSize, QSize(32, 32))
        zoomed(self.setFixedSize, 48, 46)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the board

    def show_key(self, key: str) -> None:
        if key != self.key:
            self.key = key
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.key:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font(px(13)))
            width, height = max(px(18), painter.fontMetrics().horizontalAdvance(self.key) + px(8)), px(18)
            pill = QRectF(self.width() - width, self.height() - height, width, height)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.GOLD if self.isEnabled() else theme.MUTED))
            painter.drawRoundedRect(pill, height / 2, height / 2)
            painter.setPen(QColor(theme.OUTLINE))
            painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, self.key)


class Bubble(QFrame):
    """It stands in the bar, so that it covers nothing, unless a line is too long to be read there."""

    def __init__(self) -> None:
        super().__init__()
        set_role(self, "parchment")
        self._badge, self._signal, self.words = Picture(None, 30), Picture(None, 36), Line(role="strong")
        line = row(self._badge, self.words, self._signal, spacing=6)
        zoomed(line.setContentsMargins, 8, 0, 8, 0)
        self.setLayout(line)
        zoomed(self.setMaximumWidth, _WIDEST)
        self._whole_badge, self.whole_line = Picture(None, 30), Text(role="strong")
        whole = row(self._whole_badge, self.whole_line, spacing=6, margin=8)
        whole.setStretch(1, 1)
        self._unfolded = panel(whole, "parchment")
        self._unfolded.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._unfolded.setParent(self)
        self._unfolded.hide()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self._timer.timeout.connect(self._unfolded.hide)
        self.hide()

    def unfold_over(self, board: QWidget) -> None:
        self._unfolded.setParent(board)
        self._unfolded.hide()

    def say(self, badge: str, text: str, signal: str | None) -> None:
        self._badge.show_picture(badge)
        self._signal.show_picture(signal)
        self._signal.setVisible(signal is not None)
        self.words.say(text)
        announce(self, text)
        self.show()
        self._whole_badge.show_picture(badge)
        self.whole_line.setText(text)
        self._timer.start(max(CHAT_SHOWS_MS, _MS_A_LETTER * len(text)))
        QTimer.singleShot(0, self, self._unfold)

    def resizeEvent(self, event: QResizeEvent) -> None:
        QTimer.singleShot(0, self, self._unfold)  # not in the middle of being laid out

    def _unfold(self) -> None:
        card, board = self._unfolded, self._unfolded.parentWidget()
        card.setVisible(self.isVisible() and self.words.text() != self.words.full_text)
        if board and not card.isHidden():
            corner = self.mapTo(board, QPoint(self.width(), 0))
            width = min(px(_WIDEST), corner.x())
            height = max(self.height(), card.heightForWidth(width))
            card.setGeometry(corner.x() - width, corner.y(), width, height)
            card.raise_()


class Toolbar(QWidget):
    def __init__(self, tr: Translator, can_chat: bool) -> None:
        super().__init__()
        self.bubble = Bubble()
        self.gamepads = [GamepadBadge(tr) for _ in range(MAX_SEATS)]
        self.tools = {
            MenuItem.SAY_AGAIN: Tool(tr("Say what to do"), "common/sound"),
            MenuItem.HINT: spoken_as(Tool(tr("Hint"), "common/hint"), tr("Show me a good move.")),
            MenuItem.UNDO: spoken_as(Tool(tr("Undo"), "common/undo"), tr("Take my move back.")),
            MenuItem.PAUSE: Tool(tr("Pause"), "common/pause"),
        }
        self.tools[MenuItem.SAY_AGAIN].show_key(SAY_AGAIN_KEY)
        self.chat = Tool(tr("Chat"), "common/chat")
        self.more = Tool(tr("More: the story, seats and rules"), "common/more")
        self.more.setCheckable(True)
        self.setLayout(
            row(self.bubble, *self.gamepads, *self.tools.values(), self.chat, self.more, spacing=3)
        )
        if not can_chat:
            self.chat.hide()
