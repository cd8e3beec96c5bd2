"""The items that scenes are made of. Each is centred on its position, and cached as it looks on screen."""

import math
from collections.abc import Hashable

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from boardgames_gui.stage import art, theme

_RESTLESS_AFTER = 2  # drawings
_MOST_PIXELS_KEPT = 400 * 400  # larger pictures are scenery, which stands still
_FLAT, _ROUND = (
    QPen(QColor(), 1, Qt.PenStyle.SolidLine, cap, Qt.PenJoinStyle.RoundJoin)
    for cap in (Qt.PenCapStyle.FlatCap, Qt.PenCapStyle.RoundCap)
)


def around(centre: QPointF, width: float, height: float | None = None) -> QRectF:
    height = width if height is None else height
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def pen(colour: QColor | str, width: float, flat: bool = False) -> QPen:
    made = QPen(_FLAT if flat else _ROUND)  # copying is far quicker than passing enums
    made.setColor(colour)
    made.setWidthF(width)
    return made


class Item(QGraphicsRectItem):
    """Subclasses paint in `draw`, inside `box`.

    Qt asks every item for its bounds several times a frame. A rectangle answers without calling Python.
    """

    revision = 0  # changes whenever its look does, for a mirror

    def __init__(self, width: float, height: float) -> None:
        super().__init__()
        self.setPen(Qt.PenStyle.NoPen)
        self.box = around(QPointF(), width, height)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)  # the scene's spots take all input

    @property
    def box(self) -> QRectF:
        return self._box

    @box.setter
    def box(self, box: QRectF) -> None:
        self._box = box
        self.revision += 1
        self.setRect(box)

    def update(self, *part: QRectF) -> None:  # type: ignore[override]
        self.revision += 1
        super().update(*part)

    @property
    def likeness(self) -> Hashable:
        """The same for all of one size that look alike, or None if only drawing it would tell."""
        return None

    @property
    def place(self) -> QRectF:
        return self.mapRectToScene(self.box)

    def cover(self, place: QRectF) -> None:
        """Move and resize to lie exactly on `place`."""
        if place.size() != self.box.size():
            self.box = around(QPointF(), place.width(), place.height())
        self.setPos(place.center())

    def spare_memory(self) -> None:
        """Keep no cache: for an item that is large, but quick to draw or forever changing."""
        self.setCacheMode(QGraphicsItem.CacheMode.NoCache)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError


class Sprite(Item):
    """A picture. Unless a height is given it keeps its own shape."""

    def __init__(self, picture: str, width: float, height: float | None = None) -> None:
        shape = art.renderer(picture).viewBoxF()
        super().__init__(width, width * shape.height() / shape.width() if height is None else height)
        self.picture = picture
        self._stretches = height is not None
        self._drawings = 0

    def show_picture(self, picture: str) -> None:
        if picture != self.picture:
            self.picture = picture
            self.update()

    @property
    def likeness(self) -> Hashable:
        return (self.picture, self._stretches) if type(self).draw is Sprite.draw else None

    def keep_pixels(self) -> None:
        """From the first drawing: for one that is made afresh each time that its picture is wanted."""
        self._drawings = _RESTLESS_AFTER

    def keep_no_pixels(self) -> None:
        """Of the next drawing: for a mirror, which keeps its own, and packed."""
        self._drawings = 0

    def draw(self, painter: QPainter) -> None:
        self._drawings += 1
        self.put(painter, self.picture, self.box if self._stretches else art.fitted(self.picture, self.box))

    def put(self, painter: QPainter, picture: str, place: QRectF) -> None:
        """An item's cache is lost whenever it turns, grows or changes, so a restless one keeps pixels too."""
        scale = max(self.scale(), 0.01)  # while it grows, one large drawing serves every size
        zoom = painter.deviceTransform().map(QLineF(0, 0, 0, 1)).length() / scale * math.ceil(scale)
        size = (place.size() * zoom).toSize()
        if self._drawings > _RESTLESS_AFTER and 0 < size.width() * size.height() <= _MOST_PIXELS_KEPT:
            drawn = art.stretched(picture, size)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(place, drawn, QRectF(drawn.rect()))
        else:
            art.renderer(picture).render(painter, place)


class Plate(Item):
    """A rounded rectangle."""

    def __init__(
        self, fill: QColor | str, edge: str | None = None, radius: float = 22, line: float = 5
    ) -> None:
        super().__init__(1, 1)
        self._look = QColor(fill), edge, line
        self._radius = radius

    @property
    def likeness(self) -> Hashable:
        fill, edge, line = self._look
        return (fill.rgba(), edge, line, self._radius) if type(self) is Plate else None

    def colour(self, fill: QColor | str, edge: str | None, line: float = 5) -> None:
        if self._look != (QColor(fill), edge, line):
            self._look = QColor(fill), edge, line
            self.update()

    def draw(self, painter: QPainter) -> None:
        fill, edge, line = self._look
        painter.setBrush(fill)
        painter.setPen(QPen(QColor(edge), line) if edge else Qt.PenStyle.NoPen)
        inside = self.box.adjusted(line / 2, line / 2, -line / 2, -line / 2)
        painter.drawRoundedRect(inside, self._radius, self._radius)


class Caption(Item):
    """One line of plain text, made smaller and then cut short until it fits. With `pill` it has a ground."""

    def __init__(
        self,
        width: float,
        pixels: int,
        colour: str = theme.PARCHMENT,
        pill: str | None = None,
        text: str = "",
    ) -> None:
        super().__init__(width, pixels * 1.5)
        self.text = text
        self._pixels, self._colour, self._pill = pixels, colour, pill

    def say(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.update()

    def tint(self, colour: str, pill: str | None = None) -> None:
        if (colour, pill) != (self._colour, self._pill):
            self._colour, self._pill = colour, pill
            self.update()

    def draw(self, painter: QPainter) -> None:
        if not self.text:
            return
        padding = self._pixels * 0.6 if self._pill else 0
        room = self.box.width() - padding
        wanted = QFontMetricsF(theme.font(self._pixels)).horizontalAdvance(self.text)
        font = theme.font(int(self._pixels * min(1, max(0.72, room / max(1, wanted + 2)))))
        metrics = QFontMetricsF(font)
        text = metrics.elidedText(self.text, Qt.TextElideMode.ElideRight, room)
        if self._pill:
            height = self.box.height() - 3
            width = min(self.box.width() - 3, max(height, metrics.horizontalAdvance(text) + padding * 1.5))
            painter.setPen(QPen(QColor(theme.OUTLINE), 3))
            painter.setBrush(QColor(self._pill))
            painter.drawRoundedRect(around(QPointF(), width, height), height / 2, height / 2)
        painter.setFont(font)
        painter.setPen(QColor(self._colour))
        painter.drawText(self.box, Qt.AlignmentFlag.AlignCenter, text)


class Paragraph(Item):
    """Plain text that wraps inside its place, and is made smaller until it fits."""

    def __init__(self, place: QRectF, pixels: int, colour: str = theme.PARCHMENT, text: str = "") -> None:
        super().__init__(1, 1)
        self.cover(place)
        self.text, self._pixels, self._colour = text, pixels, colour

    def say(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.update()

    def draw(self, painter: QPainter) -> None:
        flags = Qt.TextFlag.TextWordWrap.value | Qt.AlignmentFlag.AlignCenter.value
        for pixels in range(self._pixels, self._pixels // 2, -1):
            painter.setFont(theme.font(pixels, bold=False))
            if self.box.contains(painter.boundingRect(self.box, flags, self.text)):
                break
        painter.setPen(QColor(self._colour))
        painter.drawText(self.box, flags, self.text)


class Glow(Item):
    """Marks what can be touched. It does not pulse, because a still screen must cost nothing."""

    HALO = 9

    def __init__(self, strong: bool = False) -> None:
        super().__init__(1, 1)
        self._strong = strong

    @property
    def likeness(self) -> Hashable:
        return Glow, self._strong

    def surround(self, place: QRectF) -> None:
        self.cover(place.adjusted(-self.HALO, -self.HALO, self.HALO, self.HALO))

    def draw(self, painter: QPainter) -> None:
        inner = self.box.adjusted(self.HALO, self.HALO, -self.HALO, -self.HALO)
        colour = "#FFFFFF" if self._strong else theme.GOLD
        if self._strong:  # white alone would be lost on parchment
            painter.setPen(QPen(QColor(theme.OUTLINE), 16))
            painter.drawRoundedRect(inner, 20, 20)
        for width, alpha in ((17, 28), (11, 55), (6 if self._strong else 3.5, 255 if self._strong else 215)):
            painter.setPen(QPen(theme.tint(colour, alpha), width))
            painter.setBrush(theme.tint(colour, 26) if width == 17 else Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(inner, 20, 20)
