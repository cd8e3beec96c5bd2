"""A passing message at the foot of the window, or just above the board. It never stops play."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeySequence, QPaintEvent, QShortcut
from PySide6.QtWidgets import QFrame, QMainWindow, QWidget
from shiboken6 import isValid

from boardgames_gui.core.sentences import Message, Translator, counted
from boardgames_gui.stage.page import Page
from boardgames_gui.stage.reading_out import announce
from boardgames_gui.stage.widgets import Button, Picture, Text, row, set_role
from boardgames_gui.stage.zoom import px
from boardgames_gui.ui.navigator import Remedy

_OK = Message("OK")
_MAX_LINES = 6


class Toast(QFrame):
    showing = Signal(object)  # a Message, or None when it has gone

    def __init__(self, window: QMainWindow, tr: Translator) -> None:
        super().__init__(window)
        set_role(self, "parchment")
        self._window, self._tr = window, tr
        self._remedy: Remedy | None = None
        self._serious: list[Message] = []  # not dismissed yet
        self._is_serious = self._of_the_page = self._has_been_seen = False
        self._saying: Message | None = None
        self._is_asking = False
        self._held_back: Callable[[], None] | None = None  # the latest that came while it was asking
        self._had_focus: QWidget | None = None
        self._picture = Picture("common/oops", 52)
        self.words = Text(role="strong")
        self.remedy = Button("", self._apply_remedy)
        self.dismiss_button = Button("", self.dismiss)
        line = row(self._picture, self.words, self.remedy, self.dismiss_button, margin=12)
        line.setStretch(1, 1)
        self.setLayout(line)
        QShortcut(QKeySequence.StandardKey.Cancel, self, self.dismiss)  # only while it shows
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.dismiss)
        self.hide()

    @property
    def is_waiting(self) -> bool:
        """For an answer, or to be dismissed."""
        return self.isVisible() and (self._is_serious or self._remedy is not None)

    def say(
        self,
        text: Message,
        remedy: Remedy | None = None,
        dismiss: Message = _OK,
        serious: bool = False,
        of_the_page: bool = False,
        stays: bool = False,
    ) -> None:
        """A serious message stays until it is dismissed, and comes back after a passing one."""
        if self._is_asking and not (serious or self.isHidden()):
            self._held_back = partial(self.say, text, remedy, dismiss, of_the_page=of_the_page, stays=stays)
            return
        self._saying, self._is_asking, self._held_back = text, False, None
        if self.isHidden():  # it was put away with all that it had to say
            self._serious, self._had_focus = [], self._window.focusWidget()
        if serious:
            self._serious = [*(other for other in self._serious[-2:] if other != text), text]
        self._is_serious, self._of_the_page, self._has_been_seen = serious, of_the_page, False
        self._show_words(whole := self._tr(text))
        self._picture.setVisible(serious)
        self._remedy = remedy
        self.remedy.setVisible(remedy is not None)
        for button, title in ((self.remedy, remedy[0] if remedy else None), (self.dismiss_button, dismiss)):
            button.setText(self._tr(title))
            button.setAccessibleName(button.text())
        if serious or stays:
            self._timer.stop()
        else:
            self._timer.start(5000 + 50 * len(whole))
        self.show()
        self.settle()
        self.update()
        announce(self, whole, at_once=serious)
        self.showing.emit(text)

    def ask(self, text: Message, yes: Remedy, no: Message) -> None:
        """It stays until it is answered, and no passing message takes its place."""
        self.stop_asking()
        self.say(text, yes, no, stays=True)
        self._is_asking = True
        self.dismiss_button.setFocus()  # a stray Enter must not say yes

    def stop_asking(self) -> None:
        """The question no longer matters, so the next message may take its place."""
        self._is_asking = False

    def dismiss(self) -> None:
        self.stop_asking()
        if self._is_serious:
            del self._serious[-1:]
        if self._held_back:
            self._give_back_the_keys()
            self._held_back()
        elif self._serious:
            self.say(self._serious[-1], serious=True)
        else:
            self._give_back_the_keys()
            self.hide()

    def turn_page(self) -> None:
        """A message stays with its page, unless it was said on the way out of it."""
        if self._of_the_page or self._has_been_seen:
            self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._has_been_seen = True
        super().paintEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        if self.isHidden():  # not merely because the whole window is
            self.showing.emit(None)

    def withdraw(self, text: Message) -> None:
        """A message that has stopped being true."""
        if self._saying == text and not self.isHidden():
            self.dismiss()
        elif text in self._serious:
            self._serious.remove(text)

    def settle(self) -> None:
        if self.isHidden():
            return
        width = min(px(760), self._window.width() - px(60))
        height = max(self.heightForWidth(width), self.minimumSizeHint().height())
        foot, page = self._window.height() - px(84), self._window.centralWidget()
        if isinstance(page, Page) and (clear := page.kept_clear):
            foot = max(height, clear.mapTo(self._window, QPoint()).y())
        self.setGeometry((self._window.width() - width) // 2, foot - height, width, height)
        self.raise_()

    def _give_back_the_keys(self) -> None:
        """Or Qt would hand them to whichever button is next, while the sand runs."""
        has_them = self.isAncestorOf(self._window.focusWidget())
        if has_them and self._had_focus and isValid(self._had_focus):
            self._had_focus.setFocus()

    def _show_words(self, whole: str) -> None:
        shown = whole.splitlines()
        if (more := len(shown) - _MAX_LINES) > 0:
            shown[_MAX_LINES:] = [self._tr(counted("…and {count} more.", "…and {count} more.", more))]
        self.words.setText("\n".join(shown))
        self.words.setAccessibleName(whole)

    def _apply_remedy(self) -> None:
        remedy, self._held_back = self._remedy, None
        self.dismiss()
        if remedy:
            remedy[1]()
