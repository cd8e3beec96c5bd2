"""Makes each cover's draft, which the library shows for the moment before its sharp covers.

Run it with the project's environment after changing a cover, and commit the PNG files.
"""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QImageReader

SIZE = QSize(320, 210)


def draft_of(cover: Path) -> QImage:
    reader = QImageReader(str(cover))
    reader.setScaledSize(SIZE)
    return reader.read().convertToFormat(QImage.Format.Format_RGB32)


if __name__ == "__main__":
    resources = Path(__file__).resolve().parent.parent / "resources"
    for cover in (*resources.glob("*/art/cover.svg"), *resources.glob("*/art/editor-cover.svg")):
        draft_of(cover).save(str(cover.parent.parent / f"{cover.stem}-draft.png"))
