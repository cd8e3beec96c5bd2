"""Where the player's own place, the shelf and the tray stand on a phone, in scene units."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_gui.core.rules import Seat
from boardgames_gui.games.magikus.phone.plans import OwnPlace, own_place
from boardgames_gui.games.magikus.rules.house import HouseRules
from boardgames_gui.games.magikus.rules.view import View
from boardgames_gui.games.magikus.scene.layout import MagikusLayout, regions_of
from boardgames_gui.games.magikus.scene.plans import TRAY_ROW, HearthPlan, ShelfPlan, TrayPlan
from boardgames_gui.stage.items import around
from boardgames_gui.stage.layout import fit, grid, shaped_like

# The smallest phones have two units to a pixel, and no phone has more.
FINGER = 88
_UPRIGHT, _SIDEWAYS = (720, 1120), (1060, 660)
_SHELF_HIGH, _SHELF_WIDE = 690, 660  # what each of those gives the shelf
_LARGEST_CELL, _TALLEST_TRAY = 200, 190
_AIR = 5


@dataclass(frozen=True)
class PhoneLayout(MagikusLayout):
    """Its only mat is the player's own."""

    seat: Seat
    own: OwnPlace
    cover: QRectF  # over the shelf, for the bricks and for what can be stolen
    rival: QRectF  # the face of whoever else has the die

    @property
    def hearth_and_nook(self) -> tuple[HearthPlan, QRectF]:
        return self.own.hearth, self.own.nook


def phone_layout(room: QSizeF, view: View, seat: Seat) -> PhoneLayout:
    is_upright = room.height() >= room.width()
    whole = QRectF(QPointF(), shaped_like(room, *(_UPRIGHT if is_upright else _SIDEWAYS)))
    own, for_the_shelf, for_the_tray = (_upright if is_upright else _sideways)(whole, view.is_opening)
    cover = _inner(for_the_shelf)
    shelf = _shelf(view.house, for_the_shelf)
    pile = grid(fit(QSizeF(1, 1), cover.adjusted(50, 50, -50, -50)), 2, 2, 44)
    tray = replace(TrayPlan.inside(for_the_tray), pile=tuple(pile))
    rival = around(
        tray.tray.bottomRight() - QPointF(0.1, 0.3) * tray.tray.height(), tray.tray.height() * 0.56
    )

    if view.house.together:
        regions = {**regions_of(shelf, tray, {}, False), "mat 1": own.nook, "scroll 0": own.hearth.scroll}
        regions["mat 0"] = own.hearth.cauldron
    else:
        regions = {f"mat {other}": rival for other in range(len(view.players))}
        regions |= regions_of(shelf, tray, {seat: own.mat}, view.is_opening)
    # The desk has a scroll of its own, so it takes the whole screen. The finale leaves the player's in sight.
    ending = for_the_shelf.united(for_the_tray) if is_upright else for_the_shelf
    middle = _inner(whole if view.is_opening else ending)
    return PhoneLayout(whole.size(), regions, shelf, tray, (own.mat,), middle, seat, own, cover, rival)


def _upright(whole: QRectF, is_opening: bool) -> tuple[OwnPlace, QRectF, QRectF]:
    """The recipe is at the top, and the die under the thumb."""
    width, height = whole.width(), whole.height()
    most = height - _SHELF_HIGH - TRAY_ROW.height()
    top = own_place(_inner(QRectF(0, 0, width, most))).mat.place.height() + 2 * _AIR
    low = min(_TALLEST_TRAY, TRAY_ROW.height() + (most - top) / 2)
    shelf = whole.adjusted(0, top, 0, 0 if is_opening else -low)
    return own_place(_inner(QRectF(0, 0, width, top))), shelf, QRectF(0, height - low, width, low - 4)


def _sideways(whole: QRectF, is_opening: bool) -> tuple[OwnPlace, QRectF, QRectF]:
    width, height = whole.width(), whole.height()
    side = whole.adjusted(max(_SHELF_WIDE, width / 2), 0, 0, 0)
    own = own_place(_inner(side.adjusted(0, 0, 0, 0 if is_opening else -TRAY_ROW.height())))
    tray = side.adjusted(0, height - TRAY_ROW.height(), 0, -4)
    return own, QRectF(0, 0, side.left(), height), tray


def _shelf(house: HouseRules, area: QRectF) -> ShelfPlan:
    """No cell is smaller than a finger. On a low screen, six rows push the shelf's feet out of sight."""
    side = min(_LARGEST_CELL, max(FINGER, ShelfPlan.side_for(house, area.size())))
    size = ShelfPlan.size_for(house, side)
    place = around(area.center(), size.width(), size.height())
    place.moveTop(max(place.top(), area.top()))
    return ShelfPlan.inside(house, place)


def _inner(area: QRectF) -> QRectF:
    return area.adjusted(_AIR, _AIR, -_AIR, -_AIR)
