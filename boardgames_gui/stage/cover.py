"""A widget that lies over another, without stopping anything else in the window."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from boardgames_gui.stage import art, theme


class Cover(QWidget):
    def __init__(self, covered: QWidget, picture: str | None = None) -> None:
        """With a picture nothing shows through. Otherwise what is under it is only dimmed."""
        super().__init__(covered)
        self._backdrop = picture
        covered.installEventFilter(self)
        self.setGeometry(covered.rect())
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False

    def hides(self, widget: QWidget) -> bool:
        covered = self.parentWidget()
        return covered is not None and covered.isAncestorOf(widget) and not self.isAncestorOf(widget)

    def showEvent(self, event: QShowEvent) -> None:
        self.raise_()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.tint(theme.NIGHT, 255 if self._backdrop else 185))
            if self._backdrop:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                art.renderer(self._backdrop).render(painter, QRectF(self.rect()))


class CardCover(Cover):
    """One that holds a card. Esc closes it, and the keys go back to `keys_for`."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self.keys_for: QWidget | None = page
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # or a click would give the keys to what is under it

    def close_card(self) -> None:
        self.hide()
        if self.keys_for and isValid(self.keys_for):
            self.keys_for.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.close_card()
