"""The code inside an exported picture. Only its text is read, never its pixels."""

import re
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray
from PySide6.QtGui import QImageReader

from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.files import read_bytes
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.track.code import BadCode, track_from
from boardgames_gui.games.flick_maze.track.model import Track

CODE_KEY = "FlickMazeCode"  # of a PNG's text chunk. An SVG has the code as its description.
PICTURE_SUFFIXES = (".png", ".svg")

_NEVER_OURS = (".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".heic")  # what a chat program may make of one
_NO_CODE = Message(
    "this picture has no track code inside it. Some programs take that out. "
    "If a code is written on the picture, type it in under Share."
)


def is_a_picture(path: Path) -> bool:
    return path.suffix.lower() in PICTURE_SUFFIXES + _NEVER_OURS


def track_in_picture(path: Path) -> Track:
    """Raises BadFile."""
    if not (code := _code_in(read_bytes(path))):
        raise BadFile(path, _NO_CODE)
    try:
        return track_from(code)
    except BadCode as error:
        raise BadFile(path, error.message) from None


def _code_in(data: bytes) -> str:
    if data.startswith(b"\x89PNG"):
        buffer = QBuffer()
        buffer.setData(QByteArray(data))
        return QImageReader(buffer, QByteArray(b"png")).text(CODE_KEY)
    found = re.search(rb"<desc\b[^<>]*>\s*(FLICK[^<]*)", data)
    return found[1].decode(errors="replace") if found else ""
