"""The words on an exported picture or sheet."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter

from boardgames_gui.core.sentences import Message, Translator, authored
from boardgames_gui.core.text import one_line
from boardgames_gui.games.flick_maze.track.code import code_of
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.stage import theme

_LONGEST_WRITTEN_CODE = 500


def write(
    painter: QPainter, x: float, y: float, text: str, pixels: int, colour: str, width: int = 860
) -> None:
    painter.setFont(font := theme.font(pixels))
    painter.setPen(QColor(colour))
    text = "".join(letter for letter in text if letter not in "\ufffe\uffff")  # which XML forbids
    painter.drawText(QPointF(x, y), QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, width))


def heading_of(track: Track) -> Message:
    if author := one_line(track.author):
        return Message("{title}, by {author}", title=track.label, author=authored(author))
    return track.label


def write_code(
    painter: QPainter, room: QRectF, track: Track, tr: Translator, pixels: int, colour: str
) -> None:
    """As large as fits, up to `pixels`."""
    if len(code := code_of(track)) <= _LONGEST_WRITTEN_CODE:
        text = tr("To open it in the app: {code}", code=code)
    else:
        text = tr("This track’s code is too long to write here.")
    wrap = Qt.TextFlag.TextWordWrap.value
    for size in range(pixels, 8, -1):
        painter.setFont(theme.font(size, bold=False))
        if painter.boundingRect(room, wrap, text).height() <= room.height():
            break
    painter.setPen(QColor(colour))
    painter.drawText(room, wrap, text)
