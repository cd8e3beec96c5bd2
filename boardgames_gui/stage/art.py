"""Pictures by name: "common/logo" is resources/common/art/logo.svg.

"one+other" is the other drawn over the one. Both must have the same viewBox.
A data URL from `core.bitmaps` is a user's own picture, and stands for itself.
"""

import math
import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path

from PySide6.QtCore import QByteArray, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from boardgames_gui.core.bitmaps import is_url
from boardgames_gui.core.paths import resources
from boardgames_gui.stage.bitmap import BitmapRenderer

_NAME = re.compile(r"[a-z_]+/[a-z0-9-]+")
_ICON = QSize(256, 256)  # Qt scales an SVG icon only from a file


def file_of(name: str) -> Path:
    folder, _, picture = name.partition("/")
    return resources() / folder / "art" / f"{picture}.svg"


def exists(name: str) -> bool:
    """For a name that comes from a file."""
    return all(_NAME.fullmatch(part) and file_of(part).is_file() for part in name.split("+"))


def renderer(name: str) -> QSvgRenderer | BitmapRenderer:
    return _bitmap(name) if is_url(name) else _svg(name)


def fills_its_frame(name: str) -> bool:
    """Whether it is a user's painting or photograph, and not a figure that has been cut out."""
    return is_url(name) and _bitmap(name).is_opaque


_bitmap = lru_cache(maxsize=24)(BitmapRenderer)  # there is no end of these, and each may be megabytes


@cache  # which also keeps each renderer alive for as long as any item may paint with it
def _svg(name: str) -> QSvgRenderer:
    svg = QSvgRenderer(_overlaid(name.split("+"))) if "+" in name else QSvgRenderer(str(file_of(name)))
    if not svg.isValid():
        raise FileNotFoundError(f"there is no picture named {name}")
    return svg


def _overlaid(names: Sequence[str]) -> QByteArray:
    under, *others = (file_of(name).read_bytes().partition(b"</svg>")[0] for name in names)
    return QByteArray(b"".join([under, *(other.partition(b">")[2] for other in others), b"</svg>"]))


def load(names: Iterable[str]) -> None:
    """Ahead of time, so that the frame which first shows them all need not."""
    for name in names:
        renderer(name)


def let_go() -> None:
    """Of all that has been drawn, when most of it will not be wanted again. The rest is drawn afresh."""
    QPixmapCache.clear()


def fitted(name: str, box: QRectF, cover: bool = False) -> QRectF:
    """Where the picture lies, in its own shape, centred inside `box`; or with `cover`, over all of it."""
    return placed(renderer(name).viewBoxF().size(), box, cover)


def placed(shape: QSizeF, box: QRectF, cover: bool) -> QRectF:
    zoom = (max if cover else min)(box.width() / shape.width(), box.height() / shape.height())
    place = QRectF(box.topLeft(), shape * zoom)
    place.moveCenter(box.center())
    if cover:  # faces tend to be near the top, so less is cut from there
        place.moveTop(box.top() - (place.height() - box.height()) * 0.3)
    return place


def paint(painter: QPainter, name: str, box: QRectF, cover: bool = False) -> None:
    renderer(name).render(painter, fitted(name, box, cover))


def paint_many(painter: QPainter, name: str, boxes: Sequence[QRectF]) -> None:
    """Upright and all of one size. It is drawn once and copied, each time to the nearest whole pixel."""
    if not boxes:
        return
    to_pixels = painter.deviceTransform()
    size = to_pixels.mapRect(fitted(name, boxes[0])).size()
    drawn = QPixmap(math.ceil(size.width()), math.ceil(size.height()))
    drawn.fill(QColor(0, 0, 0, 0))
    with QPainter(drawn) as once:
        renderer(name).render(once, QRectF(drawn.rect()))
    back = to_pixels.inverted()[0]
    for box in boxes:
        corner = to_pixels.map(fitted(name, box).topLeft()).toPoint()
        painter.drawPixmap(back.mapRect(QRectF(drawn.rect().translated(corner))), drawn, QRectF(drawn.rect()))


def pixmap(name: str, size: QSize, ratio: float, cover: bool = False) -> QPixmap:
    """The picture inside `size`, sharp on a screen with this pixel ratio."""
    return _drawn(name, size, ratio, fitted(name, QRectF(0, 0, size.width(), size.height()), cover))


def stretched(name: str, size: QSize) -> QPixmap:
    """The picture over exactly these pixels."""
    return _drawn(name, size, 1, QRectF(0, 0, size.width(), size.height()))


def _drawn(name: str, size: QSize, ratio: float, place: QRectF) -> QPixmap:
    key = f"{hash(name) if is_url(name) else name} {size.toTuple()} {ratio} {place.getRect()}"
    drawn = QPixmap()
    if not QPixmapCache.find(key, drawn):
        drawn = QPixmap(size * ratio)
        drawn.setDevicePixelRatio(ratio)
        drawn.fill(QColor(0, 0, 0, 0))
        with QPainter(drawn) as painter:
            renderer(name).render(painter, place)
        QPixmapCache.insert(key, drawn)
    return drawn


@cache
def icon(name: str) -> QIcon:
    return QIcon(pixmap(name, _ICON, 1)) if "+" in name or is_url(name) else QIcon(str(file_of(name)))
