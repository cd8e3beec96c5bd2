"""For what turns, stretches or grows in every frame: it is drawn once, and after that Qt only maps pixels."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem

_SHARPNESS = 1.5  # pixels to a scene unit


class Stamp(QGraphicsPixmapItem):
    def __init__(self, parent: QGraphicsItem, box: QRectF, draw: Callable[[QPainter, str], None]) -> None:
        """`draw` is a plain function, which is given a colour and paints inside `box`."""
        super().__init__(parent)
        self._box, self._draw, self._colour = box, draw, ""
        self.setOffset(box.topLeft())
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)

    def tint(self, colour: str) -> None:
        if colour == self._colour:
            return
        self._colour, drawn = colour, QPixmap()
        if not QPixmapCache.find(key := f"{self._draw.__module__} {self._draw.__name__} {colour}", drawn):
            drawn = QPixmap((self._box.size() * _SHARPNESS).toSize())
            drawn.setDevicePixelRatio(_SHARPNESS)
            drawn.fill(Qt.GlobalColor.transparent)
            with QPainter(drawn) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(-self._box.topLeft())
                self._draw(painter, colour)
            QPixmapCache.insert(key, drawn)
        self.setPixmap(drawn)

    def lay(self, start: QPointF, way: complex, stretch: float) -> None:
        """With its origin at `start`, and its x axis along `way`, which is of length 1."""
        along = way * stretch
        self.setTransform(QTransform(along.real, along.imag, -way.imag, way.real, start.x(), start.y()))


class Holder(QGraphicsPixmapItem):
    """It shows nothing but its children."""

    def __init__(self) -> None:
        super().__init__()
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
