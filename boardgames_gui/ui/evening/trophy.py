"""The picture of a prize."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_gui.stage import art
from boardgames_gui.ui.evening.prizes import Prize


def paint_prize(painter: QPainter, prize: Prize, box: QRectF) -> None:
    """In a square."""
    art.paint(painter, prize.picture, box)
    if prize.inset:
        art.paint(painter, prize.inset, middle_of_rosette(box))


def middle_of_rosette(box: QRectF) -> QRectF:
    unit = box.width() / 128  # of the rosettes' drawings
    return QRectF(box.x() + 39 * unit, box.y() + 25 * unit, 50 * unit, 50 * unit)
