"""The candle in its nook. It loses a stripe at a time, and its flame's face says how things stand."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from boardgames_gui.games.magikus.rules.pieces import LOW_CANDLE
from boardgames_gui.games.magikus.scene.plans import TALL_MAT, drawn_into
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import Item, Sprite, around, pen
from boardgames_gui.stage.motion import Ease, Script, Tween, wiggle
from boardgames_gui.stage.spots import SpotScene

# These places are written for a nook as large as a tall mat.
_FOOT, _WIDTH, _TALLEST, _THICKEST = QPointF(156, 366), 84, 236, 42
_STRIPES = ("#F0605A", "#F5A04A", "#FFDB57", "#7BD058", "#5FD9B4", "#6FB1F5", "#A585E0", "#F585BC")  # upwards


class Wax(Item):
    """What has burnt away stays as a dotted outline."""

    def __init__(self, place: QRectF, stripes: int) -> None:
        super().__init__(1, 1)
        self._air = place.width() * 0.22
        self.cover(place.adjusted(-self._air, -self._air, self._air, self._air))
        self._whole, self._stripes = around(QPointF(), place.width(), place.height()), stripes
        self.left = float(stripes)

    @property
    def top(self) -> QPointF:
        return self.pos() + QPointF(0, self._height_of(self.left))

    def burn_to(self, left: float) -> None:
        if left != self.left:
            self.left = left
            self.update()

    def draw(self, painter: QPainter) -> None:
        whole, line = self._whole, self._whole.width() / 22
        painter.setPen(QPen(theme.tint(theme.PARCHMENT, 70), line * 0.6, Qt.PenStyle.DotLine))
        painter.drawRoundedRect(whole, line * 2, line * 2)
        body = QRectF(QPointF(whole.left(), self._height_of(self.left)), whole.bottomRight())
        shape = QPainterPath()
        shape.addRoundedRect(body, line, line)
        painter.setClipPath(shape)
        for index in range(self._stripes):
            painter.setPen(pen(theme.OUTLINE, line * 0.6))
            painter.setBrush(QColor(_STRIPES[index % len(_STRIPES)]))
            corner = QPointF(whole.right(), self._height_of(index))
            painter.drawRect(QRectF(QPointF(whole.left(), self._height_of(index + 1)), corner))
        painter.fillRect(body.adjusted(body.width() * 0.76, 0, 0, 0), theme.tint(theme.OUTLINE, 44))
        painter.fillRect(body.adjusted(line * 3, 0, -body.width() * 0.77, 0), theme.tint("#FFFFFF", 110))
        painter.setClipping(False)
        painter.strokePath(shape, pen(theme.OUTLINE, line))
        drips = around(
            QPointF(0, body.top() + whole.width() * 0.04), whole.width() * 1.16, whole.width() * 0.36
        )
        art.paint(painter, "magikus/candle-drips", drips)

    def _height_of(self, stripes: float) -> float:
        return self._whole.bottom() - self._whole.height() * stripes / self._stripes


class Candle:
    def __init__(self, scene: SpotScene, place: QRectF, stripes: int) -> None:
        self._scene, to_scene = scene, drawn_into(place, TALL_MAT.place.size())
        self._scale = scale = to_scene.m11()
        scene.add(Sprite("magikus/nook", place.width()), place.center(), 1)
        height = min(_TALLEST, stripes * _THICKEST)
        wax = QRectF(_FOOT.x() - _WIDTH / 2, _FOOT.y() - height, _WIDTH, height)
        self.place = to_scene.mapRect(wax.adjusted(-10, -90, 10, 0))
        self.cushion = to_scene.mapRect(around(QPointF(62, 378), 112))
        self._light = scene.add(Sprite("magikus/candle-light", 230 * scale), z=2)
        scene.add(Sprite("magikus/candlestick", 180 * scale), to_scene.map(_FOOT + QPointF(14, 10)), 3)
        self.wax = scene.add(Wax(to_scene.mapRect(wax), stripes), z=4)
        self.flame = scene.add(Sprite("magikus/flame", 96 * scale), z=5)

    def show(self, left: int) -> None:
        mood = "flame" if left > LOW_CANDLE else "flame-worried" if left else "flame-out"
        self.flame.show_picture(f"magikus/{mood}")
        self._stand(left)

    def burn_to(self, left: int) -> Script:
        before = self.wax.left
        self.flame.show_picture("magikus/flame-worried")
        self._scene.sound("tick")
        yield wiggle(self.flame, 300)
        if self._scene.props.on_a_phone:  # which would be sent a picture of the wax for every step
            self._stand(left)
            yield Tween(500)
        else:
            yield Tween(500, lambda share: self._stand(before + (left - before) * share), Ease.InOutSine)
        self.show(left)
        yield Tween(200 if left else 900)

    def _stand(self, left: float) -> None:
        self.wax.burn_to(left)
        for item in (self.flame, self._light):
            item.setPos(self.wax.top - QPointF(0, 50 * self._scale))
        self._light.setOpacity(min(1, left / (LOW_CANDLE + 1)))
