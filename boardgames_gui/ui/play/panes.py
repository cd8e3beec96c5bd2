"""Where the scenes go: one alone, sides left and right of a band, or a window for each side."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from boardgames_gui.core.sentences import Message, Translator
from boardgames_gui.stage.view import SceneView
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, clear, column, fill, panel, row
from boardgames_gui.stage.zoom import zoomed
from boardgames_gui.ui.play.desktop import Desktop, can_keep_apart
from boardgames_gui.ui.play.presenter import Scene
from boardgames_gui.ui.play.side_window import SideWindow

BAND_WIDTH = 62


class Panes(QWidget):
    rearranged = Signal()  # `apart` has changed, so the scenes must be made afresh
    # In a side's own window.
    pause_pressed = Signal()
    prompt_pressed = Signal()
    hint_pressed = Signal()

    def __init__(self, title: Message, tr: Translator) -> None:
        super().__init__()
        self._tr = tr
        self._name = tr("The {game} board", game=title)
        self._layout = row(spacing=0)
        self.setLayout(self._layout)
        self.apart = len(QApplication.screens()) > 1
        self.views: list[SceneView] = []
        self.side_windows: list[SideWindow] = []
        self.desktop = Desktop(self)
        self._asides: dict[Scene, Line] = {}

    def mount(self, scenes: Sequence[Scene]) -> None:
        """Windows that are still needed stay where they are."""
        if len(self.side_windows) != (len(scenes) - 1 if self.apart else 0):
            self._close_windows()
        clear(self._layout)
        self._asides = {}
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
        if are_new := self.apart and not self.side_windows:
            self.side_windows = [self._side_window() for _ in scenes[1:]]
        for index, (scene, view) in enumerate(zip(scenes, self.views, strict=True)):
            self._asides[scene] = Line(role="notice")
            self._asides[scene].setAlignment(Qt.AlignmentFlag.AlignCenter)
            pane = panel(column(view, self._asides[scene], spacing=0), "bar")
            if index and self.apart:
                self.side_windows[index - 1].show_pane(pane, view)
            else:
                if index:
                    self._layout.addWidget(self._band())
                self._layout.addWidget(pane, 1)
        if are_new:
            self.desktop.spread(self.window(), self.side_windows)

    def _side_window(self) -> SideWindow:
        window = SideWindow(self.window(), self._tr)
        window.closed.connect(self._toggle)
        window.pause_pressed.connect(self.pause_pressed)
        window.prompt.pressed.connect(self.prompt_pressed)
        window.hint_pressed.connect(self.hint_pressed)
        return window

    def unmount(self) -> None:
        clear(self._layout)
        self._asides = {}
        self._close_windows()

    def _close_windows(self) -> None:
        self.desktop.gather()
        for window in self.side_windows:
            window.blockSignals(True)
            window.hide()
            window.deleteLater()
        self.side_windows = []

    def whisper(self, scene: Scene, text: str) -> bool:
        """Words for one side alone. False if the scene has the whole screen, and so the line at the top."""
        if scene in self._asides:
            self._asides[scene].say(text)
        return scene in self._asides

    def _band(self) -> QFrame:
        two_screens = Button(
            self._tr("Give each side its own window"), self._toggle, "common/screens", "picture"
        )
        zoomed(two_screens.setIconSize, QSize(42, 40))
        zoomed(two_screens.setFixedSize, BAND_WIDTH - 4, 50)
        two_screens.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        label = Text(self._tr("Two windows"), "small", centred=True)
        for widget in () if can_keep_apart() else (two_screens, label):
            widget.hide()
        monkey = Picture("common/no-peeking", BAND_WIDTH - 6)
        words = Text(self._tr("No peeking!"), "small", centred=True)
        band = panel(column(STRETCH, monkey, words, two_screens, label, STRETCH, spacing=6), "band")
        zoomed(band.setFixedWidth, BAND_WIDTH)
        return band

    def _toggle(self) -> None:
        self.apart = not self.apart
        self.rearranged.emit()
