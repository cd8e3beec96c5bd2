"""The figures on the tile."""

import cmath
import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from boardgames_gui.games.mice_and_mystics.rules.minions import picture_of
from boardgames_gui.games.mice_and_mystics.rules.board import Figure, Board
from boardgames_gui.games.mice_and_mystics.scene.layout import picture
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
    crowd = [other.name for other in board.on(figure.at)]
    turn, reach = (
        math.tau * crowd.index(figure.name) / len(crowd) + math.pi * (1.25 if len(crowd) > 2 else 1.08),
        0.0,
    )
    if len(crowd) > 1:
        reach = 36 if len(crowd) == 2 else 11 * max(4, len(crowd))
    aside = cmath.rect(min(reach, 92), turn)
    return centre_of(board.face, figure.at) + QPointF(aside.real, aside.imag * 0.85 - 8), 1 if len(
        crowd
    ) == 1 else 0.8


class Figures:
    def __init__(self, scene: SpotScene) -> None:
        self._scene = scene
        self.items: dict[str, FigureItem] = {}

    def show(self, board: Board, colours: list[str]) -> None:
        here = {figure.name: figure for figure in board.figures if figure.space}
        self._scene.discard([self.items.pop(name) for name in list(self.items) if name not in here])
        for figure in here.values():
            self.put(board, figure, colours)

    def put(self, board: Board, figure: Figure, colours: list[str]) -> FigureItem:
        name, (at, scale) = picture(picture_of(board, figure)), stand_of(board, figure)
        if figure.name not in self.items:
            self.items[figure.name] = self._scene.add(
                FigureItem(name, 150 if board.is_large(figure) else 112)
            )
        item, base, badges = self.items[figure.name], MINION_BASE, tuple[str, ...](figure.conditions)
        if figure.seat is not None:
            base = theme.SEAT_COLOURS[colours[figure.seat]]
        elif not board.minion(figure).cards and board.life(figure) > 1:
            badges += ("heart",) * (board.life(figure) - figure.wounds)
        number = figure.name.rpartition(" ")[2]
        item.mark(base, badges + ("cheese",) * figure.greedy, number if number.isdigit() else "")
        item.show_picture(name)
        item.setPos(at)
        item.setScale(scale)
        item.setOpacity(1)
        item.setZValue(20 + at.y() / 1000)
        return item
