"""The line that always says whose move it is and what to do."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QWidget

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.controls import Prompt
from boardgames_gui.core.sentences import Translator
from boardgames_gui.stage import theme
from boardgames_gui.stage.reading_out import announce
from boardgames_gui.stage.widgets import Line, Picture, column, row, set_role
from boardgames_gui.stage.zoom import zoomed
from boardgames_gui.ui.play.step_marks import StepMarks


class PromptBar(QFrame):
    pressed = Signal()

    def __init__(self, tr: Translator) -> None:
        super().__init__()
        self._tr = tr
        set_role(self, "bar")
        self._badge, self._picture = Picture(None, 46), Picture(None, 46)
        self.who, self.what, self.aside = Line(role="prompt"), Line(role="prompt"), Line(role="quiet")
        self._lead = Line(role="prompt")  # what a language puts before the name
        self._lead.hide()
        zoomed(self.who.setMaximumWidth, 210)
        self._news = self._pointed_at = self._urgent = self._tip = ""
        self._who_colour = ""
        top = row(self._lead, self.who, self.what, spacing=4)
        top.setStretch(2, 1)
        self._line = row(self._badge, self._picture, column(top, self.aside, spacing=0), spacing=8)
        self._line.setStretch(2, 1)
        self.steps = StepMarks(tr)
        self._line.addWidget(self.steps)
        zoomed(self._line.setContentsMargins, 8, 1, 8, 1)
        self.setLayout(self._line)
        zoomed(self.setFixedHeight, 54)

    def add_at_the_end(self, widget: QWidget) -> None:
        self._line.addWidget(widget)

    @property
    def text(self) -> str:
        return f"{self._lead.full_text} {self.who.full_text} {self.what.full_text}".strip()

    def show_prompt(self, prompt: Prompt, chairs: Sequence[Chair]) -> None:
        chair = None if prompt.seat is None else chairs[prompt.seat]
        self._badge.setVisible(chair is not None)
        self.who.setVisible(chair is not None)
        if chair and "player" in prompt.text.args:
            (lead, what), who = self._tr.around(prompt.text, "player"), self._tr(chair.label)
        else:
            lead, who, what = (
                "",
                self._tr("{name}:", name=chair.label) if chair else "",
                self._tr(prompt.text),
            )
        self._lead.setVisible(bool(lead))
        self._lead.say(lead.strip())
        self.who.say(who)
        if chair and chair.colour != self._who_colour:
            self._who_colour = chair.colour
            self.who.setStyleSheet(f"color: {theme.SEAT_TEXT[chair.colour]}")
        self._badge.show_picture(chair.picture if chair else None)
        self._picture.show_picture(prompt.picture)
        self.steps.show_steps(prompt.steps)
        self.what.say(what.strip())
        if self.text != self.accessibleName():
            self.setAccessibleName(self.text)
            announce(self, self.text)

    def report(self, news: str) -> None:
        """What has just happened. It shows while there is nothing more pressing."""
        self._news, self._urgent = news, ""
        self._show_aside()

    def describe(self, pointed_at: str) -> None:
        if pointed_at and pointed_at != self._pointed_at:
            self._urgent = ""
        self._pointed_at = pointed_at
        self._show_aside()

    def insist(self, text: str) -> None:
        """A refusal or a hint. It stays until the player moves on."""
        self._urgent = text
        announce(self, text, at_once=True)
        self._show_aside()

    def teach(self, tip: str, afresh: bool) -> None:
        """It stays for as long as the tip does. A refusal covers it only until it is said again."""
        if afresh:
            self._urgent = ""
        self._tip = tip
        self._show_aside()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not isinstance(self.childAt(event.position().toPoint()), QAbstractButton):  # one that is greyed
            self.pressed.emit()

    def _show_aside(self) -> None:
        set_role(self.aside, "notice" if self._urgent or self._tip else "quiet")
        self.aside.say(self._urgent or self._tip or self._pointed_at or self._news)
