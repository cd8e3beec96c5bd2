"""A QR code, as large as its place allows with every module a whole number of the screen's own pixels."""

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from boardgames_gui.stage import theme
from boardgames_gui.stage.zoom import px, zoomed

_QUIET_ZONE = 4  # modules, as the standard asks
_USUAL, SMALLEST = 200, 112  # that is three pixels a module for any IPv4 address


class QrCode(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.text = ""
        self._modules: QImage | None = None
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        zoomed(self.setMinimumSize, SMALLEST, SMALLEST)

    def show_text(self, text: str) -> None:
        if text != self.text:
            self.text, self._modules = text, None
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(_USUAL), px(_USUAL))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._modules is None:
            self._modules = _modules_of(self.text)
        ratio, count = self.devicePixelRatioF(), self._modules.width()
        room = self.size() * ratio
        side = count * max(1, min(room.width(), room.height()) // count)
        picture = self._modules.scaled(side, side)
        picture.setDevicePixelRatio(ratio)
        with QPainter(self) as painter:
            corner = QPointF((room.width() - side) // 2, (room.height() - side) // 2)
            painter.drawImage(corner / ratio, picture)


def _modules_of(text: str) -> QImage:
    """One pixel each. A screen is never smudged, so the least correction will do, for the largest modules."""
    import segno  # a game at one machine can do without it

    rows = [list(row) for row in segno.make_qr(text, error="L").matrix_iter(border=_QUIET_ZONE)]
    image = QImage(len(rows), len(rows), QImage.Format.Format_RGB32)
    dark, light = QColor(theme.NIGHT).rgb(), QColor("white").rgb()
    for y, row in enumerate(rows):
        for x, is_dark in enumerate(row):
            image.setPixel(x, y, dark if is_dark else light)
    return image
