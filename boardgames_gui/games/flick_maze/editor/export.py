"""A track as a picture, and as a sheet for building it with the real box."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from boardgames_gui.core.sentences import Message, Translator, counted
from boardgames_gui.games.flick_maze.drawing import (
    Fit,
    paint_table,
)
from boardgames_gui.games.flick_maze.editor.lettering import heading_of, write, write_code
from boardgames_gui.games.flick_maze.editor.pictures import CODE_KEY
from boardgames_gui.games.flick_maze.editor.sheet import SHEET, paint_sheet
from boardgames_gui.games.flick_maze.track.code import code_of
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.stage import theme

PICTURE = QSize(1600, 1100)


def as_png(track: Track, tr: Translator) -> bytes:
    image, buffer = QImage(PICTURE, QImage.Format.Format_RGB32), QBuffer()
    with QPainter(image) as painter:
        _paint_picture(painter, track, tr)
    image.setText(CODE_KEY, code_of(track))
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def as_svg(track: Track, tr: Translator) -> bytes:
    svg, buffer = QSvgGenerator(), QBuffer()
    svg.setOutputDevice(buffer)
    svg.setSize(PICTURE)
    svg.setViewBox(QRectF(QPointF(), PICTURE.toSizeF()))
    svg.setTitle(tr("A Flick Maze track"))
    svg.setDescription(code_of(track))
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
        painter.scale(pdf.width() / SHEET.width(), pdf.width() / SHEET.width())
        paint_sheet(painter, track, tr)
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


def _paint_picture(painter: QPainter, track: Track, tr: Translator) -> None:
    whole, width = QRectF(QPointF(), PICTURE.toSizeF()), PICTURE.width() - 100
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillRect(whole, QColor(theme.NIGHT))
    if stars := track.to_beat:
        dare = counted("Can you beat {count} star?", "Can you beat {count} stars?", stars)
        write(painter, width - 320, 76, tr(dare), 32, theme.PARCHMENT, 400)
    write(painter, 50, 78, tr(heading_of(track)), 52, theme.GOLD, width - (400 if stars else 0))
    mat = whole.adjusted(30, 110, -30, -130)
    paint_table(painter, track, Fit.into(track.plan.bounds, mat.adjusted(70, 70, -70, -80)), mat)
    write_code(painter, QRectF(50, mat.bottom() + 14, width, 104), track, tr, 30, theme.PARCHMENT)
