"""Stands between the system and the widgets, and holds back presses that were not meant for them.

It filters QWindows, which get each key and click before any widget, and little else.
"""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QPlainTextEdit, QWidget

from boardgames_gui.core import presses
from boardgames_gui.core.presses import Press, Presses, Releases
from boardgames_gui.stage import keyboard
from boardgames_gui.stage.widgets import Button

STILL_TYPING_MS, LONGEST_LINE_MS = 1500, 4000

_Key = Qt.Key
_ENDS_A_LINE = (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Escape)


class _Typing(NamedTuple):
    field: QWidget
    in_field_ms: float  # the last letter that reached it
    last_ms: float

    @property
    def until_ms(self) -> float:
        return min(self.last_ms + STILL_TYPING_MS, self.in_field_ms + LONGEST_LINE_MS)


def counts(press: Press, widget: QWidget | None, is_where_it_began: bool) -> bool:
    """A button does its thing once, however often it is hit, unless it is made for that."""
    if isinstance(widget, Button) and press.is_too_soon_for(widget.shown_ms):
        return False
    once_only = isinstance(widget, QAbstractButton) and not (isinstance(widget, Button) and widget.repeats)
    return not press.is_again or (is_where_it_began and not once_only)


class PressFilter(QObject):
    def __init__(self, window: QWidget, hear_key: Callable[[QKeyEvent], bool]) -> None:
        """`hear_key` is offered each key before the widget that has the focus."""
        super().__init__(window)
        self._hear_key = hear_key
        self._clicks, self._strokes, self._releases = Presses(), Presses(), Releases()
        self._first_pressed: QWidget | None = None
        self._is_holding_back = False  # the rest of a click
        self._typing: _Typing | None = None
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusWindowChanged.connect(self._watch_the_others)
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and isinstance(watched, QWindow):
            return self._filter_mouse(watched, event)
        if event.type() == QEvent.Type.TouchBegin:
            self._typing = None
        if isinstance(event, QKeyEvent) and event.type() != QEvent.Type.ShortcutOverride:
            return self._filter_key(watched, event)
        return False

    def _watch_the_others(self) -> None:
        """This window's dialogs, menus and lists, and the window of a game's other side."""
        for widget in QApplication.topLevelWidgets():
            owner: QObject | None = widget
            while owner and owner is not self.parent():
                owner = owner.parent()
            if owner and widget.isVisible():
                widget.windowHandle().installEventFilter(self)

    def _filter_mouse(self, window: QWindow, event: QMouseEvent) -> bool:
        if event.button() != Qt.MouseButton.LeftButton:
            return False
        if event.type() == QEvent.Type.MouseButtonPress:
            at, self._typing = event.globalPosition(), None
            press = self._clicks.point(complex(at.x(), at.y()), event.timestamp())
            self._is_holding_back = not self._counts(press, pressed_in(window, event))
        elif event.type() == QEvent.Type.MouseButtonRelease:
            was_held_back, self._is_holding_back = self._is_holding_back, False
            QTimer.singleShot(0, self, self._watch_the_others)
            return was_held_back
        return self._is_holding_back

    def _filter_key(self, window: QObject, event: QKeyEvent) -> bool:
        is_down, code = event.type() == QEvent.Type.KeyPress, event.nativeScanCode()
        if not (is_down or event.isAutoRepeat()):
            self._releases.note(code, event.timestamp())
        elif not event.isAutoRepeat() and self._releases.is_a_repeat(code, event.timestamp()):
            QApplication.sendEvent(window, _as_a_repeat(event))
            return True
        if QApplication.activePopupWidget():
            return False
        if is_down:
            keyboard.learn_from(event)
        if is_down and self._has_lost_its_field(event):
            return True
        if not QApplication.activeModalWidget() and self._hear_key(event):
            return True
        return is_down and not self._counts_key(event)

    def _has_lost_its_field(self, event: QKeyEvent) -> bool:
        """The rest of a line whose field has been taken away must not turn into moves."""
        focus, now = QApplication.focusWidget(), presses.now_ms()
        is_text = (event.text().isprintable() and bool(event.text())) or event.key() == _Key.Key_Backspace
        if event.key() == _Key.Key_Shift:
            return False
        if (typing := self._typing) and typing.field is not focus and now < typing.until_ms:
            self._typing = typing._replace(last_ms=now) if is_text else None
            return is_text or event.key() in _ENDS_A_LINE
        is_typing = is_text and isinstance(focus, QLineEdit | QPlainTextEdit)
        self._typing = _Typing(focus, now, now) if focus and is_typing else None
        return False

    def _counts_key(self, event: QKeyEvent) -> bool:
        focus, key = QApplication.focusWidget(), event.key()
        chooses = key in _ENDS_A_LINE or (key == _Key.Key_Space and not self._typing)
        if event.isAutoRepeat():
            return not chooses
        press = self._strokes.key(key, event.timestamp())
        if key == _Key.Key_Escape:
            return not press.is_again
        return not chooses or self._counts(press, focus)

    def _counts(self, press: Press, widget: QWidget | None) -> bool:
        if not press.is_again:
            self._first_pressed = widget
        return counts(press, widget, widget is self._first_pressed)


def pressed_in(window: QWindow, event: QMouseEvent) -> QWidget | None:
    """A press on the picture or the words of a button is a press on the button."""
    top = next((top for top in QApplication.topLevelWidgets() if top.windowHandle() is window), None)
    under = holder = top.childAt(event.position().toPoint()) if top else None
    while holder and not isinstance(holder, QAbstractButton):
        holder = holder.parentWidget()
    return holder or under or top


def _as_a_repeat(event: QKeyEvent) -> QKeyEvent:
    codes = event.nativeScanCode(), event.nativeVirtualKey(), event.nativeModifiers()
    return QKeyEvent(event.type(), event.key(), event.modifiers(), *codes, event.text(), True)
