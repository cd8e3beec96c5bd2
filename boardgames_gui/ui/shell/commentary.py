"""What the narrator says of a page: what to do there, its messages and questions, and what is pointed at."""

from functools import partial

from PySide6.QtCore import QEvent, QMetaObject, QObject, QTimer
from PySide6.QtGui import QMouseEvent, QWindow
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QComboBox,
    QLineEdit,
    QSlider,
    QWidget,
)
from shiboken6 import isValid

from boardgames_gui.core.sentences import Message, Translator
from boardgames_gui.core.speech import Cue, in_a_breath
from boardgames_gui.stage.narrator import Narrator
from boardgames_gui.stage.questions import Question
from boardgames_gui.stage.voice import Presence
from boardgames_gui.stage.widgets import SPOKEN, Tile
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.shell.press_filter import pressed_in

_POINTS = QEvent.Type.MouseMove, QEvent.Type.MouseButtonPress  # a finger only presses
_CONTROLS = QAbstractButton, QComboBox, QLineEdit, QSlider
LAPSE_MS = 1500  # after this, a word about a press would seem to be about something else


def words_for(widget: QWidget, tr: Translator, was_pressed: bool = False) -> str:
    """Its own words for the ear; or else what a screen reader would get, but not what kind of thing it is."""
    name, state = widget.accessibleName(), ""
    if isinstance(widget, QComboBox):
        state = widget.currentText()
    elif isinstance(widget, QCheckBox):
        name, state = name or widget.text(), tr("It is on.") if widget.isChecked() else tr("It is off.")
    elif isinstance(widget, Tile) and widget.isCheckable():
        state = tr("Chosen.") if widget.isChecked() else tr("Not chosen.") if was_pressed else ""
    if spoken := widget.property(SPOKEN):
        return in_a_breath(spoken, state)
    return in_a_breath(name, state, "" if was_pressed and state else widget.accessibleDescription())


class Commentary(QObject):
    def __init__(self, owner: QWidget, window: Navigator, narrator: Narrator) -> None:
        super().__init__(owner)
        self._owner, self._window, self._narrator = owner, window, narrator
        self._pointed: QWidget | None = None  # by the pointer or the keys, whichever moved last
        self._under_the_pointer: QWidget | None = None
        self._listening: QMetaObject.Connection | None = None  # to that one
        self._words = ""
        self._message: Message | None = None
        self._question: Question | None = None
        self._is_turning = self._awaits_a_voice = False
        self._lapse = QTimer(self, singleShot=True, interval=LAPSE_MS)
        self._lapse.timeout.connect(lambda: narrator.withdraw(Cue.POINTED))
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_the_focus)
        narrator.changed.connect(self._narrator_changed)
        self._narrator_changed()

    def leave_page(self) -> None:
        self._is_turning = True
        self._narrator.hush()
        self._point_at(None)

    def greet(self) -> None:
        """A page has been put up."""
        self._is_turning = False
        page = self._window.page
        if self._narrator.is_on and not page.speaks_for_itself:
            self._narrator.say(self._window.translator(page.greeting), Cue.PROMPT, lambda: True)
        self._say_the_message()

    def tell(self, message: Message | None) -> None:
        """The one at the foot of the window, or None once that has gone."""
        self._message = message
        self._say_the_message()

    def say_again(self) -> None:
        window = self._window
        self._narrator.read(window.translator(self._message or window.page.greeting))
        self._awaits_a_voice = True
        self._narrator_changed()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and isinstance(watched, QWindow) and event.type() in _POINTS:
            under = _control_of(pressed_in(watched, event))
            is_a_press = event.type() == QEvent.Type.MouseButtonPress
            if under is not self._under_the_pointer or is_a_press:
                self._under_the_pointer = under
                self._point_at(under, is_meant=is_a_press)
            if under and is_a_press:
                self._lapse.start()
        elif event.type() == QEvent.Type.Leave and self._pointed is self._under_the_pointer:
            self._under_the_pointer = None
            self._point_at(None)
        return False

    def _narrator_changed(self) -> None:
        handle, presence = self._owner.windowHandle(), self._narrator.voice.presence
        handle.removeEventFilter(self)
        if self._narrator.is_on:
            handle.installEventFilter(self)
        if self._awaits_a_voice and presence is not Presence.SOUGHT:
            self._awaits_a_voice, remedy = False, (Message("Settings"), self._window.show_settings)
            if self._narrator.is_muted:
                self._window.tell(Message("The sound is turned off."), remedy)
            elif presence is Presence.MISSING:
                self._window.tell(Message("This computer has no voice yet."), remedy)

    def _say_the_message(self) -> None:
        """Only its first line: the rest are causes and files, for a grown-up to read."""
        if message := self._message:
            text = self._window.translator(message).partition("\n")[0]
            self._narrator.say(text, Cue.NEWS, lambda: self._message is message)

    def _follow_the_focus(self, before: QWidget | None, now: QWidget | None) -> None:
        if not (now and self._narrator.is_on) or self._is_turning:
            return
        top = now.window()
        if isinstance(top, Question) and top.parent() is self._owner and top is not self._question:
            self._question = top
            top.windowHandle().installEventFilter(self)
            top.finished.connect(self._narrator.hush)
            self._narrator.say(in_a_breath(top.heading.text(), top.words.text()), Cue.ANSWER)
        elif before and before.window() is top and top in (self._owner, self._question):
            was_led_there = now.property("role") == "main" and not _control_of(before)  # and told so
            self._point_at(None if was_led_there else _control_of(now), is_meant=before.isVisible())

    def _point_at(self, widget: QWidget | None, is_meant: bool = False) -> None:
        """A press or a key `is_meant`, and need not wait for the end of the greeting."""
        if is_meant and widget and not self._window.page.speaks_for_itself:
            self._narrator.withdraw(Cue.PROMPT)
        if widget is self._pointed:
            return
        if self._listening:
            QObject.disconnect(self._listening)
        self._pointed, self._listening, self._words = widget, None, ""
        self._lapse.stop()
        self._narrator.withdraw(Cue.POINTED)
        if isinstance(widget, QAbstractButton):
            self._listening = widget.clicked.connect(self._look_again)
        elif isinstance(widget, QComboBox):
            self._listening = widget.textHighlighted.connect(self._say)
        if widget:
            self._say(words_for(widget, self._window.translator))

    def _look_again(self) -> None:
        self._lapse.start()
        QTimer.singleShot(0, self, self._say_what_has_changed)  # once the press has had its effect

    def _say_what_has_changed(self) -> None:
        widget, tr = self._pointed, self._window.translator
        if widget and isValid(widget) and words_for(widget, tr) != self._words:
            self._say(words_for(widget, tr, was_pressed=True))
            self._words = words_for(widget, tr)

    def _say(self, words: str) -> None:
        widget, self._words = self._pointed, words
        if widget and not self._window.page.is_against_the_clock:
            as_it_is = words_for(widget, self._window.translator)
            self._narrator.say(words, Cue.POINTED, partial(self._is_still, widget, as_it_is))

    def _is_still(self, widget: QWidget, as_it_was: str) -> bool:
        is_there = isValid(widget) and widget.isVisible()
        return is_there and words_for(widget, self._window.translator) == as_it_was


def _control_of(widget: QWidget | None) -> QWidget | None:
    while widget and not isinstance(widget, _CONTROLS):
        widget = widget.parentWidget()
    return widget
