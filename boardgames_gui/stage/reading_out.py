"""What a screen reader gets of a scene: a button for each spot, and announcements."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QPaintEvent
from PySide6.QtWidgets import QGraphicsView, QPushButton, QWidget

from boardgames_gui.core.rules import Seat
from boardgames_gui.stage.spots import SpotScene

_CONNECTS_IN_MS = 1500  # a program that opens straight at a board has drawn it before then


def is_listening() -> bool:
    return QAccessible.isActive()


def announce(speaker: QWidget, text: str, at_once: bool = False) -> None:
    """`at_once` breaks into whatever is being read."""
    if text and is_listening():
        event = QAccessibleAnnouncementEvent(speaker.window(), text)
        if at_once:
            event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
        QAccessible.updateAccessibility(event)


class _StandIn(QPushButton):
    """A real button, since a QAccessibleInterface that is written in Python crashes PySide."""

    def __init__(self, viewport: QWidget) -> None:
        super().__init__(viewport)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def paintEvent(self, event: QPaintEvent) -> None:
        pass


class StandIns(QObject):
    """They are made only while a screen reader is listening."""

    def __init__(self, view: QGraphicsView, scene: SpotScene) -> None:
        super().__init__(view)
        self._view, self._scene = view, scene
        self._buttons: dict[tuple[Seat | None, Hashable], _StandIn] = {}
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._follow_the_spots)
        # PySide is not told when a screen reader starts, so ask again at each move, key and change of focus.
        QTimer.singleShot(_CONNECTS_IN_MS, self, self.refresh)
        scene.looked_at.connect(self.refresh)
        scene.offered.connect(self.refresh)
        scene.looked_at.connect(self._read_out_the_focus)

    def refresh(self) -> None:
        if is_listening():
            self._soon.start()

    def _read_out_the_focus(self) -> None:
        if (spot := self._scene.focus) and is_listening():
            announce(self._view, self._scene.name_of(spot))

    def _follow_the_spots(self) -> None:
        scene = self._scene
        spots = {(spot.seat, spot.id): spot for spot in scene.spots}
        for gone in self._buttons.keys() - spots.keys():
            button = self._buttons.pop(gone)
            button.hide()
            button.deleteLater()
        for key, spot in spots.items():
            if key not in self._buttons:
                self._buttons[key] = _StandIn(self._view.viewport())
                self._buttons[key].clicked.connect(partial(self._press, key))
            button, name, about = self._buttons[key], scene.name_of(spot), scene.props.tr(spot.about)
            button.setAccessibleName(name)
            button.setAccessibleDescription("" if about == name else about)
            button.setEnabled(spot.live)
            button.setGeometry(self._view.mapFromScene(spot.place).boundingRect())
            button.show()

    def _press(self, key: tuple[Seat | None, Hashable]) -> None:
        seat, spot_id = key
        if spot := self._scene.spot(spot_id, seat):
            spot.choose()
