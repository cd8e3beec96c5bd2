"""What makes the library quick to appear: small copies of the covers, and a head start on fonts."""

from pathlib import Path
from threading import Thread

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImageReader

from boardgames_gui.core.paths import resources

_A_WORD = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><text>a</text></svg>'


def draft_file(cover: str) -> Path:
    """packaging/make_drafts.py makes these. Without one, the cover itself is drawn."""
    return resources() / f"{cover}-draft.png"


def start_listing_fonts() -> None:
    """Drawing any text makes Qt list the system's fonts, and QImageReader does so without Python's lock."""

    def draw_a_word() -> None:
        word = QBuffer()
        word.setData(_A_WORD)
        QImageReader(word, b"svg").read()

    Thread(target=draw_a_word).start()
