"""Shows the canvas, and pans and zooms it by wheel, trackpad, right button or two fingers."""

from PySide6.QtCore import QEvent, QLineF, QPoint, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QEventPoint,
    QGuiApplication,
    QInputDevice,
    QMouseEvent,
    QNativeGestureEvent,
    QResizeEvent,
    QTouchEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QGraphicsView

from boardgames_gui.games.flick_maze.drawing import within
from boardgames_gui.games.flick_maze.editor.canvas import STILL_PIXELS, Canvas
from boardgames_gui.stage.view import SceneView
from boardgames_gui.stage.zoom import ZOOM, px

NEAREST, FARTHEST = 4.0, 0.02  # pixels a millimetre
_PIXELS_A_NOTCH = 70
_LEAST_SEEN = 820  # millimetres across a large window, so that a new track has room to grow


class CanvasView(SceneView):
    menu_wanted = Signal(QPoint)  # on the screen

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas, canvas.props.tr("The table"))
        self._canvas = canvas
        self._panning: QPointF | None = None
        self._fitted: QRectF | None = None  # until the user moves the table
        self._pinching = False
        self._carrier: int | None = None  # the finger
        self._fingers: QLineF | None = None
        self._still_at: QPointF | None = None  # where the right button or a finger went down, until it moves
        self._holding = QTimer(
            self, singleShot=True, interval=QGuiApplication.styleHints().mousePressAndHoldInterval()
        )
        self._holding.timeout.connect(self._ask_for_the_menu)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)  # Qt's would open as a pan begins
        self.setResizeAnchor(QGraphicsView.ViewportAnchor.AnchorViewCenter)

    @property
    def seen(self) -> QRectF:
        return self.mapToScene(self.viewport().rect()).boundingRect()

    @property
    def place_for_a_menu(self) -> QPoint:
        """On the screen: at what is picked, or at the glowing end."""
        at = within(self.seen, self._canvas.place_for_a_menu)
        return self.viewport().mapToGlobal(self.mapFromScene(at))

    def fit_track(self) -> None:
        self.fit_place(self._canvas.track_place)

    def reveal(self, place: QRectF) -> None:
        """Along with the track, if it is not in sight already."""
        if not self.seen.contains(place):
            self.fit_place(place.united(self._fitted or self._canvas.track_place))

    def fit_place(self, place: QRectF) -> None:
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
        self._canvas.follow_the_view()

    def _set_zoom(self, zoom: float) -> None:
        self._canvas.zoom = zoom = min(NEAREST * ZOOM.factor, max(FARTHEST, zoom))
        self.setTransform(QTransform.fromScale(zoom, zoom))
        self.resetCachedContent()
        self._canvas.follow_the_view()
        self._canvas.zoomed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        QGraphicsView.resizeEvent(self, event)
        if self._fitted:
            self.fit_place(self._fitted)

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn, modifiers = event.angleDelta(), event.modifiers()
        if modifiers & Qt.KeyboardModifier.ControlModifier:
            self.zoom_by(1.0015 ** turn.y(), event.position())
        elif self._canvas.carry:
            self._canvas.scroll_carried(turn.y())
        else:
            far = (
                QPointF(event.pixelDelta())
                if not event.pixelDelta().isNull()
                else QPointF(turn) * px(_PIXELS_A_NOTCH) / 120
            )
            sideways = modifiers & Qt.KeyboardModifier.ShiftModifier and not far.x()
            self.pan(QPointF(far.y(), 0) if sideways else far)

    def keyPressEvent(self, event: QEvent) -> None:
        event.ignore()  # the page has the editor's keys, and no other may scroll the table

    def keyReleaseEvent(self, event: QEvent) -> None:
        event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            return super().mousePressEvent(event)
        is_right = event.button() == Qt.MouseButton.RightButton
        if self._canvas.carry and is_right:
            return self._canvas.turn_carried()
        self._panning = event.position()
        self._still_at = event.position() if is_right and not self._canvas.is_busy else None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            return super().mouseDoubleClickEvent(event)
        self.mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            return self._ask_for_the_menu()
        super().mouseReleaseEvent(event)

    def _note_movement(self, to: QPointF) -> None:
        if self._still_at is not None and (to - self._still_at).manhattanLength() > px(STILL_PIXELS):
            self._still_at = None

    def _ask_for_the_menu(self) -> None:
        at, self._still_at = self._still_at, None
        if at is not None and not self._canvas.trial and not self._canvas.carry:
            self._canvas.pick_for_a_menu(self.mapToScene(at.toPoint()))
            self.menu_wanted.emit(self.viewport().mapToGlobal(at.toPoint()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._panning is None or not event.buttons() & ~Qt.MouseButton.LeftButton:
            self._panning = None
            return super().mouseMoveEvent(event)
        self._note_movement(event.position())
        if self._still_at is None:
            before, self._panning = self._panning, event.position()
            self.pan(self._panning - before)

    def viewportEvent(self, event: QEvent) -> bool:
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self.zoom_by(1 + event.value(), event.position())  # a pinch on a trackpad
            return True
        if (
            not isinstance(event, QTouchEvent)
            or event.pointingDevice().type() != QInputDevice.DeviceType.TouchScreen
        ):
            return super().viewportEvent(event)
        points = event.points()
        self._watch_for_a_long_press(event)
        if self._canvas.carry:
            return self._touch_while_carrying(event)
        self._carrier = points[0].id() if points else None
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

    def _watch_for_a_long_press(self, event: QTouchEvent) -> None:
        if event.pointCount() != 1 or event.type() in (QEvent.Type.TouchEnd, QEvent.Type.TouchCancel):
            self._still_at = None
        elif event.type() == QEvent.Type.TouchBegin:
            self._still_at = event.point(0).position()
            self._holding.start()
        else:
            self._note_movement(event.point(0).position())

    def _touch_while_carrying(self, event: QTouchEvent) -> bool:
        """A tap of any other finger turns what is carried."""
        canvas, state = self._canvas, QEventPoint.State
        if event.type() == QEvent.Type.TouchCancel:
            canvas.put_down(None)
        for point in event.points():
            at = self.mapToScene(point.position().toPoint())
            if point.state() == state.Pressed:
                canvas.turn_carried()
            elif point.id() == self._carrier and canvas.carry and not canvas.carry.is_new:
                (canvas.let_go if point.state() == state.Released else canvas.drag)(point.id(), at)
        event.accept()
        return True
