"""A game's rulebook, laid over the page that asked for it."""

from typing import Any

from PySide6.QtCore import QSize, Qt, QUrl, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from boardgames_gui.core.game import Game
from boardgames_gui.core.paths import resources
from boardgames_gui.core.settings import Choices
from boardgames_gui.games import find_entry
from boardgames_gui.stage import art, keys
from boardgames_gui.stage.cover import Cover
from boardgames_gui.stage.fields import Reader
from boardgames_gui.stage.widgets import STRETCH, Button, column, panel, row

_WIDEST = 820


class RulePages(Reader):
    def __init__(self, game: Game, choices: Choices, picture_width: int = 480) -> None:
        super().__init__("Rulebook")
        self._picture_width = picture_width
        text = (resources() / find_entry(game.id).folder / "rulebook.md").read_text("utf-8")
        own_keys = (*game.keys, *(() if game.real_time else keys.BOARD_KEYS), *keys.WINDOW_KEYS)
        lines = (f"- {key.title}: **{keys.label(key, choices)}**\n" for key in own_keys)
        self.show_markdown(f"{text}\n## Keys\n\n{''.join(lines)}")

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        """A rulebook names its pictures as the code does, so that they are drawn sharp on any screen."""
        picture = QUrl(name).toString()
        shape = art.renderer(picture).viewBoxF()
        width = min(self._picture_width, shape.width())
        size = QSize(round(width), round(width * shape.height() / shape.width()))
        return art.pixmap(picture, size, self.devicePixelRatioF())


class Rulebook(Cover):
    closed = Signal()

    def __init__(self, covered: QWidget, game: Game, choices: Choices) -> None:
        super().__init__(covered)
        self.pages = RulePages(game, choices)
        close = Button("Close the rulebook", self.hide, "common/back")
        self._layout = row(panel(column(self.pages, row(STRETCH, close), margin=14), "parchment"))
        self.setLayout(self._layout)
        self._had_focus: QWidget | None = None

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(14, (self.width() - _WIDEST) // 2)
        self._layout.setContentsMargins(side, 14, side, 14)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._had_focus = self.window().focusWidget()
        self.pages.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.isHidden():  # not merely because the whole window is
            if self._had_focus and isValid(self._had_focus):  # a board may have been made afresh
                self._had_focus.setFocus()
            self.closed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.hide()
