"""A picture of a face as the game draws it, with its letters, exits, flip and entries."""

import msgspec
from PySide6.QtCore import QBuffer, QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from boardgames_gui.core.writing import stamp
from boardgames_gui.games.mice_and_mystics.content.tiles import TileFace
from boardgames_gui.games.mice_and_mystics.pictures import picture
from boardgames_gui.games.mice_and_mystics.scene import floor, ink
from boardgames_gui.games.mice_and_mystics.scene.layout import ROOM
from boardgames_gui.games.mice_and_mystics.scene.room import door_of, illustration_of, paint_room
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import around, pen

MADE_FROM = "Stamp"  # a key in the file, by which a stale one is known
_SIZE, _QUALITY = QSize(720, 480), 66
_ENTRY, _SHOOTERS = "#E2483D", "#7A2230"
_TURNS = {"east": 0, "south": 90, "west": 180, "north": 270}


def made_from(face: TileFace) -> str:
    name = illustration_of(face)
    drawing = art.file_of(name).read_text("utf-8") if name else ""
    return stamp(msgspec.json.encode((face, drawing)))


def tile_picture(face: TileFace) -> bytes:
    """A JPEG."""
    image = QImage(_SIZE, QImage.Format.Format_RGB32)
    image.fill(QColor(theme.NIGHT))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(_SIZE.width() / ROOM.width(), _SIZE.height() / ROOM.height())
        paint_room(painter, face)
        for space in face.terrain.spaces:
            painter.strokePath(floor.surface(face, space), pen(theme.OUTLINE, 3))
        _paint_ways(painter, face)
        for space in face.terrain.spaces:
            _paint_letter(painter, face, space)
    image.setText(MADE_FROM, made_from(face))
    file = QBuffer()
    image.save(file, "JPEG", _QUALITY)  # type: ignore[call-overload]
    return bytes(file.data().data())


def _paint_ways(painter: QPainter, face: TileFace) -> None:
    for side, space in face.exits:
        painter.save()
        painter.translate(door_of(face, side, space))
        painter.rotate(_TURNS[side])
        art.paint(painter, picture("exit-arrow"), around(QPointF(), 68))
        painter.restore()


def _paint_letter(painter: QPainter, face: TileFace, space: str) -> None:
    fill = _SHOOTERS if space in face.red_entries else _ENTRY if space in face.entries else theme.PARCHMENT
    notes = [f"{side} exit" for side, way in face.exits if way == space]
    notes += ["flip"] * (face.flip[0] == space)
    place = around(floor.centre_of(face, space) - QPointF(0, 16 * len(notes)), 58)
    ink.plate(painter, place, fill, 29)
    colour = theme.OUTLINE if fill == theme.PARCHMENT else "white"
    ink.words(painter, place.adjusted(-20, -24, 20, 18), space, 46, colour)
    for row, note in enumerate(notes):
        label = QRectF(0, 0, 24 + 12 * len(note), 34)
        label.moveCenter(place.center() + QPointF(0, 46 + 34 * row))
        ink.plate(painter, label, theme.GOLD, 10)
        ink.words(painter, label.adjusted(0, -8, 0, 8), note, 24, theme.OUTLINE)
