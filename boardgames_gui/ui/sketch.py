"""The picture of what will be played, in set-up and in the lobby alike."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.game import AnyGame
from boardgames_gui.core.options import Value
from boardgames_gui.core.showcase import MAX_SKETCH
from boardgames_gui.games import find_entry
from boardgames_gui.stage import theme
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.sketching import LEAST_ROOM, Drawing, Stops, Subject
from boardgames_gui.stage.widgets import Picture
from boardgames_gui.stage.zoom import px


class SketchView(Picture):
    """It shows the game's cover if the game cannot draw what is meant."""

    def __init__(self, props: Props) -> None:
        super().__init__(None)
        self._props = props
        self._shown: object = None
        self.drawing: Drawing | None = None
        self._drawn = QPixmap()
        self.stops: Stops = {}  # as last drawn

    def show_game(
        self, game: AnyGame, options: Mapping[str, Value], sketch: str, chairs: Sequence[Chair] = ()
    ) -> None:
        """`options` and `sketch` are as a table's status has them, and may come from another machine."""
        subject = Subject(self._props, dict(options), sketch * (len(sketch) <= MAX_SKETCH), tuple(chairs))
        if (game.id, subject) == self._shown:
            return
        self._shown, self._drawn, self.stops = (game.id, subject), QPixmap(), {}
        self.drawing = game.showcase.draw(subject) if game.showcase else None
        self.show_picture(find_entry(game.id).cover)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.drawing:
            return super().paintEvent(event)
        if self._drawn.size() != self.size() * self.devicePixelRatioF():
            self._drawn = self._draw(self.drawing)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._drawn)
            painter.drawRoundedRect(QRectF(self.rect()), px(16), px(16))

    def _draw(self, drawing: Drawing) -> QPixmap:
        drawn = QPixmap(self.size() * self.devicePixelRatioF())
        drawn.setDevicePixelRatio(self.devicePixelRatioF())
        drawn.fill(QColor(theme.NIGHT))
        scale = min(self.width() / LEAST_ROOM.width(), self.height() / LEAST_ROOM.height())
        with QPainter(drawn) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            self.stops = drawing(painter, QRectF(0, 0, self.width() / scale, self.height() / scale)) or {}
        return drawn
