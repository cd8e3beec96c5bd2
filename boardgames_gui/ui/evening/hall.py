"""The stage on which prizes are given, and the figures that stand on it."""

import math
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform

from boardgames_gui.stage.items import Item, Sprite
from boardgames_gui.stage.motion import Ease, Tween, fly, together
from boardgames_gui.stage.spots import SpotScene
from boardgames_gui.ui.evening.prizes import Prize
from boardgames_gui.ui.evening.trophy import paint_prize

CURTAIN = 130  # wide
_SWAG = 330
_CONFETTI = ("evening/confetti-1", "evening/confetti-2", "common/star", "evening/confetti-3")


class Trophy(Item):
    def __init__(self, prize: Prize, side: float) -> None:
        super().__init__(side, side)
        self.prize = prize

    def draw(self, painter: QPainter) -> None:
        paint_prize(painter, self.prize, self.box)


def dress(scene: SpotScene, floor: float) -> None:
    """Boards from this height down, a curtain at each side, and bunting."""
    hall = scene.sceneRect()
    boards = scene.add(Sprite("evening/floor", 1, 1), z=-3)
    boards.cover(QRectF(-10, floor, hall.width() + 20, hall.height() - floor + 10))
    for x, mirror in ((CURTAIN / 2 - 4, 1), (hall.width() - CURTAIN / 2 + 4, -1)):
        curtain = scene.add(Sprite("evening/curtain", CURTAIN, floor + 30), QPointF(x, floor / 2 + 11), -1)
        curtain.setTransform(QTransform.fromScale(mirror, 1))
    swags = round(hall.width() / _SWAG)
    for swag in range(swags):
        width = hall.width() / swags
        scene.add(Sprite("evening/bunting", width, 70), QPointF(width * (swag + 0.5), 30), -0.5)


def confetti(scene: SpotScene, floor: float) -> Tween:
    """It flutters down behind everything, and lies where it lands."""
    hall, chance = scene.sceneRect(), Random(0)
    falls = []
    for number in range(44):
        piece = scene.add(Sprite(_CONFETTI[number % len(_CONFETTI)], chance.uniform(20, 32)), z=-2)
        piece.keep_pixels()
        lands = QPointF(chance.uniform(0, hall.width()), chance.uniform(floor + 20, hall.height()))
        falls.append((piece, lands, chance.uniform(0.55, 1), chance.uniform(0, math.tau)))

    def show(share: float) -> None:
        for piece, lands, lasts, phase in falls:
            left = max(0, 1 - share / lasts)
            sway = math.sin(phase + 9 * left)
            piece.setPos(lands + QPointF(30 * sway, -(hall.height() + 40) * left))
            piece.setRotation(70 * sway)

    return _played(Tween(3200, show, Ease.Linear))


def stars(scene: SpotScene, start: QPointF, middle: QPointF) -> Tween:
    """They fly out to both sides, where they cover nobody and no words."""
    flights = []
    for number in range(14):
        side, rank = (-1, 1)[number % 2], number // 2
        angle, reach = 0.13 * rank - 0.36, 270 + 62 * (rank % 2)
        star = scene.add(Sprite(("common/star", "common/sparkle")[rank % 2], 38 + 9 * (rank % 3)), start, 1)
        flights.append(fly(star, middle + QPointF(side * math.cos(angle), math.sin(angle) - 0.05) * reach))
    return _played(together(*flights))


def bounce(item: Item, height: float, hops: int, ms: int) -> Tween:
    start = item.pos()
    return Tween(
        ms,
        lambda share: item.setPos(start - QPointF(0, height * abs(math.sin(share * hops * math.pi)))),
        Ease.Linear,
    )


def rattle(*items: Item, ms: int) -> Tween:
    """Harder and harder, and then still."""

    def show(share: float) -> None:
        for item in items:
            item.setRotation(7 * share * math.sin(share * 16 * math.pi))

    return Tween(ms, show, Ease.Linear)


def _played(tween: Tween) -> Tween:
    """Things stand where it leaves them, in case it is never played."""
    assert tween.show
    tween.show(1)
    return tween
