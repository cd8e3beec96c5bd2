"""The figures on the tile."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from boardgames_gui.core.chairs import Chair
from boardgames_gui.games.mice_and_mystics.pictures import picture, picture_in
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure
from boardgames_gui.games.mice_and_mystics.scene import ink
from boardgames_gui.games.mice_and_mystics.scene.crowds import TALLEST, stand_of
from boardgames_gui.games.mice_and_mystics.scene.layout import ROOM
from boardgames_gui.games.mice_and_mystics.scene.viewpoint import AS_DRAWN, Viewpoint
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Sprite, around, pen
from boardgames_gui.stage.spots import SpotScene

MINION_BASE = "#7A2230"
FIGURE_Z, LARGE_Z = 20, 9
_LARGE, _GIANT = 172, 320
_MOST_HEARTS = 2  # that leave its face in sight. More are shown as a number
_FEET = 0.42  # of its height, below its middle


class FigureItem(Sprite):
    def __init__(self, name: str, size: float) -> None:
        super().__init__(name, size)
        self.marks: tuple[str, tuple[str, ...], int] = MINION_BASE, (), 0

    def mark(self, base: str, badges: tuple[str, ...], hearts: int) -> None:
        if (base, badges, hearts) != self.marks:
            self.marks = base, badges, hearts
            self.update()

    def draw(self, painter: QPainter) -> None:
        (base, badges, hearts), box = self.marks, self.box
        painter.setPen(pen(theme.OUTLINE, 3))
        painter.setBrush(QColor(base))
        painter.drawEllipse(QPointF(0, box.height() * 0.38), box.width() * 0.36, box.height() * 0.1)
        super().draw(painter)
        for number, badge in enumerate(badges):
            at = box.topLeft() + QPointF(23, 23 + 36 * number)
            ink.plate(painter, around(at, 42), theme.PARCHMENT, 21)
            ink.icon(painter, picture(badge), at, 36)
        if hearts > _MOST_HEARTS:
            row = around(QPointF(min(box.right() - 32, 70), box.top() + 15), 64, 30)
            ink.plate(painter, row, theme.NIGHT, 15, theme.PARCHMENT, 2)
            ink.icon(painter, picture("heart"), QPointF(row.left() + 16, row.center().y()), 26)
            ink.words(painter, row.adjusted(28, 0, -3, 0), str(hearts), 26)
        elif hearts:
            row = around(QPointF(box.right() - 13 * hearts - 6, box.top() + 17), 26 * hearts + 8, 30)
            ink.plate(painter, row, theme.NIGHT, 15, theme.PARCHMENT, 2)
            for number in range(hearts):
                ink.icon(
                    painter, picture("heart"), QPointF(row.left() + 17 + 26 * number, row.center().y()), 26
                )


def is_a_giant(board: Board, figure: Figure) -> bool:
    return board.has_power(figure, "takes-no-room")


def pose_of(board: Board, figure: Figure, seen: Viewpoint) -> tuple[QPointF, float]:
    """Its middle, and its scale."""
    stand, size = stand_of(board, figure, seen), _size_of(board, figure)
    scale = 1 if is_a_giant(board, figure) else stand.height / TALLEST
    at, half = stand.feet - QPointF(0, _FEET * size * scale), size * scale * 0.42
    return QPointF(min(max(at.x(), half), ROOM.right() - half), max(at.y(), size * scale / 2)), scale


def _size_of(board: Board, figure: Figure) -> float:
    if is_a_giant(board, figure):
        return _GIANT
    return _LARGE if board.is_large(figure) else TALLEST


class Figures:
    def __init__(self, scene: SpotScene, seen: Viewpoint = AS_DRAWN) -> None:
        self._scene, self.seen = scene, seen
        self.items: dict[str, FigureItem] = {}  # by id

    def show(self, board: Board, chairs: Sequence[Chair]) -> None:
        here = {figure.id: figure for figure in board.figures if figure.space}
        self._scene.discard([self.items.pop(gone) for gone in self.items.keys() - here.keys()])
        for figure in here.values():
            self.put(board, figure, chairs)

    def put(self, board: Board, figure: Figure, chairs: Sequence[Chair]) -> FigureItem:
        name, (at, scale) = picture_in(board, board.picture_of(figure)), pose_of(board, figure, self.seen)
        if figure.id not in self.items:
            self.items[figure.id] = self._scene.add(FigureItem(name, _size_of(board, figure)))
        item, base, hearts = self.items[figure.id], MINION_BASE, 0
        if figure.seat is not None:
            base = theme.SEAT_COLOURS[chairs[figure.seat].colour]
        elif board.life(figure) > 1 or board.minion(figure).cards:
            hearts = board.hearts_of(figure)
        badges = {
            "horseshoe": figure.seat in board.lucky,
            "cheese": figure.greedy,
            "shield": not figure.is_mouse and board.backing(figure, "defense"),
        }
        item.mark(
            base, (*(badge for badge, is_worn in badges.items() if is_worn), *figure.conditions), hearts
        )
        item.show_picture(name)
        item.setPos(at)
        item.setRotation(
            -55 if "knocked-down" in figure.conditions else 12 * ("stunned" in figure.conditions)
        )
        item.setScale(scale)
        item.setOpacity(1)
        # The large stand behind everyone, or they would hide them.
        layer = LARGE_Z if board.is_large(figure) else FIGURE_Z
        item.setZValue(layer + stand_of(board, figure, self.seen).feet.y() / 1000)
        return item
