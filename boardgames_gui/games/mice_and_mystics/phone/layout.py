"""Where things go on a phone. The room is at the origin, as on the board, and as wide as its picture."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_gui.games.mice_and_mystics.scene import floor
from boardgames_gui.games.mice_and_mystics.scene.viewpoint import Viewpoint
from boardgames_gui.stage.layout import Layout

# These are in the page's pixels. A tablet is laid out as a large phone, and magnified.
FINGER = 44
_UPRIGHT, _SIDEWAYS = QSizeF(360, 560), QSizeF(530, 330)  # the least that there is room in
_LARGE = 1.25  # times those
_PANEL, _BAR, _SIDE = 46, 46, 177

_SHALLOWEST, _WALL = 111, 90  # in the picture: a stone of the back row, and the wall that can be spared
_TAG_PIXELS = 25  # of a stone's number, on the board


@dataclass(frozen=True)
class PhoneLayout(Layout):
    pixel: float  # in scene units
    finger: float  # likewise
    seen: Viewpoint
    mouse: QRectF
    desk: QRectF  # for the twins and the hand, or the dice
    bar: QRectF  # of buttons

    @property
    def whole(self) -> QRectF:
        return QRectF(QPointF(), self.size)

    @property
    def is_upright(self) -> bool:
        return self.desk.left() == 0


def arrange(screen: QSizeF) -> PhoneLayout:
    is_upright = screen.height() > screen.width()
    least = _UPRIGHT if is_upright else _SIDEWAYS
    times = min(screen.width() / least.width(), screen.height() / least.height())
    magnified = min(times, max(1, times / _LARGE))
    width, height = screen.width() / magnified, screen.height() / magnified
    bar = _BAR + min(14, (height - least.height()) / 4)
    if is_upright:
        across, most_down = width, height - bar - _PANEL - 3 * FINGER
    else:
        most_down = height - bar
        across = min(width - max(_SIDE, width / 3), most_down * 1.68)
    pixel = floor.SIZE.width() / across
    finger = FINGER * pixel / max(1, magnified)
    seen = _viewpoint(finger, most_down * pixel, max(1, 12.5 * pixel / _TAG_PIXELS))
    size, room, panel = QSizeF(width, height) * pixel, seen.room, (_PANEL + bar - _BAR) * pixel
    buttons = QRectF(0, size.height() - bar * pixel, room.width(), bar * pixel)
    if is_upright:
        side = QRectF(room.bottomLeft(), buttons.topRight())
    else:
        side = QRectF(room.right(), 0, size.width() - room.right(), size.height())
        buttons.setTop(max(room.bottom(), size.height() - 1.6 * bar * pixel))
    mouse, desk = QRectF(side.topLeft(), QSizeF(side.width(), panel)), side.adjusted(0, panel, 0, 0)
    regions = {
        "board": room,
        "floor": seen.from_the_picture.mapRect(floor.BOUNDS),
        "party": mouse,
        "cards": desk,
        "buttons": buttons,
    }
    return PhoneLayout(size, regions, pixel, finger, seen, mouse, desk, buttons)


def _viewpoint(finger: float, most_down: float, lettering: float) -> Viewpoint:
    """Stretched no more than a finger needs. If it is stretched at all, the wall is cut short."""
    stretch = max(1, min(finger / _SHALLOWEST, most_down / (floor.SIZE.height() - _WALL)))
    cut = _WALL if stretch > 1 else max(0, floor.SIZE.height() - most_down)
    return Viewpoint(stretch, cut, lettering, headroom=0)
