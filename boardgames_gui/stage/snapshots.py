"""Items and backgrounds as PNG and JPEG. All mirrors share them, so that each is made once."""

import math
from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cache, partial

from PySide6.QtCore import QBuffer, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter, QTransform
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem

from boardgames_gui.core.hashing import blake2b
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Item, Sprite
from boardgames_gui.stage.spots import SpotScene
from boardgames_gui.storage.worker import Worker

MOST_PIXELS = 2_400_000  # in one picture
_PIXELS_KEPT = 16_000_000  # a few megabytes, once they are packed
_PACKED_AT_ONCE = 30_000  # pixels; more would hold up a frame, and go to another thread
_QUALITY = {"png": 80, "jpeg": 88}  # for PNG, that is the quickest packing


@dataclass
class Snapshot:
    digest: bytes  # of its pixels
    pixels: int
    data: bytes = field(default=b"", compare=False)  # empty while a large one is being packed


class _Kept:
    """The ones that were last wanted."""

    def __init__(self) -> None:
        self._snapshots: OrderedDict[Hashable, Snapshot] = OrderedDict()
        self._pixels = 0

    def find(self, key: Hashable) -> Snapshot | None:
        if found := self._snapshots.get(key):
            self._snapshots.move_to_end(key)
        return found

    def keep(self, key: Hashable, snapshot: Snapshot) -> Snapshot:
        self._snapshots[key] = snapshot
        self._pixels += snapshot.pixels
        while self._pixels > _PIXELS_KEPT:
            self._pixels -= self._snapshots.popitem(last=False)[1].pixels
        return snapshot


_kept = _Kept()
_packer = cache(Worker)


def finish_packing() -> None:
    _packer().finish()


def of_item(item: QGraphicsItem, zoom: float) -> tuple[Snapshot, QTransform]:
    """At so many pixels to a unit; and the way from its pixels back to the item's own units."""
    box = item.boundingRect()
    zoom = min(zoom, math.sqrt(MOST_PIXELS / max(1, box.width() * box.height())))
    size = QSize(math.ceil(box.width() * zoom) + 2, math.ceil(box.height() * zoom) + 2)
    to_pixels = QTransform(zoom, 0, 0, zoom, 1 - box.left() * zoom, 1 - box.top() * zoom)
    likeness = item.likeness if isinstance(item, Item) else None
    key = likeness, box.getRect(), zoom
    if not (snapshot := _kept.find(key)):
        if isinstance(item, Sprite):
            item.keep_no_pixels()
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
    snapshot = Snapshot(digest, image.width() * image.height())
    if snapshot.pixels > _PACKED_AT_ONCE:
        _packer().do(partial(_pack, snapshot, image, kind))
    else:
        _pack(snapshot, image, kind)
    return _kept.keep(digest, snapshot)


def _pack(snapshot: Snapshot, image: QImage, kind: str) -> None:
    buffer = QBuffer()  # it lives and dies on whichever thread this is
    writer = QImageWriter(buffer, kind.encode())
    writer.setQuality(_QUALITY[kind])
    if not writer.write(image):
        raise OSError(writer.errorString())
    snapshot.data = bytes(buffer.data().data())
