"""Where the shelf, the tray and the mats stand in a room of any shape, in scene units."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from itertools import product

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_gui.core.rules import Seat
from boardgames_gui.games.magikus.rules.house import HouseRules
from boardgames_gui.games.magikus.rules.pieces import COLOURS
from boardgames_gui.games.magikus.scene.plans import (
    LOW_MAT,
    MOST_GROWTH,
    SQUAT_MAT,
    TALL_HEARTH,
    TALL_MAT,
    TRAY_COLUMN,
    TRAY_ROW,
    HearthPlan,
    MatPlan,
    ShelfPlan,
    TrayPlan,
    drawn_into,
)
from boardgames_gui.stage.items import around
from boardgames_gui.stage.layout import Layout, Regions, grid, shaped_like

_AIR = 5  # on every side of a mat
_SHELF = 524  # the least length of its longer side
_LARGEST_CELL = 200
_ABOUT_AS_LARGE = 0.95
_FOR_BALANCE = 1.25  # a shelf in the middle of the room is worth slightly smaller mats
_FINGER = 36  # pixels
_LEAST_MIDDLE = QSizeF(640, 700)  # for the recipe desk and the finale


class Mats(Enum):
    BOTH_SIDES = auto()
    RIGHT = auto()
    BELOW = auto()


class Tray(Enum):
    BESIDE_THE_SHELF = auto()
    UNDER_THE_SHELF = auto()
    UNDER_THE_MATS = auto()


_ARRANGEMENTS = (
    *product(Mats, (Tray.BESIDE_THE_SHELF, Tray.UNDER_THE_SHELF)),
    (Mats.RIGHT, Tray.UNDER_THE_MATS),
)


@dataclass(frozen=True)
class MagikusLayout(Layout):
    shelf: ShelfPlan
    tray: TrayPlan
    mats: tuple[MatPlan, ...]  # by seat
    middle: QRectF  # clear of the mats, for what lies over the shelf

    @property
    def hearth_and_nook(self) -> tuple[HearthPlan, QRectF]:
        """When all brew together."""
        return TALL_HEARTH.moved(drawn_into(self.mats[0].place, TALL_MAT.place.size())), self.mats[1].place

    @classmethod
    def of(cls, room: QSizeF, house: HouseRules, players: int, opening: bool) -> "MagikusLayout":
        """Of those whose shelf is about as large as can be, the one with the best mats."""
        # When all brew together, the hearth and the candle have the places of two tall mats.
        players, shapes = (2, [TALL_MAT]) if house.together else (players, [TALL_MAT, SQUAT_MAT, LOW_MAT])
        ways = [
            _Way(room, house, players, mats, tray, mat)
            for (mats, tray), mat in product(_ARRANGEMENTS, shapes)
        ]
        ways = [way for way in ways if way.slot_pixels >= _FINGER] or ways
        enough = _ABOUT_AS_LARGE * max(way.cell_pixels for way in ways)
        best = max((way for way in ways if way.cell_pixels >= enough), key=lambda way: way.merit)
        middle, shelf, tray, mats = best.places()
        return cls(
            best.size, regions_of(shelf, tray, dict(enumerate(mats)), opening), shelf, tray, mats, middle
        )


class _Way:
    """One arrangement, with one shape of mat. The shelf grows first, and the mats into what it leaves."""

    def __init__(
        self, room: QSizeF, house: HouseRules, players: int, mats: Mats, tray: Tray, mat: MatPlan
    ) -> None:
        self._house, self._players, self._mats, self._tray, self.mat = house, players, mats, tray, mat
        self._across = 1 if mats is Mats.RIGHT else 2
        self._down = math.ceil(players / self._across)
        self._tray_by_the_shelf = {
            Tray.BESIDE_THE_SHELF: QSizeF(TRAY_COLUMN.width(), 0),
            Tray.UNDER_THE_SHELF: QSizeF(0, TRAY_ROW.height()),
        }.get(tray, QSizeF(0, 0))

        least_mats = self._mats_size(1)
        least_middle = self._middle_size(min(150, _SHELF / max(house.rows, house.columns)))
        both = (least_middle + self._along(least_mats)).expandedTo(least_mats)
        self.size = shaped_like(room, both.width(), both.height())

        for_the_shelf = self.size - self._along(least_mats) - self._tray_by_the_shelf
        self.side = min(_LARGEST_CELL, ShelfPlan.side_for(house, for_the_shelf))

        for_the_mats = self.size - self._along(self._middle_size(self.side))
        self.mat_scale = min(
            MOST_GROWTH,
            (for_the_mats.width() / self._across - 2 * _AIR) / mat.place.width(),
            ((for_the_mats.height() - self._tray_by_the_mats) / self._down - 2 * _AIR) / mat.place.height(),
        )
        zoom = room.width() / self.size.width()
        self.cell_pixels = self.side * zoom
        self.slot_pixels = mat.slots[0].height() * self.mat_scale * zoom
        area = mat.place.width() * mat.place.height() * (self.mat_scale * zoom) ** 2
        self.merit = round(area * (_FOR_BALANCE if mats is Mats.BOTH_SIDES else 1))

    def places(self) -> tuple[QRectF, ShelfPlan, TrayPlan, tuple[MatPlan, ...]]:
        middle, areas = self._divide()
        shelf = ShelfPlan.size_for(self._house, self.side)
        spare = middle.size() - shelf - self._tray_by_the_shelf
        shelf_area = around(middle.center(), shelf.width(), shelf.height())
        if self._tray is Tray.BESIDE_THE_SHELF:
            width = min(TRAY_COLUMN.width() * MOST_GROWTH, TRAY_COLUMN.width() + spare.width() * 0.7)
            shelf_area.translate(-width / 2, 0)
            tray = QRectF(shelf_area.right(), 0, width, TRAY_COLUMN.height() * width / TRAY_COLUMN.width())
            tray.moveBottom(max(shelf_area.bottom(), middle.center().y() + tray.height() / 2))
        elif self._tray is Tray.UNDER_THE_SHELF:
            height = min(TRAY_ROW.height() * MOST_GROWTH, TRAY_ROW.height() + spare.height() * 0.7)
            shelf_area.translate(0, -height / 2)
            tray = QRectF(middle.left() + 16, shelf_area.bottom(), middle.width() - 32, height - 4)
        else:
            tray = areas[0].adjusted(0, areas[0].height() - TRAY_ROW.height(), 0, -4)
            areas[0].setBottom(tray.top())
        mats = tuple(self.mat.inside(place) for place in self._mat_places(areas))
        inner = middle.adjusted(_AIR, _AIR, -_AIR, -_AIR)
        return inner, ShelfPlan.inside(self._house, shelf_area), TrayPlan.inside(tray), mats

    @property
    def _tray_by_the_mats(self) -> float:
        return TRAY_ROW.height() if self._tray is Tray.UNDER_THE_MATS else 0

    def _along(self, size: QSizeF) -> QSizeF:
        """Its length in the direction in which the mats and the middle share the room."""
        return QSizeF(0, size.height()) if self._mats is Mats.BELOW else QSizeF(size.width(), 0)

    def _middle_size(self, side: float) -> QSizeF:
        return (ShelfPlan.size_for(self._house, side) + self._tray_by_the_shelf).expandedTo(_LEAST_MIDDLE)

    def _mats_size(self, scale: float) -> QSizeF:
        one = self.mat.place.size() * scale + QSizeF(2, 2) * _AIR
        size = QSizeF(one.width() * self._across, one.height() * self._down + self._tray_by_the_mats)
        return size.expandedTo(TRAY_ROW) if self._tray_by_the_mats else size

    def _divide(self) -> tuple[QRectF, list[QRectF]]:
        """The middle, and the one or two areas for mats. They share what is spare."""
        mats = self._mats_size(self.mat_scale)
        mats += (self.size - self._middle_size(self.side) - mats) / 2
        whole = QRectF(QPointF(), self.size)
        if self._mats is Mats.BELOW:
            middle = whole.adjusted(0, 0, 0, -mats.height())
            return middle, [whole.adjusted(0, middle.height(), 0, 0)]
        if self._mats is Mats.RIGHT:
            middle = whole.adjusted(0, 0, -mats.width(), 0)
            return middle, [whole.adjusted(middle.width(), 0, 0, 0)]
        middle = whole.adjusted(mats.width() / 2, 0, -mats.width() / 2, 0)
        return middle, [whole.adjusted(0, 0, -middle.right(), 0), whole.adjusted(middle.right(), 0, 0, 0)]

    def _mat_places(self, areas: list[QRectF]) -> list[QRectF]:
        """Seats go clockwise, or else down their column."""
        first, others = math.ceil(self._players / 2), self._players // 2
        if self._mats is Mats.RIGHT:
            places = grid(areas[0], 1, self._players)
        elif self._mats is Mats.BOTH_SIDES:
            places = [*reversed(grid(areas[0], 1, first)), *grid(areas[1], 1, others)]
        else:
            upper, *lower = grid(areas[0], 1, self._down)
            places = grid(upper, 2, 1) + (grid(lower[0], self._players - 2, 1)[::-1] if lower else [])
        size = self.mat.place.size() * self.mat_scale
        return [around(place.center(), size.width(), size.height()) for place in places]


def regions_of(shelf: ShelfPlan, tray: TrayPlan, mats: Mapping[Seat, MatPlan], opening: bool) -> Regions:
    regions = {"board": shelf.grid, "row perches": shelf.row_perches, "column perches": shelf.column_perches}
    if opening:
        regions |= {f"{colour} bricks": tray.brick(colour) for colour in COLOURS}
    else:
        regions |= {"tray": tray.tray, "owl": tray.owl, "bat": tray.bat}
    for seat, mat in mats.items():
        regions |= {f"mat {seat}": mat.place, f"scroll {seat}": mat.scroll, f"bat {seat}": mat.bat}
        regions |= {f"{colour} {seat}": mat.slot(colour) for colour in COLOURS}
    return regions
