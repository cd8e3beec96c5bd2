"""A question that must be answered before work is lost. Nothing else in the app is modal."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QWidget

from boardgames_gui.stage.widgets import STRETCH, Button, Picture, Text, column, row

Answer = tuple[str, str]  # its words, and its picture


class Question(QDialog):
    def __init__(
        self, parent: QWidget | None, heading: str, words: str, answers: tuple[Answer, ...], picture: str
    ) -> None:
        """The first answer is the safest, and Enter gives it. Escape gives none."""
        super().__init__(parent)
        self.answer: str | None = None
        self.heading, self.words = Text(heading, "heading"), Text(words)
        self.buttons = [
            Button(title, self._giving(title), emblem, "" if place else "safe")
            for place, (title, emblem) in enumerate(answers)
        ]
        text = row(Picture(picture, 96), column(self.heading, self.words, STRETCH), spacing=20)
        text.setStretch(1, 1)
        self.setLayout(column(text, row(STRETCH, *self.buttons), margin=24, spacing=20))
        width = max(600, self.minimumSizeHint().width())
        self.setFixedSize(width, self.heightForWidth(width))
        self.buttons[0].setFocus()

    def _giving(self, answer: str) -> Callable[[], None]:
        def give() -> None:
            self.answer = answer
            self.accept()

        return give


def ask(
    parent: QWidget | None, heading: str, words: str, *answers: Answer, picture: str = "common/oops"
) -> Answer | None:
    question = Question(parent.window() if parent else None, heading, words, answers, picture)
    question.exec()
    question.deleteLater()
    return next((answer for answer in answers if answer[0] == question.answer), None)
