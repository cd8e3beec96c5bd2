"""A game against the clock waits while its keys go somewhere else."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QApplication, QMenu

from boardgames_gui.stage.page import Page
from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.play.board_panel import BoardPanel


class WalkingAway(QObject):
    def __init__(self, page: Page, joined: JoinedTable, board: BoardPanel) -> None:
        """The page must be in its window."""
        super().__init__(page)
        self._joined, self._board = joined, board
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        page.listen(app.applicationStateChanged, self._follow_the_desktop)
        for menu in page.window().findChildren(QMenu):
            page.listen(menu.aboutToShow, self.stop_the_clock)
        self._window = page.window()
        self._window.installEventFilter(self)

    def stop(self) -> None:
        self._window.removeEventFilter(self)

    def stop_the_clock(self) -> None:
        for scene in self._board.scenes:
            scene.router.let_go_of_everything()  # no release will come
        if self._joined.client.game.real_time:
            self._joined.look_away()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowStateChange and self._window.isMinimized():
            self._walk_away()
        return False

    def _follow_the_desktop(self, state: Qt.ApplicationState) -> None:
        if state != Qt.ApplicationState.ApplicationActive:
            self._walk_away()

    def _walk_away(self) -> None:
        """At a shared table the others can see to it, and two windows of one machine may be at one table."""
        if self._joined.client.status.shared:
            for scene in self._board.scenes:
                scene.router.let_go_of_everything()
        else:
            self.stop_the_clock()
