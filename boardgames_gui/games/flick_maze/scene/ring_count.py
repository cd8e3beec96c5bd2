"""In two-goal, a tab on each seat's panel: two rings that fill with discs, and "1 of 2 in"."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.flick_maze import prompts
from boardgames_gui.games.flick_maze.drawing import RED, picture
from boardgames_gui.games.flick_maze.looks import disc_of
from boardgames_gui.games.flick_maze.rules.state import State
from boardgames_gui.games.flick_maze.scene.tabletop import ABOVE_THE_TABLE
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Caption, Item, Plate, Sprite, around, pen
from boardgames_gui.stage.spots import SpotScene

_WIDE = 5.3  # times its height


def seats_in_the_ring(state: State, game_ms: int) -> list[Seat]:
    """Once for each disc."""
    ms = state.disc_ms(game_ms)
    return [disc.seat for disc in state.discs if state.has_scored(disc, ms)]


class _Ring(Item):
    def draw(self, painter: QPainter) -> None:
        radius = self.box.width() / 2 - 1
        painter.setPen(pen(theme.OUTLINE, 1.5))
        for colour, share in ((RED, 1), (theme.PARCHMENT, 0.74)):
            painter.setBrush(QColor(colour))
            painter.drawEllipse(QPointF(), radius * share, radius * share)


class RingCount:
    def __init__(self, scene: SpotScene, place: QRectF) -> None:
        self._tr, high, z = scene.props.tr, place.height(), ABOVE_THE_TABLE + 1
        place = around(place.center(), min(place.width(), _WIDE * high), high)
        self._plate = scene.add(Plate(theme.PANEL, radius=14), z=z)
        self._plate.cover(place.adjusted(0, 0, 0, 5))
        middles = [QPointF(place.left() + high * (0.6 + 0.86 * n), place.center().y() + 2.5) for n in (0, 1)]
        for middle in middles:
            scene.add(_Ring(0.84 * high, 0.84 * high), middle, z + 1)
        self.discs = [scene.add(Sprite(picture("disc-blue"), 0.76 * high), at, z + 2) for at in middles]
        room = place.adjusted(1.95 * high, 5, -6, 0)
        self.words = scene.add(Caption(room.width(), round(0.62 * high)), room.center(), z + 1)
        self._shown: object = None

    def show(self, chair: Chair, count: int) -> None:
        if (chair, count) == self._shown:
            return
        self._shown = chair, count
        self._plate.colour(theme.GOLD if count else theme.PANEL, theme.SEAT_COLOURS[chair.colour], 3)
        self.words.tint(theme.OUTLINE if count else theme.PARCHMENT)
        self.words.say(self._tr(prompts.discs_in(count)))
        for number, disc in enumerate(self.discs):
            disc.show_picture(disc_of(chair))
            disc.setVisible(number < count)
