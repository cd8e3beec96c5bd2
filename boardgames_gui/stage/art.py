"""Pictures by name: "common/logo" is resources/common/art/logo.svg."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from boardgames_gui.core.paths import resources


def file_of(name: str) -> Path:
    folder, _, picture = name.partition("/")
    return resources() / folder / "art" / f"{picture}.svg"


@cache  # which also keeps each renderer alive for as long as any item may paint with it
def renderer(name: str) -> QSvgRenderer:
    svg = QSvgRenderer(str(file_of(name)))
    if not svg.isValid():
        raise FileNotFoundError(f"there is no picture named {name}")
    return svg


def fitted(name: str, box: QRectF, cover: bool = False) -> QRectF:
    """Where the picture lies, in its own shape, centred inside `box`; or with `cover`, over all of it."""
    return placed(renderer(name).viewBoxF().size(), box, cover)


def placed(shape: QSizeF, box: QRectF, cover: bool) -> QRectF:
    mode = Qt.AspectRatioMode.KeepAspectRatioByExpanding if cover else Qt.AspectRatioMode.KeepAspectRatio
    place = QRectF(box.topLeft(), shape.scaled(box.size(), mode))
    place.moveCenter(box.center())
    if cover:  # faces tend to be near the top, so less is cut from there
        place.moveTop(box.top() - (place.height() - box.height()) * 0.3)
    return place


def paint(painter: QPainter, name: str, box: QRectF, cover: bool = False) -> None:
    renderer(name).render(painter, fitted(name, box, cover))


def pixmap(name: str, size: QSize, ratio: float, cover: bool = False) -> QPixmap:
    """The picture inside `size`, sharp on a screen with this pixel ratio."""
    key = f"{name} {size.width()} {size.height()} {ratio} {cover}"
    drawn = QPixmap()
    if not QPixmapCache.find(key, drawn):
        drawn = QPixmap(size * ratio)
        drawn.setDevicePixelRatio(ratio)
        drawn.fill(Qt.GlobalColor.transparent)
        with QPainter(drawn) as painter:
            paint(painter, name, QRectF(0, 0, size.width(), size.height()), cover)
        QPixmapCache.insert(key, drawn)
    return drawn


@cache
def icon(name: str) -> QIcon:
    return QIcon(str(file_of(name)))
