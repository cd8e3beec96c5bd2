"""A user's own picture, drawn wherever one of ours could be."""

from PySide6.QtCore import QBuffer, QByteArray, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter

from boardgames_gui.core import bitmaps

_BLANK = "#DCC9A0"  # for one whose outline is sound, and whose pixels are not


class BitmapRenderer:
    """As much of a QSvgRenderer as is used."""

    def __init__(self, url: str) -> None:
        self._image = _decoded(url)
        self.is_opaque = not _has_clear_corner(self._image)

    def viewBoxF(self) -> QRectF:
        """Never taller than wide, since items are given only a width."""
        return QRectF(0, 0, max(self._image.width(), self._image.height()), self._image.height())

    def render(self, painter: QPainter, box: QRectF) -> None:
        image, place = self._image, QRectF(box)
        place.setWidth(box.width() * image.width() / self.viewBoxF().width())
        place.moveCenter(box.center())
        pixels = painter.deviceTransform().mapRect(place).size().toSize().expandedTo(QSize(1, 1))
        if pixels.width() < image.width():  # a painter alone would skip pixels as it shrinks
            image = image.scaled(
                pixels, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
            )
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(place, image)
        painter.restore()


def _has_clear_corner(image: QImage) -> bool:
    right, bottom = image.width() - 1, image.height() - 1
    return any(not image.pixelColor(x, y).alpha() for x in (0, right) for y in (0, bottom))


def _decoded(url: str) -> QImage:
    try:
        bitmap = bitmaps.from_url(url)
    except bitmaps.BadBitmap:
        return _blank()
    buffer = QBuffer()
    buffer.setData(QByteArray(bitmap.data))
    reader = QImageReader(buffer, QByteArray(bitmap.format.encode()))
    reader.setAutoDetectImageFormat(False)
    reader.setAutoTransform(True)  # a photograph may say that it lies on its side
    image = reader.read() if reader.size() == QSize(bitmap.width, bitmap.height) else QImage()
    return _blank() if image.isNull() else image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _blank() -> QImage:
    image = QImage(8, 8, QImage.Format.Format_RGB32)
    image.fill(QColor(_BLANK))
    return image
