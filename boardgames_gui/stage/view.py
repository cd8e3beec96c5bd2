"""The widget that shows a scene, as large as it will go."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QSizeF, Qt
from PySide6.QtGui import (
    QEventPoint,
    QFocusEvent,
    QInputDevice,
    QResizeEvent,
    QTouchEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView

from boardgames_gui.stage.reading_out import StandIns
from boardgames_gui.stage.spots import SpotScene


class SceneView(QGraphicsView):
    def __init__(self, scene: SpotScene, name: str) -> None:
        super().__init__(scene)
        self.spot_scene = scene
        scene.setParent(self)
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        if scene.caches_background:
            self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents, scene.multi_touch)
        self.setAcceptDrops(False)  # a dropped file is for the window
        scene.described.connect(self._describe)
        self._stand_ins = StandIns(self, scene)
        scene.sceneRectChanged.connect(self._zoom_to_fit)

    @property
    def room(self) -> QSizeF:
        """A little less than all of it, or Qt would let the scene scroll."""
        return self.viewport().size().toSizeF() - QSizeF(2, 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.spot_scene.fill(self.room)
        self._zoom_to_fit()
        super().resizeEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QTouchEvent) or not self.spot_scene.multi_touch:
            return super().viewportEvent(event)
        if event.pointingDevice().type() != QInputDevice.DeviceType.TouchScreen:
            return False  # a finger on a trackpad is not on the board
        state = QEventPoint.State
        follow: dict[QEventPoint.State, Callable[[int, QPointF], None]] = {
            state.Pressed: partial(self.spot_scene.finger_down, stamp_ms=event.timestamp()),
            state.Updated: self.spot_scene.drag,
            state.Released: partial(self.spot_scene.finger_up, stamp_ms=event.timestamp()),
        }
        for point in event.points():
            if point.state() in follow:
                follow[point.state()](point.id(), self.mapToScene(point.position().toPoint()))
        event.accept()
        return True

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._stand_ins.refresh()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def leaveEvent(self, event: QEvent) -> None:
        self.spot_scene.pointer_left()

    def _zoom_to_fit(self) -> None:
        board, room = self.spot_scene.sceneRect(), self.room
        zoom = max(0.05, min(room.width() / board.width(), room.height() / board.height()))
        self.setTransform(QTransform.fromScale(zoom, zoom))
        self.resetCachedContent()
        self._stand_ins.refresh()

    def _describe(self, text: str) -> None:
        self.setAccessibleDescription(text)
