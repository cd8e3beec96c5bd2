"""What every game's layout has, and the sums that they share. Nothing here draws."""

from collections.abc import Mapping
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF

Regions = Mapping[str, QRectF]


@dataclass(frozen=True)
class Layout:
    """Where things stand, in scene units. A game adds its own places."""

    size: QSizeF  # of the scene, which is shown as large as it will go
    regions: Regions  # the parts that can be pointed at. The main one is called "board".

    def zoom_in(self, room: QSizeF) -> float:
        """The pixels to a scene unit."""
        return min(room.width() / self.size.width(), room.height() / self.size.height())


def shaped_like(room: QSizeF, width: float, height: float) -> QSizeF:
    """The smallest size that has the room's shape, and is at least this wide and this high."""
    return room / min(room.width() / width, room.height() / height)


def fit(shape: QSizeF, area: QRectF) -> QRectF:
    """As large as it will go, in the middle of the area."""
    place = QRectF(QPointF(), shape * min(area.width() / shape.width(), area.height() / shape.height()))
    place.moveCenter(area.center())
    return place


def grid(area: QRectF, across: int, down: int, gap: float = 0) -> list[QRectF]:
    """Equal cells, row by row."""
    width, height = (area.width() + gap) / across, (area.height() + gap) / down
    return [
        QRectF(area.left() + column * width, area.top() + row * height, width - gap, height - gap)
        for row in range(down)
        for column in range(across)
    ]


def carry_over(point: QPointF, start: Regions, end: Regions) -> QPointF:
    """The same spot in another layout. It goes with the smallest region that holds it, or the nearest."""

    def inside(name: str) -> QPointF:
        region = start[name]
        return QPointF(
            min(max(point.x(), region.left()), region.right()),
            min(max(point.y(), region.top()), region.bottom()),
        )

    def distance_and_area(name: str) -> tuple[float, float]:
        return (inside(name) - point).manhattanLength(), start[name].width() * start[name].height()

    name = min((name for name in start if name in end), key=distance_and_area)
    offset, old, new = inside(name) - start[name].topLeft(), start[name], end[name]
    return new.topLeft() + QPointF(
        offset.x() * new.width() / old.width(), offset.y() * new.height() / old.height()
    )
