"""Pieces on the clipboard, which may be pasted in another window."""

from PySide6.QtCore import QByteArray, QMimeData
from PySide6.QtGui import QGuiApplication

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.track.code import code_of, track_from
from boardgames_gui.games.flick_maze.track.model import Pieces, Track

PIECES_TYPE = "application/x-flick-maze-pieces"


def copy_pieces(pieces: Pieces) -> None:
    copied = QMimeData()
    copied.setData(PIECES_TYPE, QByteArray(code_of(Track(pieces=pieces)).encode()))
    QGuiApplication.clipboard().setMimeData(copied)


def pasted() -> Pieces | str:
    """Or else text, which may be a friend's code. Raises Refused or BadCode."""
    copied = QGuiApplication.clipboard().mimeData()
    if copied and copied.hasFormat(PIECES_TYPE):
        return track_from(bytes(copied.data(PIECES_TYPE).data()).decode(errors="replace")).pieces
    if copied and copied.text():
        return copied.text()
    raise Refused(Message("Copy some pieces first, or a friend’s code."))
