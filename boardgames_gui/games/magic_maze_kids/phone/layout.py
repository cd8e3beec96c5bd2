"""Where a phone's buttons lie: the players, the pawns, a row of odds and ends, and the seat's own tiles."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSizeF

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.directions import Direction
from boardgames_gui.core.rules import Seat
from boardgames_gui.stage.items import around
from boardgames_gui.stage.layout import Layout, grid, shaped_like

# A small phone has 1.5 scene units to a pixel, so a finger needs 66 of them.
_UPRIGHT, _SIDEWAYS = (540, 810), (795, 495)
_MARGIN, _GAP = 8, 12
_HEAD, _ROW = 84, 88
_LARGEST_PAWN = 190


@dataclass(frozen=True)
class PhoneLayout(Layout):
    head: QRectF  # the players' faces
    pawns: QRectF
    row: QRectF  # Ready and Swap; and then the sand, the bots' arrows and the tick
    tiles: QRectF
    sitting: tuple[Seat | None, tuple[Chair, ...]]  # whose it is, and who plays: the items are made for them

    def face(self, from_the_right: int) -> QRectF:
        head = self.head
        return QRectF(head.right() - _HEAD * (from_the_right + 1), head.top(), _HEAD, _HEAD)

    def slot(self, from_the_right: int) -> QRectF:
        """Of the row's four. The sand has what is left."""
        width = self.row.width() * 0.18
        return QRectF(self.row.right() - width * (from_the_right + 1), self.row.top(), width, _ROW)

    def pawn_places(self, count: int) -> list[QRectF]:
        area = self.pawns

        def side(across: int) -> float:
            return min(_LARGEST_PAWN, area.width() / across, area.height() / -(-count // across))

        across = max(range(count, 0, -1), key=side)
        down, width = -(-count // across), min(area.width(), across * side(across) * 1.25)
        return grid(around(area.center(), width, down * side(across)), across, down)[:count]

    def tile_places(self, hand: Collection[Direction]) -> dict[Direction, QRectF]:
        """Each lies the way that it points, and together they fill their part of the screen."""
        area = self.tiles
        if len(hand) == 1:
            return dict.fromkeys(hand, area)
        if len(hand) == 2 and "north" in hand:
            north, south = grid(area, 1, 2)
            return {"north": north, "south": south}
        if len(hand) == 2:
            west, east = grid(area, 2, 1)
            return {"west": west, "east": east}
        if area.width() > area.height():
            west, middle, east = grid(area, 3, 1)
            north, south = grid(middle, 1, 2)
        else:
            north, middle, south = grid(area, 1, 3)
            west, east = grid(middle, 2, 1)
        return {"north": north, "west": west, "east": east, "south": south}


def arrange(room: QSizeF, seat: Seat | None, chairs: Sequence[Chair]) -> PhoneLayout:
    is_upright = room.height() > room.width()
    size = shaped_like(room, *(_UPRIGHT if is_upright else _SIDEWAYS))
    whole = QRectF(0, 0, size.width(), size.height()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
    rest, tiles = QRectF(whole), QRectF(whole)
    if is_upright:
        rest.setHeight(_HEAD + _ROW + (whole.height() - _HEAD - _ROW) * 0.43)
        tiles.setTop(rest.bottom() + _GAP)
    else:
        rest.setWidth(whole.width() * 0.56)
        tiles.setLeft(rest.right() + _GAP)
    head = QRectF(rest.left(), rest.top(), rest.width(), _HEAD)
    row = QRectF(rest.left(), rest.bottom() - _ROW, rest.width(), _ROW)
    pawns = rest.adjusted(0, _HEAD + _GAP, 0, -_ROW - _GAP)
    return PhoneLayout(size, {"board": pawns}, head, pawns, row, tiles, (seat, tuple(chairs)))
