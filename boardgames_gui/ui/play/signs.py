"""What is laid over the board: the curtain, the pause, and the house rules."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.sentences import Message, Translator, sentences
from boardgames_gui.core.speech import in_a_breath
from boardgames_gui.stage.cover import Cover
from boardgames_gui.stage.reading_out import announce
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, column, panel, row
from boardgames_gui.stage.zoom import px, zoomed

KEYS_AT_REST_MS = 1000
_PAUSED = Message("Paused")
_WIDTH, _BESIDE = 560, 300


class _SignButton(Button):
    """Players are still tapping their arrows, which would take the keys off it and behind the sign."""

    holds_the_keys = True


class Sign(Cover):
    """A picture, a heading, some words and a main button, in the middle of a cover."""

    def __init__(
        self, covered: QWidget, tr: Translator, pressed: Callable[[], object], backdrop: str | None = None
    ) -> None:
        super().__init__(covered, backdrop)
        self._tr = tr
        self._picture, self._saying = Picture(None, 120), ""
        self.heading, self.words = Line(role="title"), Text(centred=True)
        self.heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.button = _SignButton("", pressed, "common/play", "main")
        self._others = row(STRETCH, STRETCH)
        face = column(
            _centred(self._picture),
            self.heading,
            self.words,
            _centred(self.button),
            self._others,
            margin=20,
            spacing=10,
        )
        card = panel(face, "card")
        zoomed(card.setFixedWidth, _WIDTH)
        self._cards = row(STRETCH, card, STRETCH)
        self._beside: QWidget | None = None
        self.setLayout(column(STRETCH, self._cards, STRETCH))

    @property
    def saying(self) -> str:
        """Nothing, while it is down."""
        return "" if self.isHidden() else self._saying

    def add_button(self, title: Message, picture: str, pressed: Callable[[], object]) -> None:
        self._others.insertWidget(self._others.count() - 1, _SignButton(self._tr(title), pressed, picture))

    def add_beside(self, widget: QWidget) -> None:
        """On a card of its own, while there is room for both."""
        self._beside = panel(column(widget, margin=12), "card")
        zoomed(self._beside.setFixedWidth, _BESIDE)
        self._cards.insertWidget(2, self._beside)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._beside:
            self._beside.setVisible(self.width() >= px(_WIDTH + _BESIDE + 30))

    def put_up(self, picture: str, heading: Message, words: Message, button: Message | None) -> None:
        self._picture.show_picture(picture)
        self.heading.say(self._tr(heading))
        self.words.setText(self._tr(words))
        self.button.setText(f" {self._tr(button)}")
        self.button.setAccessibleName(self._tr(button))
        self.button.setVisible(button is not None)
        how = Message("Press the big yellow button when you are ready.") if button else None
        is_plain = heading == _PAUSED  # its words say as much
        self._saying = in_a_breath(*map(self._tr, (None if is_plain else heading, words, how)))
        if self.isHidden():
            announce(self, self._tr(sentences(heading, words)))
        self.show()

    def show_pause(self, why: Message | None, may_resume: bool = False) -> None:
        """With None it is taken down."""
        if why:
            self.put_up("common/pause", _PAUSED, why, Message("Carry on") if may_resume else None)
        else:
            self.hide()


class Curtain(Sign):
    """Its button gets the keys only once they are at rest, or the last player's taps would lift it."""

    def __init__(
        self, covered: QWidget, tr: Translator, lift: Callable[[], object], leave: Callable[[], object]
    ) -> None:
        super().__init__(covered, tr, lift, "common/curtain")
        self.add_button(Message("Leave"), "common/home", leave)
        self._quiet = QTimer(self, singleShot=True, interval=KEYS_AT_REST_MS)
        self._quiet.timeout.connect(self.button.setFocus)

    def draw_for(self, chair: Chair | None) -> None:
        if not chair:
            self._quiet.stop()
            return self.hide()
        if self.isHidden():
            self._quiet.start()
        self.put_up(
            chair.picture,
            Message("Pass to {name}", name=chair.label),
            Message("Everyone else, look away!"),
            Message("It’s me"),
        )
        (self if self._quiet.isActive() else self.button).setFocus()

    def waits_for_rest(self) -> bool:
        """Call this at a press. If it was still waiting, it starts again."""
        if self._quiet.isActive():
            self._quiet.start()
        return self._quiet.isActive()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.waits_for_rest()
        event.setAccepted(event.key() != Qt.Key.Key_Escape)


def _centred(widget: QWidget) -> QLayout:
    return row(STRETCH, widget, STRETCH)
