"""Paints a forest from its map, as one cached picture."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from boardgames_gui.core.directions import DIRECTIONS, OPPOSITE, Direction
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.rules import forest as key
from boardgames_gui.games.magic_maze_kids.scene.grid import Grid, heading
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import Item, around

GRASS, WATER, BANK = "#7DB65A", "#58AEE0", "#3E8FC4"
SAND, SAND_EDGE, STONE = "#DFC48C", "#5F9443", "#F1E0B4"
AREA_COLOURS = {"g": "#F6B44B", "h": "#F58F6B", "u": "#F5B0DC", "d": "#6FD3CD", "m": "#C08A62"}
INGREDIENT = 0.78  # of a space
_EACH_EDGE_ONCE: tuple[Direction, ...] = ("east", "south")


class Decal(NamedTuple):
    name: str
    at: QPointF
    share: float  # of a cell's side
    opacity: float = 1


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
        self._put(painter, self._trees())
        self._put(painter, self._hedges())
        self._hidden_paths(painter)
        spaces = sorted(self._forest.spaces)
        self._put(painter, self._bridges())
        self._put(painter, (decal for cell in spaces for decal in self._marks(cell)))
        self._put(painter, (decal for cell in spaces for decal in self._signposts(cell)))
        painter.strokePath(lawn, QPen(QColor(theme.OUTLINE), 6))

    def _put(self, painter: QPainter, decals: Iterable[Decal]) -> None:
        """Each picture is drawn once and copied, so that a resize is quick."""
        alike: dict[tuple[str, float, float], list[QRectF]] = defaultdict(list)
        for name, at, share, opacity in decals:
            alike[name, share, opacity].append(around(at, self._grid.side * share))
        for (name, _, opacity), places in alike.items():
            painter.setOpacity(opacity)
            art.paint_many(painter, picture(name), places)
        painter.setOpacity(1)

    def _river(self, painter: QPainter) -> None:
        grid, water = self._grid, QPainterPath()
        water.setFillRule(Qt.FillRule.WindingFill)
        for cell in self._forest.marked(key.RIVER + key.BRIDGES):
            water.addRect(around(grid.centre(cell), grid.side * 1.25, grid.side * 0.94))
        painter.fillPath(water, QColor(BANK))
        painter.fillPath(water.translated(0, grid.side * 0.07).intersected(water), QColor(WATER))
        rippling = self._forest.marked(key.RIVER)[::2]
        self._put(painter, (Decal("ripple", grid.centre(cell), 0.85) for cell in rippling))

    def _paths(self, painter: QPainter) -> None:
        grid, forest = self._grid, self._forest
        dry = sorted(cell for cell in forest.spaces if forest.marks[cell] not in key.BRIDGES)

        painter.setPen(Qt.PenStyle.NoPen)
        for colour, share in ((SAND_EDGE, 0.76), (SAND, 0.68)):
            painter.setBrush(QColor(colour))
            for cell in dry:
                here = grid.centre(cell)
                ways = {direction for direction in DIRECTIONS if (cell, direction) in forest.paths}
                if not any(OPPOSITE[way] in ways for way in ways):  # a corner or a dead end
                    painter.drawEllipse(grid.square(cell, share))
                for way in ways:
                    painter.fillRect(self._strip(here, way, 0.54, share), painter.brush())
        for (cell, way), there in forest.paths.items():
            area = forest.marks[cell].lower()
            if area in AREA_COLOURS and area == forest.marks[there].lower():
                painter.fillRect(self._strip(grid.centre(cell), way, 1, 0.68), QColor(AREA_COLOURS[area]))
        for cell in dry:
            tinted = AREA_COLOURS.get(forest.marks[cell].lower())
            painter.setBrush(QColor(tinted or STONE))
            painter.drawEllipse(grid.square(cell, 0.8 if tinted else 0.52))

    def _strip(self, start: QPointF, way: Direction, length: float, width: float) -> QRectF:
        """Measured in cells. It begins a little behind `start`, so that two which meet show no seam."""
        ahead = heading(way) * self._grid.side
        aside = QPointF(ahead.y(), ahead.x()) * width / 2
        return QRectF(start - ahead * 0.02 - aside, start + ahead * length + aside).normalized()

    def _trees(self) -> Iterator[Decal]:
        flowers = []
        for cell in self._forest.marked(key.TREES):
            (x, y), here = self._forest.place(cell), self._grid.centre(cell)
            yield Decal(f"tree-{(x * 2 + y + x * y) % 3 + 1}", here, 0.98)
            if (x + y) % 2:
                flowers.append(Decal("flowers", here + QPointF(0.36, 0.38) * self._grid.side, 0.3))
        yield from flowers

    def _hedges(self) -> Iterator[Decal]:
        forest, grid = self._forest, self._grid
        for cell in sorted(forest.spaces):
            for direction in _EACH_EDGE_ONCE:
                if forest.beside(cell, direction) in forest.spaces and (cell, direction) not in forest.paths:
                    edge = grid.centre(cell) + heading(direction) * grid.side / 2
                    yield Decal("hedge-upright" if direction == "east" else "hedge", edge, 1.12)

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

    def _bridges(self) -> Iterator[Decal]:
        return (Decal("bridge", self._grid.centre(cell), 1.14) for cell in self._forest.marked(key.BRIDGES))

    def _marks(self, cell: int) -> Iterator[Decal]:
        forest = self._forest
        mark, here = forest.marks[cell], self._grid.centre(cell)
        if mark.lower() in key.AREA_MARKS:  # its creature's picture, since colour must not be the only sign
            yield Decal(key.AREA_MARKS[mark.lower()], here, 0.5, opacity=0.38)
        elif cell in forest.grows:
            yield Decal(forest.grows[cell], here, INGREDIENT)
        elif mark in key.CLOCKS:
            yield Decal("clock", here, 0.84)
        elif mark in key.TUNNELS + key.PORTALS:
            yield Decal("burrow" if mark in key.TUNNELS else "portal", here, 0.88)

    def _signposts(self, cell: int) -> Iterator[Decal]:
        forest, side = self._forest, self._grid.side
        mark, here = forest.marks[cell], self._grid.centre(cell)
        for flag in range({"1": 1, "4": 2}.get(mark, 0)):
            yield Decal("flag", here + QPointF(0.42 - 0.62 * flag, -0.36) * side, 0.5)
        if mark in key.TUNNELS + key.PORTALS and (way_in := forest.way_in(cell)):
            yield Decal(way_in, here + heading(way_in) * side * 0.45, 0.3)
        for direction in DIRECTIONS if self._abilities else ():
            if ("princess", cell, direction) in forest.leaps:
                yield Decal("ladder", here + heading(direction) * side * 0.54, 0.38)
