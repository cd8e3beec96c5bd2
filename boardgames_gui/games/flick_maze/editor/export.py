"""A track as a picture, and as a sheet for building it with the real box."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from boardgames_gui.core.sentences import Message, Translator, authored, counted
from boardgames_gui.core.text import one_line
from boardgames_gui.games.flick_maze.drawing import Fit, paint_mat, paint_pieces, paint_track, plain
from boardgames_gui.games.flick_maze.track.code import code_of
from boardgames_gui.games.flick_maze.track.model import Track, plan_of
from boardgames_gui.games.flick_maze.track.names import PARTS
from boardgames_gui.games.flick_maze.track.pieces import IN_A_BOX, SHAPES, Piece
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import pen

PICTURE = QSize(1600, 1100)
_SHEET = QRectF(0, 0, 1000, 1414)
_MOST_NUMBERED = 80
_LONGEST_PRINTED_CODE = 500


def as_png(track: Track, tr: Translator) -> bytes:
    image, buffer = QImage(PICTURE, QImage.Format.Format_RGB32), QBuffer()
    with QPainter(image) as painter:
        _paint_picture(painter, track, tr)
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def as_svg(track: Track, tr: Translator) -> bytes:
    svg, buffer = QSvgGenerator(), QBuffer()
    svg.setOutputDevice(buffer)
    svg.setSize(PICTURE)
    svg.setViewBox(QRectF(QPointF(), PICTURE.toSizeF()))
    svg.setTitle(tr("A Flick Maze track"))
    with QPainter(svg) as painter:
        _paint_picture(painter, track, tr)
    return bytes(buffer.data().data())


def as_pdf(track: Track, tr: Translator) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    pdf = QPdfWriter(buffer)
    pdf.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    pdf.setPageMargins(QMarginsF())
    pdf.setTitle(tr(track.label))
    with QPainter(pdf) as painter:
        painter.scale(pdf.width() / _SHEET.width(), pdf.width() / _SHEET.width())
        _paint_sheet(painter, track, tr)
    return bytes(buffer.data().data())


class Export(NamedTuple):
    kind: Message  # for the file dialog
    title: Message
    render: Callable[[Track, Translator], bytes]


EXPORTS = {
    ".png": Export(Message("A picture"), Message("A picture (PNG)"), as_png),
    ".svg": Export(Message("A drawing"), Message("A drawing (SVG)"), as_svg),
    ".pdf": Export(Message("A sheet for the real box"), Message("A sheet for the real box (PDF)"), as_pdf),
}


def _write(
    painter: QPainter, x: float, y: float, text: str, pixels: int, colour: str, width: int = 860
) -> None:
    painter.setFont(font := theme.font(pixels))
    painter.setPen(QColor(colour))
    text = "".join(letter for letter in text if letter not in "\ufffe\uffff")  # which XML forbids
    painter.drawText(QPointF(x, y), QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, width))


def _heading(track: Track) -> Message:
    if author := one_line(track.author):
        return Message("{title}, by {author}", title=track.label, author=authored(author))
    return track.label


def _paint_picture(painter: QPainter, track: Track, tr: Translator) -> None:
    whole = QRectF(QPointF(), PICTURE.toSizeF())
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillRect(whole, QColor(theme.NIGHT))
    _write(painter, 50, 78, tr(_heading(track)), 52, theme.GOLD, PICTURE.width() - 100)
    paint_mat(painter, mat := whole.adjusted(30, 110, -30, -30))
    paint_track(painter, track, mat.adjusted(70, 70, -70, -80))


def _paint_sheet(painter: QPainter, track: Track, tr: Translator) -> None:
    """On white, to spare ink. Each lane's pieces are numbered from its launch piece."""
    plan, ink = track.plan, theme.OUTLINE
    _write(painter, 70, 110, tr(_heading(track)), 40, ink)
    _write(painter, 70, 146, tr("A Flick Maze track. Lay each lane in the order of its numbers."), 20, ink)
    paint_pieces(
        painter, track.pieces, fit := Fit.into(plan.bounds, QRectF(70, 190, 860, 700), 1.3), shadow=False
    )
    numbers = {index: n for lane in plan.lanes for n, index in list(enumerate(lane.pieces, 1))[::-1]}
    painter.setFont(theme.font(15))
    for index, number in numbers.items() if len(numbers) <= _MOST_NUMBERED else ():
        at = fit.at(track.pieces[index].middle)
        painter.setPen(pen(ink, 1.5))
        painter.setBrush(QColor("white"))
        painter.drawEllipse(at, 13, 13)
        painter.drawText(QRectF(at.x() - 15, at.y() - 15, 30, 30), Qt.AlignmentFlag.AlignCenter, str(number))

    used = Counter(piece.shape.part for piece in track.pieces)
    boxes = max([1, *(-(-count // IN_A_BOX[part]) for part, count in used.items())])
    needed = counted("You need, from {count} box:", "You need, from {count} boxes:", boxes)
    _write(painter, 70, 960, tr(needed), 26, ink)
    for slot, part in enumerate(part for part in IN_A_BOX if used[part]):
        cell = QRectF(70 + 290 * (slot % 3), 980 + 84 * (slot // 3), 72, 72)
        sample = (Piece(next(kind for kind, shape in SHAPES.items() if shape.part == part), Pose()),)
        middle = sum(plan_of(sample).bounds) / 2
        paint_pieces(painter, sample, Fit(plain(cell.center()) - middle / 2, 0.5), shadow=False)
        so_many = tr("{number} × {piece}", number=used[part], piece=PARTS[part].alone)
        _write(painter, cell.right() + 14, cell.center().y() + 8, so_many, 22, ink)
    if len(code := code_of(track)) <= _LONGEST_PRINTED_CODE:
        painter.setFont(theme.font(14, bold=False))
        painter.drawText(
            QRectF(70, 1250, 860, 120),
            Qt.TextFlag.TextWordWrap,
            tr("To open it in the app: {code}", code=code),
        )
