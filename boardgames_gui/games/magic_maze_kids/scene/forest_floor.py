"""Paints a forest from its map, as one cached picture."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from boardgames_gui.core.directions import DIRECTIONS, Direction
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.rules import forest as key
from boardgames_gui.games.magic_maze_kids.scene.layout import Grid, heading
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import Item, around

GRASS, WATER, BANK = "#7DB65A", "#58AEE0", "#3E8FC4"
SAND, SAND_EDGE, STONE = "#DFC48C", "#5F9443", "#F1E0B4"
AREA_COLOURS = {"g": "#F6B44B", "h": "#F58F6B", "u": "#F5B0DC", "d": "#6FD3CD", "m": "#C08A62"}
_EACH_EDGE_ONCE: tuple[Direction, ...] = ("east", "south")


class ForestFloor(Item):
    def __init__(self, grid: Grid, abilities: bool) -> None:
        super().__init__(1, 1)
        self._grid, self._forest, self._abilities = grid, grid.forest, abilities
        self.cover(grid.ground)

    def draw(self, painter: QPainter) -> None:
        painter.translate(-self.pos())
        lawn = QPainterPath()
        lawn.addRoundedRect(self._grid.ground.adjusted(3, 3, -3, -3), 26, 26)
        painter.fillPath(lawn, QColor(GRASS))
        self._river(painter)
        self._paths(painter)
        self._trees(painter)
        self._hedges(painter)
        self._hidden_paths(painter)
        for cell in sorted(self._forest.spaces):
            self._mark(painter, cell)
        painter.strokePath(lawn, QPen(QColor(theme.OUTLINE), 6))

    def _put(self, painter: QPainter, name: str, at: QPointF, share: float) -> None:
        art.paint(painter, picture(name), around(at, self._grid.side * share))

    def _river(self, painter: QPainter) -> None:
        grid, water = self._grid, QPainterPath()
        water.setFillRule(Qt.FillRule.WindingFill)
        for cell in self._forest.marked(key.RIVER + key.BRIDGES):
            water.addRect(around(grid.centre(cell), grid.side * 1.25, grid.side * 0.94))
        painter.fillPath(water, QColor(BANK))
        painter.fillPath(water.translated(0, grid.side * 0.07).intersected(water), QColor(WATER))
        for cell in self._forest.marked(key.RIVER)[::2]:
            self._put(painter, "ripple", grid.centre(cell), 0.85)

    def _paths(self, painter: QPainter) -> None:
        grid, forest = self._grid, self._forest
        dry = sorted(cell for cell in forest.spaces if forest.marks[cell] not in key.BRIDGES)

        def stroke(colour: str, share: float, start: QPointF, end: QPointF, cap: Qt.PenCapStyle) -> None:
            painter.setPen(QPen(QColor(colour), grid.side * share, Qt.PenStyle.SolidLine, cap))
            painter.drawLine(start, end)

        for colour, share in ((SAND_EDGE, 0.76), (SAND, 0.68)):
            for cell in dry:
                here = grid.centre(cell)
                stroke(colour, share, here, here + QPointF(0.01, 0), Qt.PenCapStyle.RoundCap)
                for direction in DIRECTIONS:
                    if (cell, direction) in forest.paths:
                        stroke(
                            colour,
                            share,
                            here,
                            here + heading(direction) * grid.side * 0.52,
                            Qt.PenCapStyle.FlatCap,
                        )
        for (cell, _), there in forest.paths.items():
            area = forest.marks[cell].lower()
            if area in AREA_COLOURS and area == forest.marks[there].lower():
                stroke(
                    AREA_COLOURS[area], 0.68, grid.centre(cell), grid.centre(there), Qt.PenCapStyle.FlatCap
                )
        painter.setPen(Qt.PenStyle.NoPen)
        for cell in dry:
            tinted = AREA_COLOURS.get(forest.marks[cell].lower())
            painter.setBrush(QColor(tinted or STONE))
            painter.drawEllipse(grid.square(cell, 0.8 if tinted else 0.52))

    def _trees(self, painter: QPainter) -> None:
        for cell in self._forest.marked(key.TREES):
            x, y = self._forest.place(cell)
            self._put(painter, f"tree-{(x * 2 + y + x * y) % 3 + 1}", self._grid.centre(cell), 0.98)
            if (x + y) % 2:
                self._put(
                    painter, "flowers", self._grid.centre(cell) + QPointF(0.36, 0.38) * self._grid.side, 0.3
                )

    def _hedges(self, painter: QPainter) -> None:
        forest, grid = self._forest, self._grid
        for cell in sorted(forest.spaces):
            for direction in _EACH_EDGE_ONCE:
                if forest.beside(cell, direction) in forest.spaces and (cell, direction) not in forest.paths:
                    edge = grid.centre(cell) + heading(direction) * grid.side / 2
                    self._put(painter, "hedge-upright" if direction == "east" else "hedge", edge, 1.12)

    def _hidden_paths(self, painter: QPainter) -> None:
        grid = self._grid
        for ends in map(self._forest.marked, key.TUNNELS):
            ways = [self._forest.way_in(end) for end in ends]
            if len(ends) == 2 and ways[0] and ways[1]:
                start, end = map(grid.centre, ends)
                trail = QPainterPath(start)
                trail.cubicTo(
                    start + heading(ways[0]) * grid.side * 1.6, end + heading(ways[1]) * grid.side * 1.6, end
                )
                for colour, share in ((theme.tint(theme.OUTLINE, 150), 0.14), (QColor("#C9C6D2"), 0.095)):
                    pen = QPen(colour, grid.side * share, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
                    pen.setDashPattern([0.01, 0.24 / share])
                    painter.strokePath(trail, pen)

    def _mark(self, painter: QPainter, cell: int) -> None:
        forest, grid = self._forest, self._grid
        mark, here = forest.marks[cell], grid.centre(cell)
        if mark in key.BRIDGES:
            self._put(painter, "bridge", here, 1.14)
        if mark.lower() in key.AREA_MARKS:  # its creature's picture, since colour must not be the only sign
            painter.setOpacity(0.38)
            self._put(painter, key.AREA_MARKS[mark.lower()], here, 0.5)
            painter.setOpacity(1)
        elif cell in forest.grows:
            self._put(painter, forest.grows[cell], here, 0.78)
        elif mark in key.CLOCKS:
            self._put(painter, "clock", here, 0.84)
            for flag in range({"1": 1, "4": 2}.get(mark, 0)):
                self._put(painter, "flag", here + QPointF(0.42 - 0.62 * flag, -0.36) * grid.side, 0.5)
        elif mark in key.TUNNELS + key.PORTALS:
            self._put(painter, "burrow" if mark in key.TUNNELS else "portal", here, 0.88)
            if direction := forest.way_in(cell):
                self._put(painter, direction, here + heading(direction) * grid.side * 0.45, 0.3)
        for direction in DIRECTIONS if self._abilities else ():
            if ("princess", cell, direction) in forest.leaps:
                self._put(painter, "ladder", here + heading(direction) * grid.side * 0.54, 0.38)
