"""What is laid over the board: the curtain, the pause, the house rules, and the end of a game."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from boardgames_gui.core.chairs import Chair
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, column, panel, row, set_role
from boardgames_gui.ui.cover import Cover


class Sign(Cover):
    """A picture, a heading, some words and one button, in the middle of a cover."""

    def __init__(self, covered: QWidget, pressed: Callable[[], object], backdrop: str | None = None) -> None:
        super().__init__(covered, backdrop)
        self._picture = Picture(None, 150)
        self.heading, self.words = Line(role="title"), Text(centred=True)
        self.heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.button = Button("", pressed, "common/play", "main")
        face = column(
            _centred(self._picture), self.heading, self.words, _centred(self.button), margin=26, spacing=14
        )
        card = panel(face, "card")
        card.setFixedWidth(560)
        self.setLayout(column(STRETCH, _centred(card), STRETCH))

    def put_up(self, picture: str, heading: str, words: str, button: str | None) -> None:
        self._picture.show_picture(picture)
        self.heading.say(heading)
        self.words.setText(words)
        self.button.setText(f" {button}")
        self.button.setAccessibleName(button or "")
        self.button.setVisible(button is not None)
        self.show()


class Curtain(Sign):
    def __init__(self, covered: QWidget, lift: Callable[[], object]) -> None:
        super().__init__(covered, lift, "common/curtain")

    def draw_for(self, chair: Chair) -> None:
        self.put_up(chair.picture, f"Pass to {chair.title}", "Everyone else, look away!", "It’s me")


class EndCard(QFrame):
    """It stands at the foot of the board, so that the winner's scene stays in view."""

    def __init__(self, board: QWidget, buttons: Sequence[Button]) -> None:
        super().__init__(board)
        set_role(self, "card")
        self._board = board
        self.words = Line(role="strong")
        self.words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self.words, row(STRETCH, *buttons, STRETCH), margin=10, spacing=4))
        board.installEventFilter(self)
        self.hide()

    def put_up(self, words: str) -> None:
        self.words.say(words)
        self.show()
        self._settle()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._settle()
        return False

    def _settle(self) -> None:
        size, board = self.sizeHint(), self._board
        width = min(size.width() + 30, board.width() - 20, 700)
        self.setGeometry(
            (board.width() - width) // 2, board.height() - size.height() - 8, width, size.height()
        )
        self.raise_()


def _centred(widget: QWidget) -> QLayout:
    return row(STRETCH, widget, STRETCH)
