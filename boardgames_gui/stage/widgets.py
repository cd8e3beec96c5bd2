"""The plain widgets that pages are built from. None of them ever reads text as markup.

They reach the `Qt` namespace only when they must: see ui/window.py.
"""

import re
from collections.abc import Callable
from typing import TypeVar

from PySide6 import QtCore
from PySide6.QtCore import QEvent, QRectF, QSize
from PySide6.QtGui import QEnterEvent, QImage, QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from boardgames_gui.core import presses
from boardgames_gui.stage import art
from boardgames_gui.stage.zoom import px, zoomed

WidgetT = TypeVar("WidgetT", bound=QWidget)

STRETCH = None
NOT_FOR_GAMEPADS = "not_for_gamepads"  # a property of a widget, which a gamepad then passes over
SPOKEN = "spoken"  # a property too: see `spoken_as`
Part = QWidget | QLayout | None


def without_mnemonics(text: str) -> str:
    """For users' text on a button or in a menu, where "&" would underline a letter."""
    return text.replace("&", "&&")


def named(widget: WidgetT, name: str) -> WidgetT:
    """Give a control the name by which a screen reader calls it."""
    widget.setAccessibleName(name)
    return widget


def spoken_as(widget: WidgetT, words: str) -> WidgetT:
    """What the narrator says of a control, where its name and description would not do for a child."""
    widget.setProperty(SPOKEN, words)
    return widget


def keep_its_place(widget: QWidget) -> None:
    """Even while it is hidden."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)


def set_tip(widget: QWidget, text: str) -> None:
    """As plain text: Qt reads a tip as markup if it has a tag."""
    widget.setToolTip(text.replace("<", "‹"))


def stack_if(is_stacked: bool, layout: QBoxLayout) -> None:
    """One above the other, or else side by side."""
    ways = QBoxLayout.Direction
    layout.setDirection(ways.TopToBottom if is_stacked else ways.LeftToRight)


def set_role(widget: QWidget, role: str) -> None:
    """Change a widget's look: see resources/common/style.qss."""
    if (had_role := widget.property("role")) != role:
        widget.setProperty("role", role)
        if had_role is not None or widget.parent():
            widget.style().polish(widget)


class _Plain(QLabel):
    def __init__(self, wordWrap: bool = False) -> None:
        super().__init__(wordWrap=wordWrap)
        self.setProperty("textFormat", "PlainText")
        self.setProperty("alignment", "AlignLeft|AlignVCenter|AlignAbsolute")  # even for a name in Arabic


class Text(_Plain):
    """Wraps to the width that it is given."""

    def __init__(self, text: str = "", role: str = "", centred: bool = False, wrap: bool = True) -> None:
        super().__init__(wordWrap=wrap)
        self.setText(text)
        set_role(self, role)
        if wrap:
            self.setMinimumWidth(40)  # or one long word would widen the window
        if centred:
            self.setAlignment(QtCore.Qt.AlignmentFlag.AlignCenter)

    def setText(self, text: str) -> None:
        # A label wraps only between words, so very long ones are given invisible places to break.
        super().setText(re.sub(r"([A-Za-z]{16})(?=[A-Za-z]{4})", "\\1\u200b", text))


class Line(_Plain):
    """One line, cut short with an ellipsis if it does not fit."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__()
        set_role(self, role)
        self.full_text = ""
        self.setMinimumWidth(30)
        self.say(text)

    def say(self, text: str) -> None:
        if text == self.full_text:
            return  # or its whole layout would be worked out again
        self.full_text = text
        self.setAccessibleName(text)
        self._fit()
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        return QSize(metrics.horizontalAdvance(self.full_text) + 4, metrics.height())

    def minimumSizeHint(self) -> QSize:
        return QSize(30, self.fontMetrics().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit()

    def _fit(self) -> None:
        metrics, text = self.fontMetrics(), self.full_text
        if self.isVisible() and metrics.horizontalAdvance(text) > self.width():
            text = metrics.elidedText(text, QtCore.Qt.TextElideMode.ElideRight, self.width())
        self.setText(text)

    def showEvent(self, event: QShowEvent) -> None:
        self._fit()


class Picture(QWidget):
    """Of a fixed size; or with none, it fills its place and has round corners."""

    def __init__(self, name: str | None, size: int | None = None) -> None:
        super().__init__()
        self.name = name
        self.draft: QImage | None = None  # quicker to paint, though not as sharp
        self._fills = size is None
        if size is None:
            self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        else:
            zoomed(self.setFixedSize, size, size)

    def show_picture(self, name: str | None) -> None:
        if name != self.name:
            self.name = name
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.name:
            return
        if self.draft:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawImage(
                    art.placed(self.draft.size().toSizeF(), QRectF(self.rect()), cover=True), self.draft
                )
            return
        drawn = art.pixmap(self.name, self.size(), self.devicePixelRatioF(), cover=self._fills)
        with QPainter(self) as painter:
            if self._fills:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QtCore.Qt.PenStyle.NoPen)
                painter.setBrush(drawn)
                painter.drawRoundedRect(QRectF(self.rect()), px(16), px(16))
            else:
                painter.drawPixmap(0, 0, drawn)


class Button(QPushButton):
    """With the role "picture" or "bare", the text is only its accessible name and its tip."""

    repeats = False  # whether a second press straight after the first counts too
    holds_the_keys = False  # so that the arrows do not take the focus from it
    shown_ms = 0.0

    def __init__(
        self,
        text: str,
        pressed: Callable[[], object] | None = None,
        picture: str | None = None,
        role: str = "",
    ) -> None:
        super().__init__()
        set_role(self, role)
        self.setAccessibleName(text)
        if role in ("picture", "bare"):
            set_tip(self, text)
        elif role not in ("tile", "cover"):
            self.setText(f"{' ' if picture else ''}{without_mnemonics(text)}")
        if picture:
            self.setIcon(art.icon(picture))
            zoomed(self.setIconSize, QSize(32, 32) if role else QSize(26, 26))
        if pressed:
            # The second half of a double click still comes to a button that the first half has hidden.
            self.clicked.connect(lambda: self.isVisible() and pressed())

    def showEvent(self, event: QShowEvent) -> None:
        self.shown_ms = presses.now_ms()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.setCursor(QtCore.Qt.CursorShape.PointingHandCursor)
        super().enterEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Outside dialogs Qt presses a button only with Space, but everyone tries Enter.
        if event.key() in (QtCore.Qt.Key.Key_Return, QtCore.Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.click()
        else:
            super().keyPressEvent(event)


class Tile(Button):
    """A button whose face is a layout of other widgets."""

    def __init__(
        self, name: str, face: QLayout, pressed: Callable[[], object] | None, role: str = "tile"
    ) -> None:
        super().__init__(name, pressed, role=role)
        self._face = face
        self.setLayout(face)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return self._face.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._face.minimumSize()


def picture_tile(
    picture: str | None,
    title: str,
    about: str,
    pressed: Callable[[], object] | None,
    tick: bool = False,
    wrap: bool = False,
    side: int = 52,
) -> Tile:
    """With `tick` it is a switch. With `wrap` it grows taller rather than cut `about` short."""
    words = column(
        STRETCH, Line(title, "strong"), (Text if wrap else Line)(about, "quiet"), STRETCH, spacing=0
    )
    face = row(Picture(picture, side), words, margin=9)
    face.setStretch(1, 1)
    mark = Picture("common/unticked", 34)
    if tick:
        face.addWidget(mark)
    tile = Tile(f"{title}. {about}", face, pressed)
    if wrap:
        tile.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
    if tick:
        tile.setCheckable(True)
        tile.toggled.connect(lambda on: mark.show_picture("common/tick" if on else "common/unticked"))
    return tile


def fill(layout: QBoxLayout, *parts: Part) -> None:
    for part in parts:
        if part is STRETCH:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)


def _box(layout: QBoxLayout, parts: tuple[Part, ...], spacing: int, margin: int) -> QBoxLayout:
    zoomed(layout.setSpacing, spacing)
    zoomed(layout.setContentsMargins, margin, margin, margin, margin)
    fill(layout, *parts)
    return layout


def row(*parts: Part, spacing: int = 10, margin: int = 0) -> QBoxLayout:
    return _box(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = 10, margin: int = 0) -> QBoxLayout:
    return _box(QVBoxLayout(), parts, spacing, margin)


def panel(layout: QLayout, role: str = "panel") -> QFrame:
    frame = QFrame()
    set_role(frame, role)
    frame.setLayout(layout)
    return frame


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)
            inner.deleteLater()
