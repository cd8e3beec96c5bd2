"""A tile's picture, drawn from the same stones that the rules walk on."""

import cmath
import math
from collections.abc import Iterable, Mapping
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from boardgames_gui.core.chance import derive
from boardgames_gui.core.directions import HEADINGS
from boardgames_gui.core.sentences import Translator, authored
from boardgames_gui.games.mice_and_mystics.content.chapter import WayOut
from boardgames_gui.games.mice_and_mystics.content.tiles import OFF_THE_TILE, ROCK, TileFace
from boardgames_gui.games.mice_and_mystics.pictures import picture
from boardgames_gui.games.mice_and_mystics.scene.layout import BOARD, on_board
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import Item, around, pen

FRAMES = {"castle": "#E08A3C", "tunnels": "#4C8FD1"}
_WATER, _YELLOW, _RED = "#4FA8DE", "#FFD83D", "#E2483D"


@lru_cache(maxsize=200)
def stone(face: TileFace, letter: str) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for cell in face.terrain.cells[letter]:
        path.addPolygon(QPolygonF([on_board(corner) for corner in face.terrain.quad(cell)]))
        path.closeSubpath()
    return path.simplified()


def centre_of(face: TileFace, space: str) -> QPointF:
    return on_board(face.terrain.centres.get(space, 0j))


def door_of(face: TileFace, way: WayOut) -> QPointF:
    at = centre_of(face, way.space)
    if not way.side:
        return at
    east, south = HEADINGS[way.side]
    edge = BOARD.center() + QPointF(east * (BOARD.width() / 2 - 12), south * (BOARD.height() / 2 - 12))
    return QPointF(edge.x(), at.y()) if east else QPointF(at.x(), edge.y())


class RoomPicture(Item):
    def __init__(self, tr: Translator) -> None:
        super().__init__(1, 1)
        self._tr = tr
        self.cover(BOARD.adjusted(-18, -18, 18, 18))
        self.face: TileFace | None = None
        self._ways: Iterable[WayOut] = ()

    def show_room(self, face: TileFace, ways: Iterable[WayOut]) -> None:
        if (face, ways) != (self.face, self._ways):
            self.face, self._ways = face, ways
            self.update()

    def draw(self, painter: QPainter) -> None:
        if not (face := self.face):
            return
        painter.translate(-self.pos())
        mortar = QColor(face.floor).darker(230)
        painter.setPen(pen(FRAMES[face.level], 8))
        painter.setBrush(mortar)
        painter.drawRoundedRect(BOARD.adjusted(-8, -8, 8, 8), 16, 16)
        for letter in face.terrain.cells:
            self._draw_stone(painter, face, letter, mortar)
        for prop in face.props:
            place = stone(face, prop.letter).boundingRect()
            art.paint(
                painter,
                picture(prop.picture),
                around(place.center(), min(place.width(), place.height()) * 0.98),
            )
        for space in face.terrain.spaces:
            self._draw_lines(painter, face, space)
            self._draw_marks(painter, face, space)
        for way in self._ways:
            if way.side:
                _turned(painter, "exit-arrow", door_of(face, way), complex(*HEADINGS[way.side]), 58)
            else:
                art.paint(
                    painter,
                    picture("flip" if face.flip[1] == "plain" else f"flip-{face.flip[1]}"),
                    around(door_of(face, way), 92),
                )

    def _draw_stone(self, painter: QPainter, face: TileFace, letter: str, mortar: QColor) -> None:
        shape, random = stone(face, letter), derive(0, (face.id, letter))
        colour = QColor(_WATER if letter in face.water else face.floor).lighter(94 + random % 15)
        if letter in face.ledges + face.heights or letter in face.terrain.special:
            colour = colour.lighter(116)
        elif letter not in face.terrain.spaces:
            colour = mortar.lighter(80 if letter == ROCK else 135)
        painter.save()
        painter.setClipPath(shape)
        painter.fillPath(shape, colour.darker(118))
        painter.fillPath(shape.translated(-3, -11), colour)
        painter.setPen(pen(colour.lighter(114), 4))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for number, cell in enumerate(face.terrain.cells[letter]):
            at = on_board(sum(face.terrain.quad(cell)) / 4) + QPointF(
                (random >> 6 * number) % 30 - 15, (random >> 7 * number) % 80 - 40
            )
            if letter in face.water:
                painter.drawArc(around(at, 40, 18), 200 * 16, 140 * 16)
            else:
                painter.drawEllipse(at, 3 + number % 2 * 4, 2)
        painter.restore()
        painter.strokePath(shape, pen(mortar, 8))

    def _draw_lines(self, painter: QPainter, face: TileFace, space: str) -> None:
        terrain, arrows = face.terrain, set()
        for beyond, start, end in terrain.borders(space):
            if beyond in terrain.spaces and (
                terrain.is_cut(space, beyond) or terrain.is_uphill(beyond, space)
            ):
                gap = (space, beyond) in face.gaps or (beyond, space) in face.gaps
                colour = _RED if terrain.is_cut(space, beyond) else _YELLOW
                painter.setPen(pen(theme.OUTLINE if gap else colour, 22 if gap else 7))
                painter.drawLine(on_board(start), on_board(end))
                if colour == _YELLOW and beyond not in arrows:
                    arrows.add(beyond)
                    _arrow(painter, (start + end) / 2, (end - start) * -1j, _YELLOW)

    def _draw_marks(self, painter: QPainter, face: TileFace, space: str) -> None:
        terrain, at = face.terrain, centre_of(face, space)
        if to := terrain.drift.get(space):
            here, middle = terrain.centres[space], complex(BOARD.width(), BOARD.height()) / 2
            way = here - middle if to == OFF_THE_TILE else terrain.centres[to] - here
            _arrow(painter, here + way / abs(way) * 38, way, _RED if to == OFF_THE_TILE else "#FFFFFF")
        painter.setOpacity(0.55)
        if space in face.entries + face.red_entries:
            art.paint(painter, picture("entry"), around(at + QPointF(-30, 30), 40))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(pen(_RED, 4))
        if space in face.red_entries:
            painter.drawEllipse(at + QPointF(-30, 30), 24, 24)
        for slant in (-11, 11) if space in face.traps else ():
            painter.drawLine(at + QPointF(15, 28 + slant), at + QPointF(37, 28 - slant))
        painter.setOpacity(1)
        if special := terrain.special.get(space):
            name = self._tr(authored(special))
            painter.setFont(theme.font(21))
            label = QRectF(at.x() - 130, stone(face, space).boundingRect().bottom() - 36, 260, 30)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.tint(theme.OUTLINE, 170))
            painter.drawRoundedRect(
                around(label.center(), painter.fontMetrics().horizontalAdvance(name) + 14, 28), 12, 12
            )
            painter.setPen(QColor(theme.PARCHMENT))
            painter.drawText(label, Qt.AlignmentFlag.AlignCenter, name)


class Lights(Item):
    """The stones that can be chosen, each with what it costs."""

    def __init__(self) -> None:
        super().__init__(1, 1)
        self.cover(BOARD.adjusted(-6, -6, 6, 6))
        self.lit: Mapping[str, str] = {}
        self._face: TileFace | None = None

    def light(self, face: TileFace, lit: Mapping[str, str]) -> None:
        self.setVisible(bool(lit))
        if lit and (face, lit) != (self._face, self.lit):
            self.update()
        self._face, self.lit = face, lit

    def draw(self, painter: QPainter) -> None:
        assert self._face
        painter.translate(-self.pos())
        painter.setFont(theme.font(26))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # the edges are lost in the mortar
        for letter in self._face.terrain.cells.keys() - self.lit.keys():
            painter.fillPath(stone(self._face, letter), theme.tint(theme.NIGHT, 85))
        for space in self.lit:
            painter.fillPath(stone(self._face, space), theme.tint("#FFF6D0", 60))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for space, label in self.lit.items():
            badge = around(centre_of(self._face, space) + QPointF(-44, -44), 34)
            painter.setPen(pen(theme.OUTLINE, 2))
            painter.setBrush(QColor(theme.GOLD))
            painter.drawEllipse(badge)
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, label)


def _arrow(painter: QPainter, at: complex, way: complex, colour: str) -> None:
    painter.setPen(pen(theme.OUTLINE, 2))
    painter.setBrush(QColor(colour))
    painter.drawPolygon(QPolygonF([on_board(at + tip * way / abs(way)) for tip in (17, -7 + 13j, -7 - 13j)]))


def _turned(painter: QPainter, name: str, at: QPointF, way: complex, size: float) -> None:
    painter.save()
    painter.translate(at)
    painter.rotate(math.degrees(cmath.phase(way)))
    art.paint(painter, picture(name), around(QPointF(), size))
    painter.restore()
