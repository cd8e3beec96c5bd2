"""Shows the canvas, and pans and zooms it by wheel, by the right button or by two fingers."""

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QEventPoint,
    QInputDevice,
    QMouseEvent,
    QResizeEvent,
    QTouchEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QGraphicsView

from boardgames_gui.games.flick_maze.editor.canvas import Canvas
from boardgames_gui.stage.view import SceneView
from boardgames_gui.stage.zoom import ZOOM

NEAREST, FARTHEST = 4.0, 0.02  # pixels a millimetre
_LEAST_SEEN = 820  # millimetres across a large window, so that a new track has room to grow


class CanvasView(SceneView):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas, canvas.props.tr("The table"))
        self._canvas = canvas
        self._panning: QPointF | None = None
        self._fitted: QRectF | None = None  # until the user moves the table
        self._pinching = False
        self._fingers: QLineF | None = None
        self.setResizeAnchor(QGraphicsView.ViewportAnchor.AnchorViewCenter)

    @property
    def seen(self) -> QRectF:
        return self.mapToScene(self.viewport().rect()).boundingRect()

    def fit_track(self) -> None:
        self._fit(self._canvas.track_place)

    def reveal(self, place: QRectF) -> None:
        """Along with the track, if it is not in sight already."""
        if not self.seen.contains(place):
            self._fit(place.united(self._fitted or self._canvas.track_place))

    def _fit(self, place: QRectF) -> None:
        size = self.viewport().size()
        nearest = max(1, size.width() / _LEAST_SEEN)
        self._set_zoom(min(nearest, size.width() / place.width(), size.height() / place.height()))
        self.centerOn(place.center())
        self._fitted = place
        self._canvas.reconcile()

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        """What is under the pixel `about` stays there."""
        about = QRectF(self.viewport().rect()).center() if about is None else about
        fixed = self.viewportTransform().inverted()[0].map(about)
        self._set_zoom(self._canvas.zoom * factor)
        self.pan(about - self.viewportTransform().map(fixed))

    def pan(self, pixels: QPointF) -> None:
        self._fitted = None
        for bar, far in ((self.horizontalScrollBar(), pixels.x()), (self.verticalScrollBar(), pixels.y())):
            bar.setValue(bar.value() - round(far))

    def _set_zoom(self, zoom: float) -> None:
        self._canvas.zoom = zoom = min(NEAREST * ZOOM.factor, max(FARTHEST, zoom))
        self.setTransform(QTransform.fromScale(zoom, zoom))
        self.resetCachedContent()
        self._canvas.zoomed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        QGraphicsView.resizeEvent(self, event)
        if self._fitted:
            self._fit(self._fitted)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(1.0015 ** event.angleDelta().y(), event.position())

    def keyPressEvent(self, event: QEvent) -> None:
        event.ignore()  # the page has the editor's keys, and no other may scroll the table

    def keyReleaseEvent(self, event: QEvent) -> None:
        event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            return super().mousePressEvent(event)
        self._panning = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._panning is None or not event.buttons() & ~Qt.MouseButton.LeftButton:
            self._panning = None
            return super().mouseMoveEvent(event)
        before, self._panning = self._panning, event.position()
        self.pan(self._panning - before)

    def viewportEvent(self, event: QEvent) -> bool:
        if (
            not isinstance(event, QTouchEvent)
            or event.pointingDevice().type() != QInputDevice.DeviceType.TouchScreen
        ):
            return super().viewportEvent(event)
        points = event.points()
        self._pinching = len(points) > 1 or (self._pinching and event.type() != QEvent.Type.TouchBegin)
        if not self._pinching:
            return super().viewportEvent(event)
        if self._canvas.is_busy:
            self._canvas.put_down(None)
        down = [point.position() for point in points if point.state() != QEventPoint.State.Released]
        before, self._fingers = self._fingers, QLineF(*down) if len(down) == 2 else None
        if before is not None and (now := self._fingers) is not None:
            self.pan(now.center() - before.center())
            self.zoom_by(now.length() / max(1, before.length()), now.center())
        event.accept()
        return True
