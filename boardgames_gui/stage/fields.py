"""The widgets that forms are built from."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QResizeEvent, QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLayout,
    QLineEdit,
    QScrollArea,
    QSizePolicy,
    QTextBrowser,
    QWidget,
)

from boardgames_gui.core.text import MAX_NAME
from boardgames_gui.stage.widgets import panel, set_role


class Entry(QLineEdit):
    def __init__(self, name: str, text: str = "", longest: int = MAX_NAME, hint: str = "") -> None:
        super().__init__(text, maxLength=longest, placeholderText=hint)
        self.setAccessibleName(name)


class Switch(QCheckBox):
    def __init__(self, title: str, on: bool = False) -> None:
        super().__init__(title)
        self.setChecked(on)


class Choice(QComboBox):
    """One of several values. `chosen` is called when the user picks one, not when `value` is set."""

    def __init__(self, name: str, titles: Mapping[Any, str], chosen: Callable[[], object]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setIconSize(QSize(26, 26))
        self.setMaxVisibleItems(14)
        self._values: list[Any] = []
        self.list_choices(titles)
        self.activated.connect(lambda: chosen())

    def list_choices(self, titles: Mapping[Any, str]) -> None:
        self.clear()
        self._values = list(titles)
        self.addItems(list(titles.values()))

    def retitle(self, value: Any, title: str) -> None:
        self.setItemText(self._values.index(value), title)

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()]

    @value.setter
    def value(self, value: Any) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else 0)


class Reader(QTextBrowser):
    """For the program's own long texts, never for users'."""

    def __init__(self, name: str) -> None:
        super().__init__(openExternalLinks=True)
        self.setAccessibleName(name)
        self.document().setDocumentMargin(10)

    def show_markdown(self, text: str) -> None:
        self.setMarkdown(text)
        # Qt spaces paragraphs by the font's point size, which a font that is sized in pixels lacks.
        block = self.document().begin()
        while block.isValid():
            spacing = QTextBlockFormat()
            spacing.setTopMargin(14 if block.blockFormat().headingLevel() else 0)
            spacing.setBottomMargin(8)
            QTextCursor(block).mergeBlockFormat(spacing)
            block = block.next()


class _Scrolling(QScrollArea):
    """Asks for the height of what it holds, so that it scrolls only when it must."""

    def sizeHint(self) -> QSize:
        inside = self.widget()
        assert inside
        return QSize(200, max(inside.heightForWidth(self.width()), inside.minimumSizeHint().height()) + 2)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.updateGeometry()
        return super().event(event)


def scrolling(layout: QLayout) -> QScrollArea:
    area = _Scrolling(widgetResizable=True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    set_role(area.viewport(), "clear")
    area.setWidget(panel(layout, "clear"))
    return area


class Filler(QWidget):
    """Gives spare room to something that is nice to have, but shows nothing if there is too little of it."""

    def __init__(self, inside: QWidget, least_height: int) -> None:
        super().__init__()
        self._inside, self._least_height = inside, least_height
        inside.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._inside.setGeometry(0, 0, self.width(), min(self.height(), self.width() * 2 // 3))
        self._inside.setVisible(self.height() >= self._least_height)
