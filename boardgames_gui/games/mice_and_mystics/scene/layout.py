"""Where things go. The room is always at the origin, as large as its picture, and the rest fits round it."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_gui.games.mice_and_mystics.scene import floor
from boardgames_gui.stage.layout import Layout, grid

ROOM = QRectF(QPointF(), floor.SIZE)
RING_Z, SHEET_Z = 46, 70  # the first is over the dice tray, and under the odds
_GAP = 10

# Release 1.0's one layout, by which points travel between screens.
CHART = {
    "board": QRectF(10, 108, 928, 726),
    "floor": QRectF(18, 116, 912, 710),
    "track": QRectF(10, 6, 928, 88),
    "time": QRectF(950, 6, 444, 116),
    "goal": QRectF(950, 128, 444, 100),
    "party": QRectF(950, 234, 444, 470),
    "buttons": QRectF(6, 850, 640, 204),
    "cards": QRectF(654, 850, 740, 204),
}


@dataclass(frozen=True)
class MiceLayout(Layout):
    track: QRectF
    time: QRectF
    goal: QRectF
    party: QRectF
    desk: QRectF  # for the hand of cards; or the dice, or a card that is looked at
    buttons: tuple[QRectF, ...]


def arrange(room: QSizeF, is_a_television: bool = False) -> MiceLayout:
    """Whichever shows the room largest."""
    shape = room.width() / room.height()
    wide = _television(shape) if is_a_television else _wide(shape)
    return max((_upright(shape), _square(shape), wide), key=lambda each: round(each.zoom_in(room), 3))


def _wide(shape: float) -> MiceLayout:
    goal, party, desk, buttons = _stacked(_beside_the_room(shape), 76, 164, 0, 212)
    return _layout(*_under_the_room(102), goal, party, desk, grid(buttons, 4, 2, 8))


def _television(shape: float) -> MiceLayout:
    """It has no turn's buttons, which leaves more for the cards and the dice."""
    goal, party, desk, buttons = _stacked(_beside_the_room(shape), 76, 164, 0, 102)
    return _layout(*_under_the_room(102), goal, party, desk, grid(buttons, 2, 1, 8))


def _beside_the_room(shape: float) -> QRectF:
    height = ROOM.height() + 112
    return QRectF(ROOM.right() + _GAP, 0, min(860, max(600, height * shape - ROOM.width() - _GAP)), height)


def _square(shape: float) -> MiceLayout:
    below = QRectF(0, ROOM.bottom() + 122, ROOM.width(), min(620, max(470, ROOM.width() / shape - 922)))
    left, desk = grid(below, 2, 1, _GAP)
    goal, party, buttons = _stacked(left, 76, 164, 0)
    return _layout(*_under_the_room(102), goal, party, desk, grid(buttons, 4, 2, 8))


def _upright(shape: float) -> MiceLayout:
    height = min(1500, max(1000, ROOM.width() / shape - ROOM.height() - _GAP))
    track, line, party, desk, buttons = _stacked(
        QRectF(0, ROOM.bottom() + _GAP, ROOM.width(), height), 128, 128, 190, 0, 136
    )
    goal, time = line.adjusted(0, 0, -470, 0), line.adjusted(line.width() - 460, 0, 0, 0)
    return _layout(track, time, goal, party, desk, grid(buttons, 8, 1, 8))


def _under_the_room(height: float) -> tuple[QRectF, QRectF]:
    strip = QRectF(0, ROOM.bottom() + _GAP, ROOM.width(), height)
    return strip.adjusted(0, 0, -370, 0), strip.adjusted(strip.width() - 360, 0, 0, 0)


def _stacked(area: QRectF, *heights: float) -> list[QRectF]:
    """The one with a height of 0 takes what is left."""
    spare, top, places = area.height() - sum(heights) - _GAP * (len(heights) - 1), area.top(), []
    for height in heights:
        places.append(QRectF(area.left(), top, area.width(), height or spare))
        top = places[-1].bottom() + _GAP
    return places


def _layout(
    track: QRectF, time: QRectF, goal: QRectF, party: QRectF, desk: QRectF, buttons: list[QRectF]
) -> MiceLayout:
    regions = {
        "board": ROOM,
        "floor": floor.BOUNDS,
        "track": track,
        "time": time,
        "goal": goal,
        "party": party,
        "buttons": buttons[0].united(buttons[-1]),
        "cards": desk,
    }
    size = ROOM.united(desk).united(buttons[-1]).size()
    return MiceLayout(size, regions, track, time, goal, party, desk, tuple(buttons))


def best_grid(area: QRectF, count: int, shape: float, most: float, gap: float = 10) -> list[QRectF]:
    """Places of that shape (width over height), as large as they go up to a width of `most`, centred."""

    def width_with(across: int) -> float:
        cell = grid(area, across, -(-count // across), gap)[0]
        return min(cell.width(), cell.height() * shape, most)

    if not count:
        return []
    across = max(range(count, 0, -1), key=width_with)
    rows, width = -(-count // across), width_with(across)
    across, step = -(-count // rows), QSizeF(width + gap, width / shape + gap)
    places = []
    for number in range(count):
        row, column = divmod(number, across)
        in_the_row = min(across, count - row * across)
        corner = QPointF(step.width() * (column - in_the_row / 2), step.height() * (row - rows / 2))
        places.append(QRectF(area.center() + corner + QPointF(gap, gap) / 2, QSizeF(width, width / shape)))
    return places


def cut_top(area: QRectF, height: float) -> QRectF:
    """`area` is left with the rest."""
    area.setTop(area.top() + height)
    return QRectF(area.left(), area.top() - height, area.width(), height)


def cut_foot(area: QRectF, height: float) -> QRectF:
    area.setBottom(area.bottom() - height)
    return QRectF(area.left(), area.bottom(), area.width(), height)


def cut_left(area: QRectF, width: float) -> QRectF:
    area.setLeft(area.left() + width)
    return QRectF(area.left() - width, area.top(), width, area.height())
