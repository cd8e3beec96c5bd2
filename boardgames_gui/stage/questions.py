"""A question that must be answered before work is lost. Nothing else in the app is modal."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QDialog, QWidget

from boardgames_gui.core.sentences import Message, Translator
from boardgames_gui.stage.widgets import STRETCH, Button, Picture, Text, column, row
from boardgames_gui.stage.zoom import ZOOM, px


class AnswerButton(NamedTuple):
    title: Message
    picture: str


class Question(QDialog):
    def __init__(
        self,
        parent: QWidget | None,
        tr: Translator,
        heading: Message,
        words: Message,
        answers: tuple[AnswerButton, ...],
        picture: str,
    ) -> None:
        """The first answer is the safest, and Enter gives it. Escape gives none."""
        super().__init__(parent)
        self.answer: AnswerButton | None = None
        self.heading, self.words = Text(tr(heading), "heading"), Text(tr(words))
        self.buttons = [
            Button(tr(answer.title), self._giving(answer), answer.picture, "" if place else "safe")
            for place, answer in enumerate(answers)
        ]
        text = row(Picture(picture, 96), column(self.heading, self.words, STRETCH), spacing=20)
        text.setStretch(1, 1)
        self.setLayout(column(text, row(STRETCH, *self.buttons), margin=24, spacing=20))
        self._fit()
        ZOOM.changed.connect(self._fit)
        self.buttons[0].setFocus()

    def _fit(self) -> None:
        width = max(px(600), self.minimumSizeHint().width())
        self.setFixedSize(width, self.heightForWidth(width))

    def _giving(self, answer: AnswerButton) -> Callable[[], None]:
        def give() -> None:
            self.answer = answer
            self.accept()

        return give


def ask(
    parent: QWidget | None,
    tr: Translator,
    heading: Message,
    words: Message,
    *answers: AnswerButton,
    picture: str = "common/oops",
) -> AnswerButton | None:
    question = Question(parent.window() if parent else None, tr, heading, words, answers, picture)
    question.exec()
    question.deleteLater()
    return question.answer
