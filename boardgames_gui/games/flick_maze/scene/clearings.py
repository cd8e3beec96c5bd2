"""Finding a place on the table for a sign or a lesson, where it hides as little as can be."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_gui.games.flick_maze.drawing import Fit, outline_of, within
from boardgames_gui.games.flick_maze.track.model import Plan
from boardgames_gui.games.flick_maze.track.pieces import Piece
from boardgames_gui.stage.items import around

_PRECIOUS = 200  # times as bad to hide


def place_of_piece(piece: Piece, fit: Fit) -> QRectF:
    return (Fit.of(piece.pose).transform * fit.transform).map(outline_of(piece.kind)).boundingRect()


def places_of_pieces(plan: Plan, fit: Fit) -> list[QRectF]:
    """The goal counts several times, as it is the last thing to hide."""
    places = [place_of_piece(piece, fit) for piece in plan.pieces]
    return places if plan.goal is None else places + [places[plan.goal]] * 20


def along_the_edges(size: QSizeF, area: QRectF) -> list[QPointF]:
    """Middles for something of that size, at the top and then at the foot."""
    xs = area.center().x(), area.right() - size.width() / 2, area.left() + size.width() / 2
    ys = area.top() + size.height() / 2, area.bottom() - size.height() / 2
    return [QPointF(x, y) for y in ys for x in xs]


def round_about(middle: QPointF, size: QSizeF, gaps: Iterable[float]) -> Iterator[QPointF]:
    """Middles for something of that size near a point: the nearest first, and above before below."""
    for gap in gaps:
        across, down = size.width() / 2 + gap, size.height() / 2 + gap
        for east, south in ((0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1)):
            yield middle + QPointF(east * across, south * down)


def clear_place(size: QSizeF, near: QRectF, area: QRectF, busy: Sequence[QRectF]) -> QRectF:
    """At an edge of `near` if that is clear, or else anywhere in the area, the top first."""
    anywhere = (
        QPointF(area.center().x() + area.width() * east / 16, area.top() + area.height() * south / 16)
        for south in range(17)
        for east in sorted(range(-8, 9), key=abs)
    )
    return clearest(size, chain(along_the_edges(size, near), anywhere), area, busy)


def clearest(
    size: QSizeF,
    middles: Iterable[QPointF],
    table: QRectF,
    busy: Sequence[QRectF],
    precious: Sequence[QRectF] = (),
) -> QRectF:
    """Of those that are equally clear, the first. Each is moved onto the table if need be."""
    width, height = size.width(), size.height()
    allowed = table.adjusted(width / 2, height / 2, -width / 2, -height / 2)

    weights = Counter(map(id, busy)) + Counter(dict.fromkeys(map(id, precious), _PRECIOUS))
    distinct = list({id(place): place for place in (*precious, *busy)}.values())
    best, least = QRectF(), math.inf
    for middle in middles:
        place = around(within(allowed, middle), width, height)
        hidden = 0.0
        for other in filter(place.intersects, distinct):
            overlap = place.intersected(other)
            if (hidden := hidden + overlap.width() * overlap.height() * weights[id(other)]) >= least:
                break
        if hidden < least:
            best, least = place, hidden
        if not least:
            break
    return best
