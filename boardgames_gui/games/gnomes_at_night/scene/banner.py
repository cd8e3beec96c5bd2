"""The line above the maze."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Caption

_MOST_KEPT = 16


class BannerLine(Caption):
    """It changes at nearly every move, among a few sayings. Drawing one is slow, so they are kept."""

    def __init__(self) -> None:
        super().__init__(640, 28, theme.OUTLINE)
        self._kept: dict[tuple[str, str | None, float], QPixmap] = {}

    def draw(self, painter: QPainter) -> None:
        to_pixels = painter.deviceTransform()
        drawn = self._drawn(to_pixels.m11())
        corner = to_pixels.map(self.box.topLeft()).toPoint()  # on a whole pixel, so that it stays sharp
        place = to_pixels.inverted()[0].mapRect(QRectF(drawn.rect().translated(corner)))
        painter.drawPixmap(place, drawn, QRectF(drawn.rect()))

    def _drawn(self, zoom: float) -> QPixmap:
        if (look := (self.text, self._pill, zoom)) not in self._kept:
            if len(self._kept) >= _MOST_KEPT:
                del self._kept[next(iter(self._kept))]
            drawn = self._kept[look] = QPixmap((self.box.size() * zoom).toSize())
            drawn.fill(Qt.GlobalColor.transparent)
            with QPainter(drawn) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.scale(zoom, zoom)
                painter.translate(-self.box.topLeft())
                super().draw(painter)
        return self._kept[look]
