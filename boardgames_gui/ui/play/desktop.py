"""Puts the sides' windows each on a monitor, or side by side, and notices when one covers another."""

from collections.abc import Sequence
from itertools import combinations

from PySide6.QtCore import QByteArray, QEvent, QMargins, QObject, QSize, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

_SLACK = 8  # pixels by which frames may touch: some desktops count a shadow as part of one
_CHANGES = {QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.WindowStateChange}


def can_place_windows() -> bool:
    """Wayland neither lets a program place a window, nor tells it more than which monitor it is on."""
    return not QApplication.platformName().startswith("wayland")


def can_keep_apart() -> bool:
    return can_place_windows() or len(QApplication.screens()) > 1


class Desktop(QObject):
    changed = Signal()  # `is_covered` has

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        self.is_covered = False
        self._windows: list[QWidget] = []  # the main one first
        self._as_it_was: tuple[QByteArray, QSize] | None = None

    def spread(self, main: QWidget, others: Sequence[QWidget]) -> None:
        """Shows the others, clear of the main window and of each other."""
        screens = [screen for screen in QApplication.screens() if screen != main.screen()]
        if len(screens) >= len(others):
            for window, screen in zip(others, screens, strict=False):
                window.setScreen(screen)
                window.setGeometry(screen.availableGeometry())
                # Filling a monitor is the one way to choose it that Wayland has.
                state = Qt.WindowState
                window.setWindowState(
                    state.WindowMaximized if can_place_windows() else state.WindowFullScreen
                )
        elif can_place_windows():
            self._tile(main, others)
        self._windows = [main, *others]
        for window in others:
            window.show()
        for window in self._windows:
            window.installEventFilter(self)
            if handle := window.windowHandle():
                handle.screenChanged.connect(self._look)
        self._look()

    def gather(self) -> None:
        """The main window goes back to how it was."""
        windows, self._windows, self.is_covered = self._windows, [], False
        for window in windows:
            window.removeEventFilter(self)
            if handle := window.windowHandle():
                handle.screenChanged.disconnect(self._look)
        if self._as_it_was:
            (geometry, smallest), self._as_it_was = self._as_it_was, None
            windows[0].setMinimumSize(smallest)
            windows[0].restoreGeometry(geometry)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _CHANGES:
            self._look()
        return False

    def _tile(self, main: QWidget, others: Sequence[QWidget]) -> None:
        self._as_it_was = main.saveGeometry(), main.minimumSize()
        room, frame = main.screen().availableGeometry(), main.frameGeometry().size() - main.size()
        width = room.width() // (len(others) + 1)
        size = (QSize(width, room.height()) - frame).shrunkBy(QMargins(2, 0, 2, 4))
        main.setMinimumSize(main.minimumSize().boundedTo(size))  # the zoom follows, so every page still fits
        main.setWindowState(Qt.WindowState.WindowNoState)
        for place, window in enumerate((main, *others)):
            window.resize(size)
            window.move(room.left() + place * width, room.top())

    def _look(self) -> None:
        shown = [window for window in self._windows if not window.isMinimized()]
        if (is_covered := any(_may_cover(*pair) for pair in combinations(shown, 2))) != self.is_covered:
            self.is_covered = is_covered
            self.changed.emit()


def _may_cover(one: QWidget, other: QWidget) -> bool:
    if not can_place_windows():
        return one.screen() == other.screen()
    shared = one.frameGeometry().intersected(other.frameGeometry())
    return min(shared.width(), shared.height()) > 2 * _SLACK
