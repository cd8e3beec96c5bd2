"""The figures on the tile."""

import cmath
import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from boardgames_gui.core.chairs import Chair
from boardgames_gui.games.mice_and_mystics.pictures import picture
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure
from boardgames_gui.games.mice_and_mystics.scene.room import centre_of
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import Sprite, around, pen
from boardgames_gui.stage.spots import SpotScene

MINION_BASE = "#7A2230"


class FigureItem(Sprite):
    def __init__(self, name: str, size: float) -> None:
        super().__init__(name, size)
        self.marks: tuple[str, tuple[str, ...], str] = MINION_BASE, (), ""

    def mark(self, base: str, badges: tuple[str, ...], label: str) -> None:
        if (base, badges, label) != self.marks:
            self.marks = base, badges, label
            self.update()

    def draw(self, painter: QPainter) -> None:
        (base, badges, label), box = self.marks, self.box
        painter.setPen(pen(theme.OUTLINE, 3))
        painter.setBrush(QColor(base))
        painter.drawEllipse(QPointF(0, box.height() * 0.35), box.width() * 0.4, box.height() * 0.13)
        super().draw(painter)
        for number, badge in enumerate(badges):
            art.paint(painter, picture(badge), around(box.topLeft() + QPointF(17, 17 + 24 * number), 34))
        if label:
            painter.setBrush(QColor(theme.PARCHMENT))
            painter.drawEllipse(tag := around(box.bottomRight() - QPointF(17, 17), 28))
            painter.setFont(theme.font(21))
            painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, label)


def stand_of(board: Board, figure: Figure) -> tuple[QPointF, float]:
    """Its place and its scale. Those that share a stone stand round its middle."""
    crowd, centre = [other.id for other in board.on(figure.at)], centre_of(board.face, figure.at)
    if len(crowd) == 1:
        return centre + QPointF(0, -8), 1
    reach, first = (36, 1.08) if len(crowd) == 2 else (min(92, 11 * max(4, len(crowd))), 1.25)
    aside = cmath.rect(reach, math.tau * crowd.index(figure.id) / len(crowd) + math.pi * first)
    return centre + QPointF(aside.real, aside.imag * 0.85 - 8), 0.8


class Figures:
    def __init__(self, scene: SpotScene) -> None:
        self._scene = scene
        self.items: dict[str, FigureItem] = {}  # by id

    def show(self, board: Board, chairs: Sequence[Chair]) -> None:
        here = {figure.id: figure for figure in board.figures if figure.space}
        self._scene.discard([self.items.pop(gone) for gone in self.items.keys() - here.keys()])
        for figure in here.values():
            self.put(board, figure, chairs)

    def put(self, board: Board, figure: Figure, chairs: Sequence[Chair]) -> FigureItem:
        name, (at, scale) = picture(board.picture_of(figure)), stand_of(board, figure)
        if figure.id not in self.items:
            self.items[figure.id] = self._scene.add(FigureItem(name, 150 if board.is_large(figure) else 112))
        item, base, badges = self.items[figure.id], MINION_BASE, tuple[str, ...](figure.conditions)
        if figure.seat is not None:
            base = theme.SEAT_COLOURS[chairs[figure.seat].colour]
        elif not board.minion(figure).cards and board.life(figure) > 1:
            badges += ("heart",) * (board.life(figure) - figure.wounds)
        if figure.seat in board.lucky:
            badges = ("horseshoe", *badges)
        if figure.greedy:
            badges += ("cheese",)
        item.mark(base, badges, str(figure.number) if figure.number else "")
        item.show_picture(name)
        item.setPos(at)
        item.setScale(scale)
        item.setOpacity(1)
        item.setZValue(20 + at.y() / 1000)
        return item
