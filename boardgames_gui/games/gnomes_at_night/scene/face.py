"""Paints one face of the board; and between rounds, the route that was taken over it."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from boardgames_gui.core.directions import HEADINGS, Direction
from boardgames_gui.games.gnomes_at_night.pictures import gnome_of, picture
from boardgames_gui.games.gnomes_at_night.rules.maze import Drawing, beside, corners, mirrored, read_face
from boardgames_gui.games.gnomes_at_night.rules.pieces import FRONT
from boardgames_gui.games.gnomes_at_night.rules.view import SeenLeg, View
from boardgames_gui.games.gnomes_at_night.scene.layout import GnomeLayout
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import Item, around

FLOORS = (("floor", "#39406B"), ("floor-back", "#4B3A63"))
OTHER_WALLS, TAKEN, BEST = "#FF8F7A", "#FFFFFF", "#7CF0B0"
TREASURE_SHARE = 0.76  # of a cell
_RIM = 20


class FacePicture(Item):
    def __init__(self, layout: GnomeLayout) -> None:
        super().__init__(1, 1)
        self._layout = layout
        self.own: Drawing = ()
        self.other: Drawing = ()
        self._look = 6, 0, False  # size, side, mirrored
        self.cover(layout.maze.adjusted(-_RIM, -_RIM, _RIM, _RIM))
        art.load(map(picture, ("wall", "wall-upright")))

    def show_view(self, view: View) -> bool:
        """Whether it now looks different."""
        look = view.size, view.header.side or 0, view.mirrored
        before = self.own, self.other, self._look
        self.own, self.other, self._look = view.own, view.other, look
        return before != (view.own, view.other, look)

    def show_front(self, size: int, rows: Drawing) -> None:
        """Before any game, and so with no view."""
        self.own, self._look = rows, (size, FRONT, False)

    def draw(self, painter: QPainter) -> None:
        layout, (size, side, is_mirrored) = self._layout, self._look
        painter.translate(-self.pos())
        painter.setPen(QPen(QColor(theme.OUTLINE), 6))
        painter.setBrush(QColor(FLOORS[side][1]))
        painter.drawRoundedRect(layout.maze.adjusted(-12, -12, 12, 12), 16, 16)
        art.paint_many(
            painter, picture(FLOORS[side][0]), [layout.cell(cell, size) for cell in range(size * size)]
        )
        for number, corner in enumerate(corners(size), 1):
            place = layout.cell(mirrored(corner, size) if is_mirrored else corner, size, 0.8)
            art.paint(painter, picture("tower"), place)
            painter.setPen(QColor(theme.OUTLINE))
            painter.setFont(theme.font(int(place.height() * 0.45)))
            painter.drawText(place, Qt.AlignmentFlag.AlignCenter, str(number))
        walls, length = self._walls(self.own), layout.maze.width() / size * 1.28
        for name, stands in (("wall", False), ("wall-upright", True)):
            art.paint_many(
                painter, picture(name), [around(at, length) for at, upright in walls if upright == stands]
            )
        half = layout.maze.width() / size / 2
        painter.setPen(QPen(QColor(OTHER_WALLS), half * 0.17, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        for middle, upright in self._walls(self.other, inner_only=True):
            along = QPointF(0, half) if upright else QPointF(half, 0)
            painter.drawLine(middle - along, middle + along)

    def _walls(self, rows: Drawing, inner_only: bool = False) -> list[tuple[QPointF, bool]]:
        size, walls = self._look[0], []
        ways: tuple[Direction, ...] = ("north", "west", "east", "south")
        for cell in range(size * size) if rows else ():
            place = self._layout.cell(cell, size)
            for way in ways:
                outer = beside(cell, way, size) is None
                if way not in read_face(rows).exits[cell] and (not inner_only if outer else way in ways[:2]):
                    walls.append(
                        (place.center() + QPointF(*HEADINGS[way]) * place.width() / 2, HEADINGS[way][0] != 0)
                    )
        return walls


class RoutePicture(Item):
    def __init__(self, layout: GnomeLayout) -> None:
        super().__init__(1, 1)
        self._layout = layout
        self.legs: Sequence[SeenLeg] = ()
        self._size = self._chosen = self._found = 0
        self._gnome = gnome_of(FRONT)
        self.cover(layout.maze)
        self.spare_memory()

    def show_legs(self, view: View, chosen: int) -> None:
        legs, size = view.legs, view.size
        self._found, self._gnome = len(view.found), gnome_of(view.header.side)
        self.setVisible(bool(legs))
        if (legs, chosen, size) != (self.legs, self._chosen, self._size):
            self.legs, self._chosen, self._size = legs, chosen, size
            self.update()

    def draw(self, painter: QPainter) -> None:
        painter.translate(-self.pos())
        for leg in self.legs:
            self._line(painter, leg.taken, theme.tint(TAKEN, 34), 0.1, -0.09)
        for leg in self.legs[self._chosen : self._chosen + 1]:
            self._line(painter, leg.taken, QColor(TAKEN), 0.12, -0.09)
            self._line(painter, leg.best, QColor(BEST), 0.12, 0.09, dotted=True)
            art.paint(painter, self._gnome, self._layout.cell(leg.taken[0], self._size, 0.7))
            if leg.best or self._chosen < self._found:  # the sand may have run out on the way
                art.paint(
                    painter,
                    picture(leg.treasure),
                    self._layout.cell((leg.best or leg.taken)[-1], self._size, 0.8),
                )

    def _line(
        self,
        painter: QPainter,
        cells: Sequence[int],
        colour: QColor,
        width: float,
        aside: float,
        dotted: bool = False,
    ) -> None:
        side = self._layout.maze.width() / self._size
        pen = QPen(
            colour, side * width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
        )
        if dotted:
            pen.setDashPattern([0.01, 1.7])
        painter.setPen(pen)
        shift = QPointF(aside, aside) * side
        painter.drawPolyline(
            QPolygonF([self._layout.cell(cell, self._size).center() + shift for cell in cells])
        )
