"""First drafts of the library's covers, drawn on another core while this one imports the widgets.

QImageReader is the one way to draw an SVG that lets go of Python's lock.
"""

from threading import Thread

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageReader

from boardgames_gui.core.paths import resources
from boardgames_gui.games import CATALOGUE

# Drawing any text makes Qt list the system's fonts, which the window would otherwise have to wait for.
_A_WORD = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><text>a</text></svg>'

_drafts: dict[str, QImage] = {}


def start_drawing() -> None:
    def draw() -> None:
        word = QBuffer()
        word.setData(_A_WORD)
        QImageReader(word, b"svg").read()
        for entry in CATALOGUE:
            _drafts[entry.id] = QImageReader(str(resources() / entry.folder / "art" / "cover.svg")).read()

    Thread(target=draw).start()


def take(game_id: str) -> QImage | None:
    """The draft, if it was ready in time."""
    return _drafts.pop(game_id, None)
