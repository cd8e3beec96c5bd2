"""A game's rulebook, laid over the page that asked for it."""

from typing import Any

from PySide6.QtCore import QSize, Qt, QUrl, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from boardgames_gui.core.game import AnyGame
from boardgames_gui.games import find_entry
from boardgames_gui.stage import art, keys
from boardgames_gui.stage.cover import Cover
from boardgames_gui.stage.fields import Reader
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.widgets import STRETCH, Button, column, panel, row
from boardgames_gui.stage.zoom import px, zoomed
from boardgames_gui.ui.help.markdown import translated_markdown

_WIDEST = 820

_PICTURE_WIDTH = 480


class RulePages(Reader):
    def __init__(self, game: AnyGame, props: Props) -> None:
        tr = props.tr
        super().__init__(tr("Rulebook"))
        text = translated_markdown(find_entry(game.id).rulebook, tr)
        own_keys = (*game.keys, *(() if game.real_time else keys.BOARD_KEYS), *keys.WINDOW_KEYS)
        lines = (f"- {tr(key.title)}: **{tr(keys.label(key, props.choices))}**\n" for key in own_keys)
        self.show_markdown(f"{text}\n\n## {tr('Keys')}\n\n{''.join(lines)}")

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        """A rulebook names its pictures as the code does, so that they are drawn sharp on any screen."""
        picture = QUrl(name).toString()
        shape = art.renderer(picture).viewBoxF()
        width = px(min(_PICTURE_WIDTH, shape.width()))
        size = QSize(round(width), round(width * shape.height() / shape.width()))
        return art.pixmap(picture, size, self.devicePixelRatioF())


class Rulebook(Cover):
    closed = Signal()

    def __init__(self, covered: QWidget, game: AnyGame, props: Props) -> None:
        super().__init__(covered)
        self.pages = RulePages(game, props)
        close = Button(props.tr("Close the rulebook"), self.hide, "common/back")
        book = panel(column(self.pages, row(STRETCH, close), margin=14), "parchment")
        zoomed(book.setMaximumWidth, _WIDEST)
        self.setLayout(row(book, margin=14))
        self._had_focus: QWidget | None = None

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
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.hide()
