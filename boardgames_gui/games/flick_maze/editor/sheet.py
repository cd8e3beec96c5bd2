"""The A4 sheet for building a track with the real box. It is on white, to spare ink."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from boardgames_gui.core.sentences import Message, Translator, counted, separated, verbatim
from boardgames_gui.games.flick_maze.drawing import Fit, paint_pieces, plain
from boardgames_gui.games.flick_maze.editor.lettering import heading_of, write, write_code
from boardgames_gui.games.flick_maze.track.model import TABLE_MARGIN, Plan, Track, plan_of
from boardgames_gui.games.flick_maze.track.names import PARTS
from boardgames_gui.games.flick_maze.track.pieces import EXTRAS, IN_A_BOX, SHAPES, Piece
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.games.flick_maze.track.shape import BoxPart
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import around, pen

SHEET = QRectF(0, 0, 1000, 1414)
_INK = theme.OUTLINE
_LEFT, _WIDTH, _PARTS_END = 70, 860, 1262
_MOST_NUMBERED = 80
_HEADING, _ROW, _ACROSS = 44, 62, 4


def steps_of(plan: Plan) -> dict[int, list[int]]:
    """Each piece's places along the lanes, from 1 at a launch piece. A crossing has one for each visit."""
    steps = defaultdict(list)
    for lane in plan.lanes:
        for number, index in enumerate(lane.pieces, 1):
            steps[index].append(number)
    return dict(steps)


def table_size(plan: Plan) -> tuple[int, int]:
    """Whole centimetres, across and down."""
    size = plan.table_corners[1] - plan.table_corners[0]
    return math.ceil(round(size.real / 10, 3)), math.ceil(round(size.imag / 10, 3))


def paint_sheet(painter: QPainter, track: Track, tr: Translator) -> None:
    lists = _lists_of(track)
    parts_top = _PARTS_END - sum(_HEADING + _ROW * math.ceil(len(parts) / _ACROSS) for _, parts in lists)
    length, width = sorted(table_size(track.plan), reverse=True)
    size = tr(
        "You need a table of {length} × {width} cm. That leaves {margin} mm free all round.",
        length=length,
        width=width,
        margin=TABLE_MARGIN,
    )
    write(painter, _LEFT, 110, tr(heading_of(track)), 40, _INK)
    write(painter, _LEFT, 146, tr("A Flick Maze track. Lay each lane in the order of its numbers."), 20, _INK)
    write(painter, _LEFT, 176, size, 20, _INK)
    fit = Fit.into(track.plan.table_corners, QRectF(_LEFT + 30, 236, _WIDTH - 30, parts_top - 250), 1.3)
    _paint_the_table(painter, track.plan, fit, tr)
    paint_pieces(painter, track.pieces, fit, shadow=False, table=track.theme)
    _paint_numbers(painter, track.plan, fit, tr)
    for title, parts in lists:
        write(painter, _LEFT, parts_top + 32, tr(title), 24, _INK)
        for slot, (part, count) in enumerate(parts):
            at = QPointF(_LEFT + _WIDTH / _ACROSS * (slot % _ACROSS), _ROW * (slot // _ACROSS))
            _paint_part(painter, track, part, at + QPointF(0, parts_top + _HEADING))
            so_many = tr("{number} × {piece}", number=count, piece=PARTS[part].alone)
            write(painter, at.x() + 64, at.y() + parts_top + _HEADING + 34, so_many, 17, _INK, 150)
        parts_top += _HEADING + _ROW * math.ceil(len(parts) / _ACROSS)
    write_code(painter, QRectF(_LEFT, _PARTS_END + 10, _WIDTH, 92), track, tr, 16, _INK)


def _lists_of(track: Track) -> list[tuple[Message, Sequence[tuple[BoxPart, int]]]]:
    """The printed parts, and apart from them the extras, which no real box has."""
    used, extra = Counter(piece.shape.part for piece in track.pieces), {SHAPES[kind].part for kind in EXTRAS}
    printed = [(part, used[part]) for part in IN_A_BOX if used[part] and part not in extra]
    extras = [(part, used[part]) for part in IN_A_BOX if used[part] and part in extra]
    boxes = max([1, *(math.ceil(count / IN_A_BOX[part]) for part, count in printed)])
    needed = counted("You need, from {count} box:", "You need, from {count} boxes:", boxes)
    to_make = Message("And these extras, which are not in the real box:")
    return [(title, parts) for title, parts in ((needed, printed), (to_make, extras)) if parts]


def _paint_the_table(painter: QPainter, plan: Plan, fit: Fit, tr: Translator) -> None:
    """Its edge, with the length of each side."""
    edge, (across, down) = fit.rect(plan.table_corners), table_size(plan)
    if complex(fit.factor).imag:  # it lies on its side
        across, down = down, across
    dashes = pen("#8A80A0", 1.5)
    dashes.setDashPattern([6, 5])
    painter.setPen(dashes)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(edge)
    painter.setPen(QColor(_INK))
    painter.setFont(theme.font(18))
    for at, turn, side in (
        (QPointF(edge.center().x(), edge.top() - 15), 0, across),
        (QPointF(edge.left() - 15, edge.center().y()), -90, down),
    ):
        painter.save()
        painter.translate(at)
        painter.rotate(turn)
        painter.drawText(around(QPointF(), 200, 30), Qt.AlignmentFlag.AlignCenter, tr("{cm} cm", cm=side))
        painter.restore()


def _paint_numbers(painter: QPainter, plan: Plan, fit: Fit, tr: Translator) -> None:
    steps = steps_of(plan)
    painter.setFont(font := theme.font(15))
    for index, numbers in steps.items() if len(steps) <= _MOST_NUMBERED else ():
        text = tr(separated(", ", [verbatim(str(number)) for number in dict.fromkeys(numbers)]))
        piece, wide = plan.pieces[index], max(26, QFontMetricsF(font).horizontalAdvance(text) + 12)
        at = fit.at(piece.middle)
        if piece.kind in EXTRAS:  # beside what makes it special, not on it
            at = fit.at(piece.pose.place(22))
        painter.setPen(pen(_INK, 1.5))
        painter.setBrush(QColor("white"))
        painter.drawRoundedRect(around(at, wide, 26), 13, 13)
        painter.drawText(around(at, wide + 4, 30), Qt.AlignmentFlag.AlignCenter, text)


def _paint_part(painter: QPainter, track: Track, part: BoxPart, corner: QPointF) -> None:
    sample = (Piece(next(kind for kind, shape in SHAPES.items() if shape.part == part), Pose()),)
    first, last = plan_of(sample).bounds
    zoom = min(0.4, 56 / (last - first).real)
    fit = Fit(plain(corner) + 28 + 28j - (first + last) / 2 * zoom, zoom)
    paint_pieces(painter, sample, fit, shadow=False, table=track.theme)
