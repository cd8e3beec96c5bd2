"""Where the scenes go: one alone, sides left and right of a band, or a window for each side."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from boardgames_gui.core.sentences import Message, Translator
from boardgames_gui.stage.view import SceneView
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, clear, column, fill, panel, row
from boardgames_gui.ui.play.presenter import Scene
from boardgames_gui.ui.play.signs import Sign

BAND_WIDTH = 112


class SideWindow(QWidget):
    closed = Signal()

    def __init__(self, main: QWidget, pane: QWidget, tr: Translator) -> None:
        super().__init__(main, Qt.WindowType.Window)
        self.setWindowTitle(tr("The other side"))
        self.setLayout(row(pane))
        self.pause_sign = Sign(self, tr, self.close)
        self.addActions([action for action in main.findChildren(QAction) if not action.shortcut().isEmpty()])
        self.setMinimumSize(QSize(640, 440))
        self.resize(main.size())
        if other := next((screen for screen in QApplication.screens() if screen != main.screen()), None):
            self.setScreen(other)
            self.setGeometry(other.availableGeometry())
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()


class Panes(QWidget):
    rearranged = Signal()  # `apart` has changed, so the scenes must be made afresh

    def __init__(self, title: Message, tr: Translator) -> None:
        super().__init__()
        self._tr = tr
        self._name = tr("The {game} board", game=title)
        self._layout = row(spacing=0)
        self.setLayout(self._layout)
        self.apart = len(QApplication.screens()) > 1
        self.views: list[SceneView] = []
        self.side_windows: list[SideWindow] = []
        self._asides: dict[Scene, Line] = {}

    def mount(self, scenes: Sequence[Scene]) -> None:
        self.unmount()
        self.views = [SceneView(scene, self._name) for scene in scenes]
        if len(scenes) == 1:
            fill(self._layout, self.views[0])
        else:
            self._mount_sides(scenes)
        for index in range(self._layout.count()):
            if (item := self._layout.itemAt(index)) and (widget := item.widget()):
                widget.show()  # now, so that it can take the focus
                widget.lower()

    def _mount_sides(self, scenes: Sequence[Scene]) -> None:
        for index, (scene, view) in enumerate(zip(scenes, self.views, strict=True)):
            self._asides[scene] = Line(role="notice")
            self._asides[scene].setAlignment(Qt.AlignmentFlag.AlignCenter)
            pane = panel(column(view, self._asides[scene], spacing=0), "bar")
            view.installEventFilter(self)
            if index and self.apart:
                self.side_windows.append(SideWindow(self.window(), pane, self._tr))
                self.side_windows[-1].closed.connect(self._toggle)
                self.side_windows[-1].show()
                view.setFocus()
            else:
                if index:
                    self._layout.addWidget(self._band())
                self._layout.addWidget(pane, 1)

    def unmount(self) -> None:
        clear(self._layout)
        for window in self.side_windows:
            window.blockSignals(True)
            window.hide()
            window.deleteLater()
        self.side_windows, self._asides = [], {}

    def whisper(self, scene: Scene, text: str) -> bool:
        """Words for one side alone. False if the scene has the whole screen, and so the line at the top."""
        if scene in self._asides:
            self._asides[scene].say(text)
        return scene in self._asides

    def show_pause(self, why: Message | None) -> None:
        for window in self.side_windows:
            window.pause_sign.show_pause(why)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """One keyboard serves every pane, whichever has the focus."""
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.ShortcutOverride:
            return False
        taken = False
        for scene in list(self._asides):
            QApplication.sendEvent(scene, press := event.clone())
            taken |= press.isAccepted()
        return taken

    def _band(self) -> QFrame:
        two_screens = Button(
            self._tr("Give each side its own window"), self._toggle, "common/screens", "picture"
        )
        two_screens.setIconSize(QSize(64, 48))
        two_screens.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        book = Picture("common/book-stand", 0)
        book.setFixedSize(BAND_WIDTH - 8, 156)
        words = (
            Text(self._tr("Stand a big book here"), "strong", centred=True),
            Text(self._tr("or use two screens"), "quiet", centred=True),
        )
        band = panel(
            column(STRETCH, book, words[0], STRETCH, words[1], two_screens, margin=4, spacing=6), "band"
        )
        band.setFixedWidth(BAND_WIDTH)
        return band

    def _toggle(self) -> None:
        self.apart = not self.apart
        self.rearranged.emit()
