"""A phone's touches, as a scene hears fingers or the mouse."""

from PySide6.QtCore import QEvent, QPointF, QSizeF, Qt
from PySide6.QtWidgets import QGraphicsSceneMouseEvent

from boardgames_gui.net.phones import Touch
from boardgames_gui.ui.play.presenter import Scene

WOBBLE = 10  # CSS pixels that a tap may slide and still be a tap


class Fingers:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._down: dict[int, QPointF] = {}  # where each last counted as being, in the scene
        self._sliding: set[int] = set()

    def hear(self, touch: Touch, room: QSizeF) -> None:
        seen, finger = self._scene.seen, touch.finger
        unit = seen.width() / room.width()
        at = seen.topLeft() + QPointF(touch.x, touch.y) * unit
        if touch.stage == "down":
            return self._press(finger, at, touch.at_ms)
        if finger not in self._down:
            return
        if touch.stage == "cancel":
            return self.lift()
        if self._scene.multi_touch or (at - self._down[finger]).manhattanLength() > WOBBLE * unit:
            self._sliding.add(finger)
        if finger in self._sliding and at != self._down[finger]:
            self._move(finger, at)
        if touch.stage == "up":
            self._release(finger, touch.at_ms)

    def lift(self) -> None:
        """The phone has been locked or turned, so nothing that was half done is meant."""
        if self._down:
            self._scene.drop_what_is_held()
            self._down.clear()

    def _press(self, finger: int, at: QPointF, stamp_ms: int) -> None:
        if finger in self._down:
            self.lift()
        if self._down and not self._scene.multi_touch:
            return
        self._down[finger] = at
        self._sliding.discard(finger)
        if self._scene.multi_touch:
            self._scene.finger_down(finger, at, stamp_ms)
        else:
            self._scene.mousePressEvent(_mouse(QEvent.Type.GraphicsSceneMousePress, at, stamp_ms))

    def _move(self, finger: int, at: QPointF) -> None:
        self._down[finger] = at
        if self._scene.multi_touch:
            self._scene.drag(finger, at)
        else:
            self._scene.mouseMoveEvent(_mouse(QEvent.Type.GraphicsSceneMouseMove, at, 0))

    def _release(self, finger: int, stamp_ms: int) -> None:
        at = self._down.pop(finger)
        if self._scene.multi_touch:
            self._scene.finger_up(finger, at, stamp_ms)
        else:
            self._scene.mouseReleaseEvent(_mouse(QEvent.Type.GraphicsSceneMouseRelease, at, stamp_ms))
            self._scene.finger_left()


def _mouse(kind: QEvent.Type, at: QPointF, stamp_ms: int) -> QGraphicsSceneMouseEvent:
    event = QGraphicsSceneMouseEvent(kind)
    event.setButton(Qt.MouseButton.LeftButton)
    event.setScenePos(at)
    event.setTimestamp(stamp_ms)
    return event
