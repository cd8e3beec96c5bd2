"""Whatever is too small for a finger in the room has a twin beside it: a target, a door, a crowded stone."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_gui.core.sentences import Translator
from boardgames_gui.games.mice_and_mystics.content.tiles import COLUMNS, ROWS, TileFace
from boardgames_gui.games.mice_and_mystics.phone.buttons import paint_button
from boardgames_gui.games.mice_and_mystics.phone.slates import Slate, Slates, inset, square_picture, write
from boardgames_gui.games.mice_and_mystics.pictures import picture, portrait
from boardgames_gui.games.mice_and_mystics.rules import moves
from boardgames_gui.games.mice_and_mystics.rules.board import Board
from boardgames_gui.games.mice_and_mystics.scene import ink
from boardgames_gui.games.mice_and_mystics.scene.figures import MINION_BASE
from boardgames_gui.games.mice_and_mystics.scene.layout import cut_foot, cut_left
from boardgames_gui.games.mice_and_mystics.scene.marks import Tag
from boardgames_gui.games.mice_and_mystics.scene.stones import odds_of
from boardgames_gui.games.mice_and_mystics.targets import Target
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import around
from boardgames_gui.stage.spots import Spot

_STONE, _PLAN, _MARKED = "#FFF3B8", "#CDBE93", "#C2410C"
_CLEAR = 25  # of a figure, for a finger that means the stone beside it
_ARROWS = {"north": "common/north", "east": "common/east", "south": "common/south", "west": "common/west"}


def stone_of(spot: Spot, board: Board) -> str | None:
    match spot.id:
        case moves.Move(space):
            return space
        case moves.Answer(int(reply)) if board.question:
            return board.question.replies[reply].space
    return None


def in_need(spots: Sequence[Spot], board: Board, finger: float) -> list[Spot]:
    """Of the room's live spots: figures and doors, and then stones, each from left to right."""
    stones = [spot for spot in spots if stone_of(spot, board)]
    standing = [spot for spot in spots if not stone_of(spot, board)]
    covered = [spot.outline.boundingRect() if spot.outline else spot.place for spot in standing]
    cramped = [spot for spot in stones if not _has_room(inset(spot.place, -4), covered, finger - 1)]
    return [
        spot for group in (standing, cramped) for spot in sorted(group, key=lambda s: s.place.center().x())
    ]


def _has_room(free: QRectF, covered: Sequence[QRectF], finger: float) -> bool:
    if min(free.width(), free.height()) < finger:
        return False
    if not (other := next(filter(free.intersects, covered), None)):
        return True
    sides = (
        QRectF(free.topLeft(), QPointF(other.left() - _CLEAR, free.bottom())),
        QRectF(free.topLeft(), QPointF(free.right(), other.top() - _CLEAR)),
        QRectF(QPointF(other.right() + _CLEAR, free.top()), free.bottomRight()),
        QRectF(QPointF(free.left(), other.bottom() + _CLEAR), free.bottomRight()),
    )
    return any(_has_room(side, covered, finger) for side in sides)


class Twins:
    def __init__(self, slates: Slates, tr: Translator) -> None:
        self._slates, self._tr = slates, tr

    def put(
        self, spot: Spot, place: QRectF, board: Board, aimed: Mapping[str, Target], lit: Mapping[str, Tag]
    ) -> Slate:
        put = self._slates.put
        match spot.id:
            case moves.Battle(figure_id) | moves.Use(_, str(figure_id)):
                figure, odds = board.figure(figure_id), odds_of(aimed[figure_id], self._tr)
                fill = theme.RAISED if figure.is_mouse else MINION_BASE
                return put(spot.id, place, _paint_target, portrait(board, figure.kind), fill, *odds)
            case moves.Explore(room):
                side = next(way.side for way in board.ways if way.to == room)
                arrow = _ARROWS[side] if side else picture("flip")
                return put(spot.id, place, _paint_door, arrow, room == board.heading)
        space = stone_of(spot, board) or ""
        return put(spot.id, place, _paint_stone, board.face, space, lit[space].text, lit[space].warns)


def _paint_target(
    painter: QPainter, box: QRectF, face: str, fill: str, odds: str, warns: bool, colour: str
) -> None:
    ink.plate(painter, inset(box, 2), fill, 9, theme.GOLD, 1.5)
    square_picture(painter, face, box.adjusted(3, 3, -3, -11))
    pill = around(QPointF(box.center().x(), box.bottom() - 10), min(44, box.width() - 6), 16)
    ink.plate(painter, pill, theme.WARNING if warns else colour, 8, line=1)
    write(painter, pill, odds, 13, theme.OUTLINE, bold=True)
    if warns:
        ink.icon(painter, picture("warning"), box.topRight() + QPointF(-10, 10), 18)


def _paint_door(painter: QPainter, box: QRectF, arrow: str, leads_on: bool) -> None:
    paint_button(painter, box, picture("action-explore"), "")
    ink.plate(painter, badge := around(box.bottomRight() - QPointF(13, 13), 20), theme.GOLD, 10, line=1)
    square_picture(painter, arrow, inset(badge, 2))
    if leads_on:
        ink.icon(painter, picture("goal"), box.topLeft() + QPointF(13, 13), 22)


def _paint_stone(painter: QPainter, box: QRectF, face: TileFace, space: str, steps: str, warns: bool) -> None:
    """A plan of the floor with that stone marked, over its steps."""
    ink.plate(painter, inset(box, 2), theme.WARNING if warns else _STONE, 9, theme.GOLD, 1.5)
    plan = inset(box, 5)
    foot = around(cut_foot(plan, 15).center() + QPointF(0, 1), 30, 16)
    square_picture(painter, picture("warning" if warns else "paw"), cut_left(foot, 16))
    write(painter, foot, steps, 13, theme.OUTLINE, bold=True)
    width, height = plan.width() / COLUMNS, plan.height() / ROWS
    for other in sorted(face.terrain.spaces, key=lambda other: other == space):
        (left, top), (right, bottom) = face.terrain.blocks[other]
        block = QRectF(left * width, top * height, (right + 1 - left) * width, (bottom + 1 - top) * height)
        block = inset(block.translated(plan.topLeft()), -0.6 if other == space else 0.4)
        ink.plate(painter, block, _MARKED if other == space else _PLAN, 1, None)
