"""Finding a place on the table for a sign or a lesson, where it hides as little as can be."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_gui.games.flick_maze.drawing import Fit, outline_of, within
from boardgames_gui.games.flick_maze.track.model import Plan
from boardgames_gui.stage.items import around


def places_of_pieces(plan: Plan, fit: Fit) -> list[QRectF]:
    """The goal counts several times, as it is the last thing to hide."""
    to_scene = fit.transform
    places = [
        (Fit.of(piece.pose).transform * to_scene).mapRect(outline_of(piece.kind).boundingRect())
        for piece in plan.pieces
    ]
    return places if plan.goal is None else places + [places[plan.goal]] * 4


def along_the_edges(size: QSizeF, area: QRectF) -> list[QPointF]:
    """Middles for something of that size, at the top and then at the foot."""
    xs = area.center().x(), area.right() - size.width() / 2, area.left() + size.width() / 2
    ys = area.top() + size.height() / 2, area.bottom() - size.height() / 2
    return [QPointF(x, y) for y in ys for x in xs]


def clearest(size: QSizeF, middles: Iterable[QPointF], table: QRectF, busy: Sequence[QRectF]) -> QRectF:
    """Of those that are equally clear, the first. Each is moved onto the table if need be."""
    width, height = size.width(), size.height()
    allowed = table.adjusted(width / 2, height / 2, -width / 2, -height / 2)

    def hidden(place: QRectF) -> float:
        overlaps = (place & other for other in busy if place.intersects(other))
        return sum(overlap.width() * overlap.height() for overlap in overlaps)

    return min((around(within(allowed, middle), width, height) for middle in middles), key=hidden)
