"""A scene as a stack of pictures, each with its place, for a screen that knows nothing of the game."""

import math
import time
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem

from boardgames_gui.stage import snapshots
from boardgames_gui.stage.snapshots import Snapshot
from boardgames_gui.stage.spots import SpotScene

_Flag = QGraphicsItem.GraphicsItemFlag
_PACKING_S = 0.01  # with less time than this left, it does not wait for pictures to be packed
_MOST_GROWTH = 3  # past this, a picture is only stretched


class Layer(NamedTuple):
    picture: Snapshot
    matrix: tuple[float, ...]  # from its pixels to the screen's
    opacity: float = 1
    clip: tuple[int, ...] | None = None


@dataclass(slots=True)
class _Copy:
    """What is known of one item."""

    number: int
    is_drawn: bool
    keeps_its_size: bool
    clip: tuple[int, ...] | None
    revision: int | None = None
    growth: int = 0
    picture: tuple[Snapshot, QTransform] | None = None
    placing: tuple[QTransform, float] | None = None
    layer: Layer | None = None


class Mirror:
    def __init__(self, scene: SpotScene, size: QSize, ratio: float) -> None:
        """`size` is in the screen's pixels, of which `ratio` make one of the room that the scene fills."""
        self.scene, self.size, self._ratio = scene, size, ratio
        self._numbers = count(1)
        self._seen, self._to_screen = QRectF(), QTransform()
        self._copies: dict[QGraphicsItem, _Copy] = {}
        self._background: tuple[int, Layer] | None = None
        self._drawn_lately: set[int] = set()
        self.is_behind = False  # something changed again while the last stack was being drawn

    def look(self, seconds: float) -> dict[int, Layer] | None:
        """The stack from the bottom up, by numbers that last. None if drawing has taken too long: ask again.

        A layer that has not changed is the very same object as the last time.
        """
        until, self.is_behind = time.perf_counter() + seconds, False
        drawn_before = len(self._drawn_lately)
        stack = {0: self._look_at_the_background()}
        found = self.scene.items(  # with no rectangle, the order would ignore heights
            self._seen, Qt.ItemSelectionMode.IntersectsItemBoundingRect, Qt.SortOrder.AscendingOrder
        )
        self._copies = {item: self._copies.get(item) or self._copy(item) for item in found}
        for item, copy in self._copies.items():
            if not copy.is_drawn:
                continue
            placing = item.sceneTransform(), item.effectiveOpacity()
            revision = item.pixmap().cacheKey() if isinstance(item, QGraphicsPixmapItem) else _revision(item)
            if placing != copy.placing or revision != copy.revision:
                if self._needs_drawing(copy, revision, growth := _growth(placing[0])):
                    if len(self._drawn_lately) > drawn_before and time.perf_counter() > until:
                        return None
                    self._draw(item, copy, revision, growth)
                self._place(copy, placing)
            assert copy.layer
            stack[copy.number] = copy.layer
        if self._drawn_lately and not all(layer.picture.data for layer in stack.values()):
            if time.perf_counter() + _PACKING_S > until:
                return None
            snapshots.finish_packing()
        self._drawn_lately.clear()
        return stack

    def _look_at_the_background(self) -> Layer:
        scene = self.scene
        if (seen := scene.seen) != self._seen:
            zoom = self.size.width() / seen.width()
            self._to_screen = QTransform(zoom, 0, 0, zoom, -seen.left() * zoom, -seen.top() * zoom)
            self._seen, self._copies, self._background = seen, {}, None
        if not self._background or self._background[0] != scene.backdrop_revision:
            picture = snapshots.of_background(scene, seen, self.size, self._to_screen)
            self._background = scene.backdrop_revision, Layer(picture, (1, 0, 0, 1, 0, 0))
            self._drawn_lately.add(0)
        return self._background[1]

    def _copy(self, item: QGraphicsItem) -> _Copy:
        flags, window = item.flags(), item
        while window.isClipped():
            window = window.parentItem()
        clip = self._to_screen.mapRect(window.sceneBoundingRect()).toRect()
        return _Copy(
            next(self._numbers),
            _Flag.ItemHasNoContents not in flags,
            _Flag.ItemIgnoresTransformations in flags,
            None if window is item else (clip.x(), clip.y(), clip.width(), clip.height()),
        )

    def _needs_drawing(self, copy: _Copy, revision: int, growth: int) -> bool:
        """Once for each stack at most, or one that is forever changing would hold up all the others."""
        is_stale = revision != copy.revision or growth > copy.growth
        self.is_behind |= is_stale and copy.number in self._drawn_lately
        return is_stale and copy.number not in self._drawn_lately

    def _draw(self, item: QGraphicsItem, copy: _Copy, revision: int, growth: int) -> None:
        zoom = self._ratio if copy.keeps_its_size else self._to_screen.m11() * growth
        copy.picture, copy.revision, copy.growth = snapshots.of_item(item, zoom), revision, growth
        self._drawn_lately.add(copy.number)

    def _place(self, copy: _Copy, placing: tuple[QTransform, float]) -> None:
        assert copy.picture
        (picture, to_item), (to_scene, opacity) = copy.picture, placing
        way = to_scene * self._to_screen
        if copy.keeps_its_size:
            way = QTransform(self._ratio, 0, 0, self._ratio, way.dx(), way.dy())
        way = to_item * way
        turn = [round(part, 4) for part in (way.m11(), way.m12(), way.m21(), way.m22())]
        # On whole pixels, so that a picture at its own size stays sharp.
        matrix = *turn, round(way.dx()), round(way.dy())
        copy.placing, copy.layer = placing, Layer(picture, matrix, round(opacity, 2), copy.clip)


def _revision(item: QGraphicsItem) -> int:
    return getattr(item, "revision", 0)


def _growth(to_scene: QTransform) -> int:
    """How many times its own size an item is drawn, so that one drawing serves all through an animation."""
    return max(1, min(_MOST_GROWTH, math.ceil(math.hypot(to_scene.m21(), to_scene.m22()) - 0.2)))
