"""Chat and pointing during a match, as far as its rules allow."""

from PySide6.QtCore import QObject, QPointF

from boardgames_gui.core.sentences import Translator
from boardgames_gui.table.messages import Point, Pointed
from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.play.board_panel import BoardPanel
from boardgames_gui.ui.play.sidebar import Sidebar
from boardgames_gui.ui.play.toolbar import Bubble


class Talking(QObject):
    def __init__(
        self, joined: JoinedTable, board: BoardPanel, sidebar: Sidebar, bubble: Bubble, tr: Translator
    ) -> None:
        super().__init__(board)
        self._client, self._board, self._sidebar, self._tr = joined.client, board, sidebar, tr
        self._joined = joined
        sidebar.point.toggled.connect(self._set_pointing)
        board.pointed.connect(self._point)
        if sidebar.chat:
            bubble.unfold_over(board)
            sidebar.chat.heard.connect(bubble.say)
            sidebar.chat.heard.connect(lambda badge, line, signal: board.narration.chat(line))

    def refresh(self) -> None:
        if self._sidebar.chat:
            self._sidebar.chat.allow(self._client.may("may_talk"))
            self._sidebar.point.setEnabled(self._client.may("may_point"))

    def hear(self, news: object) -> None:
        if isinstance(news, Pointed):
            status = self._client.status
            name = self._tr(status.speaker(news))
            for scene in self._board.scenes:
                scene.show_pointer(QPointF(news.x, news.y), name, status.chair(news.seat))
        elif self._sidebar.chat:
            self._sidebar.chat.hear(news)

    def _set_pointing(self, pointing: bool) -> None:
        for scene in self._board.scenes:
            scene.pointing = pointing
        how = self._tr("Click the board to point. A right click always does.")
        self._board.prompt.insist(how if pointing else "")

    def _point(self, x: float, y: float) -> None:
        if self._client.status.shared:
            self._sidebar.point.setChecked(False)
            self._client.link.send(Point(round(x, 1), round(y, 1)))
