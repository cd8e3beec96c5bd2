"""Pictures, track files and codes that are dragged on to the editor from another program."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from boardgames_gui.games.flick_maze.editor.filing import Filing
from boardgames_gui.games.flick_maze.editor.pictures import is_a_picture
from boardgames_gui.games.flick_maze.track.file import SUFFIX

_DRAGS = (QEvent.Type.DragEnter, QEvent.Type.DragMove, QEvent.Type.Drop)


class Dropping(QObject):
    """Any other file is left for the window, which opens saved games and the like."""

    def __init__(self, page: QWidget, table: QWidget, filing: Filing) -> None:
        super().__init__(page)
        self._filing = filing
        for widget in (table, *table.findChildren(QWidget)):  # a view would offer it to its scene instead
            widget.setAcceptDrops(False)
        page.setAcceptDrops(True)
        page.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _DRAGS or not isinstance(event, QDropEvent):
            return False
        if (dropped := _what_is_in(event.mimeData())) is None:
            return False
        event.acceptProposedAction()
        if event.type() == QEvent.Type.Drop:  # a question must not keep the other program waiting
            QTimer.singleShot(0, self, partial(self._open, dropped))
        return True

    def _open(self, dropped: Path | str) -> None:
        if isinstance(dropped, Path):
            self._filing.open(dropped)
        else:
            self._filing.open_code(dropped)


def _what_is_in(data: QMimeData) -> Path | str | None:
    for url in data.urls()[:1]:
        if url.isLocalFile():
            path = Path(url.toLocalFile())
            return path if is_a_picture(path) or path.suffix.lower() == SUFFIX else None
    return data.text() if data.hasText() else None
