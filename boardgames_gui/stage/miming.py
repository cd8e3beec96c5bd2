"""The hand acts out a tap or a drag a few times, and then lies still beside what it points at."""

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter, QTransform

from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Item, Sprite, around, pen
from boardgames_gui.stage.motion import Ease, Script, Tween, fade, fly, grow, together
from boardgames_gui.stage.spots import TOP_Z, SpotScene
from boardgames_gui.stage.stroke import Stroke

FINGERTIP = QPointF(18, 42)  # from the tip of the pointing hand to its centre
_TIMES = 3
_TURNS = (-20, 25, -160, 160, -80, 90)  # degrees, best first. Sideways, it would lie on a row's next button.
_NEAREST, _FURTHEST = 20, 56  # from what it points at, to the tip of a hand at rest
_PRESSED = 0.88


class _Ripple(Item):
    def __init__(self) -> None:
        super().__init__(110, 110)
        self.hide()

    def draw(self, painter: QPainter) -> None:
        for colour, width in ((theme.OUTLINE, 12), (theme.PARCHMENT, 7)):
            painter.setPen(pen(colour, width))
            painter.drawEllipse(QPointF(), 48, 48)


class Mime:
    def __init__(self, scene: SpotScene, hand: Sprite) -> None:
        self._scene, self._hand = scene, hand
        self._ripple = scene.add(_Ripple(), z=TOP_Z - 1)
        self._trail = scene.add(Stroke(theme.PARCHMENT, 9, dotted=True, edged=True), z=TOP_Z - 1)

    def act_out(self, at: QPointF, start: QPointF | None) -> Script:
        self.rest(at, start)
        hand, beside = self._hand, self._hand.pos()
        reach = _turned(FINGERTIP, hand.rotation())
        for _ in range(_TIMES):
            yield fly(hand, (at if start is None else start) + reach, 350)
            yield grow(hand, _PRESSED, 120, Ease.InQuad)
            if start is not None:
                yield from self._ring(start)
                yield fly(hand, at + reach, round(min(1100, 450 + QLineF(start, at).length())))
            yield from self._ring(at, grow(hand, 1), fly(hand, beside))
            yield Tween(450)

    def rest(self, at: QPointF, start: QPointF | None) -> None:
        """It comes from a side where there is room, and where it lies on no piece, nor the way of a drag."""
        spot = self._scene.spot_at(at)
        side = min(spot.place.width(), spot.place.height()) if spot else 0
        away = FINGERTIP + QPointF(0, min(_FURTHEST, max(_NEAREST, side * 0.3)))
        seen, box = self._scene.seen, self._hand.box

        pieces = [other.place for other in self._scene.spots if other.piece and not other.holds(at)]

        def faults(turn: int) -> tuple[bool, bool, int]:
            place = around(at + _turned(away, turn), box.width(), box.height())
            way = [] if start is None else [start, (start + at) / 2]
            return not seen.contains(place), any(map(place.contains, way)), sum(map(place.intersects, pieces))

        turn = min(_TURNS, key=faults)
        self._hand.setRotation(turn)
        self._hand.setPos(at + _turned(away, turn))
        self._hand.show()
        self._trail.run(() if start is None else (start, at), ring=16)

    def hide_trail(self) -> None:
        self._trail.run(())

    def _ring(self, at: QPointF, *meanwhile: Tween) -> Script:
        ripple = self._ripple
        ripple.setPos(at)
        ripple.setScale(0.25)
        ripple.setOpacity(1)
        ripple.show()
        yield together(grow(ripple, 1, 380, Ease.OutQuad), fade(ripple, 0.2), *meanwhile)
        ripple.hide()


def _turned(way: QPointF, degrees: float) -> QPointF:
    return QTransform().rotate(degrees).map(way)
