"""Items and backgrounds as PNG and JPEG. All mirrors share them, so that each is made once."""

import math
from collections import OrderedDict
from collections.abc import Hashable
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter, QTransform
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem

from boardgames_gui.core.hashing import blake2b
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Item
from boardgames_gui.stage.spots import SpotScene

MOST_PIXELS = 2_400_000  # in one picture
_BYTES_KEPT = 6 * 1024 * 1024
_QUALITY = {"png": 80, "jpeg": 88}  # for PNG, that is the quickest packing


class Snapshot(NamedTuple):
    digest: bytes  # of its pixels
    data: bytes
    pixels: int


class _Kept:
    """The ones that were last wanted."""

    def __init__(self) -> None:
        self._snapshots: OrderedDict[Hashable, Snapshot] = OrderedDict()
        self._bytes = 0

    def find(self, key: Hashable) -> Snapshot | None:
        if found := self._snapshots.get(key):
            self._snapshots.move_to_end(key)
        return found

    def keep(self, key: Hashable, snapshot: Snapshot) -> Snapshot:
        self._snapshots[key] = snapshot
        self._bytes += len(snapshot.data)
        while self._bytes > _BYTES_KEPT:
            self._bytes -= len(self._snapshots.popitem(last=False)[1].data)
        return snapshot


_kept = _Kept()


def of_item(item: QGraphicsItem, zoom: float) -> tuple[Snapshot, QTransform]:
    """At so many pixels to a unit; and the way from its pixels back to the item's own units."""
    box = item.boundingRect()
    zoom = min(zoom, math.sqrt(MOST_PIXELS / max(1, box.width() * box.height())))
    size = QSize(math.ceil(box.width() * zoom) + 2, math.ceil(box.height() * zoom) + 2)
    to_pixels = QTransform(zoom, 0, 0, zoom, 1 - box.left() * zoom, 1 - box.top() * zoom)
    likeness = item.likeness if isinstance(item, Item) else None
    key = likeness, box.getRect(), zoom
    if not (snapshot := _kept.find(key)):
        image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            painter.setTransform(to_pixels)
            item.paint(painter, QStyleOptionGraphicsItem(), None)
        snapshot = _packed(image, "png")
        if likeness is not None:
            _kept.keep(key, snapshot)
    return snapshot, to_pixels.inverted()[0]


def of_background(scene: SpotScene, seen: QRectF, size: QSize, to_pixels: QTransform) -> Snapshot:
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(theme.NIGHT)
    with QPainter(image) as painter:
        painter.setTransform(to_pixels)
        scene.drawBackground(painter, seen)
    return _packed(image, "jpeg")


def _packed(image: QImage, kind: str) -> Snapshot:
    digest = blake2b(image.constBits(), digest_size=16, salt=image.width().to_bytes(4)).digest()
    if found := _kept.find(digest):
        return found
    buffer = QBuffer()
    writer = QImageWriter(buffer, kind.encode())
    writer.setQuality(_QUALITY[kind])
    writer.write(image)
    return _kept.keep(digest, Snapshot(digest, bytes(buffer.data().data()), image.width() * image.height()))
