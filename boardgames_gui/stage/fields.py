"""The widgets that forms are built from."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QIcon, QPaintEvent, QShowEvent, QTextBlockFormat, QTextCursor, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLayout,
    QLineEdit,
    QScrollArea,
    QSlider,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QTextBrowser,
)

from boardgames_gui.core.text import MAX_NAME
from boardgames_gui.stage.widgets import panel, set_role
from boardgames_gui.stage.zoom import ZOOM, px, zoomed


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
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # and not by the wheel
        zoomed(self.setIconSize, QSize(26, 26))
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

    def show_icon(self, value: Any, icon: QIcon) -> None:
        self.setItemIcon(self._values.index(value), icon)

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()]

    @value.setter
    def value(self, value: Any) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        """A title that is too long ends in an ellipsis, where Qt would cut through a letter."""
        self.initStyleOption(look := QStyleOptionComboBox())
        field = self.style().subControlRect(
            QStyle.ComplexControl.CC_ComboBox, look, QStyle.SubControl.SC_ComboBoxEditField, self
        )
        room = field.width() - (0 if look.currentIcon.isNull() else self.iconSize().width())
        look.currentText = self.fontMetrics().elidedText(look.currentText, Qt.TextElideMode.ElideRight, room)
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, look)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, look)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the wheel is for the page


class Slider(QSlider):
    def __init__(self, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the wheel is for the page


class Reader(QTextBrowser):
    """For the program's own long texts, never for users'."""

    def __init__(self, name: str) -> None:
        super().__init__(openExternalLinks=True)
        self.setAccessibleName(name)
        self._markdown = ""
        self._written_at: float | None = None  # the zoom
        ZOOM.changed.connect(self._follow_zoom)

    def show_markdown(self, text: str) -> None:
        self._markdown = text
        self._write()

    def show_plain(self, text: str) -> None:
        self._markdown = ""
        self.setPlainText(text)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow_zoom()

    def _follow_zoom(self) -> None:
        if self.isVisible() and self._written_at != ZOOM.factor:
            bar = self.verticalScrollBar()
            place = bar.value() / (self._written_at or 1)
            self._write()
            bar.setValue(px(place))

    def _write(self) -> None:
        self._written_at = ZOOM.factor
        self.document().setDocumentMargin(px(10))
        self.document().setIndentWidth(px(32))
        if self._markdown:
            self.setMarkdown(self._markdown)
            self._space_paragraphs()

    def _space_paragraphs(self) -> None:
        """Qt spaces them by the font's point size, which a font that is sized in pixels lacks."""
        block, whole = self.document().begin(), QTextCursor(self.document())
        whole.beginEditBlock()  # so that it is laid out once
        while block.isValid():
            spacing = QTextBlockFormat()
            spacing.setTopMargin(px(14) if block.blockFormat().headingLevel() else 0)
            spacing.setBottomMargin(px(8))
            QTextCursor(block).mergeBlockFormat(spacing)
            block = block.next()
        whole.endEditBlock()


class _Scrolling(QScrollArea):
    """Asks for the height of what it holds, so that it scrolls only when it must."""

    def sizeHint(self) -> QSize:
        inside = self.widget()
        assert inside
        return QSize(
            px(200),
            max(inside.heightForWidth(self.viewport().width()), inside.minimumSizeHint().height()) + 2,
        )

    def minimumSizeHint(self) -> QSize:
        """It never scrolls sideways, so it must be as wide as what it holds."""
        inside = self.widget()
        assert inside
        bar = self.verticalScrollBar().sizeHint().width()
        return QSize(inside.minimumSizeHint().width() + bar, min(px(44), self.sizeHint().height()))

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
