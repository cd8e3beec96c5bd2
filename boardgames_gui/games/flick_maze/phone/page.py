"""What a phone shows for one part of a match."""

from typing import Protocol

from PySide6.QtGui import QColor, QPainter

from boardgames_gui.core.frame import Frame
from boardgames_gui.games.flick_maze.drawing import paint_pieces
from boardgames_gui.games.flick_maze.phone.layout import BUTTON, PhoneLayout
from boardgames_gui.games.flick_maze.rules.moves import Event
from boardgames_gui.games.flick_maze.rules.view import View
from boardgames_gui.games.flick_maze.themes import LOOKS
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import pen
from boardgames_gui.stage.motion import Script
from boardgames_gui.stage.pad import Ground, PadLook
from boardgames_gui.stage.spots import Spot

Board = BoardScene[View, Event]

BUTTONS = PadLook(BUTTON - 14, ground=Ground(theme.RAISED, 18))


class Page(Protocol):
    def paint(self, painter: QPainter) -> None:
        """Whatever stands still, into the background."""

    def show(self, frame: Frame[View]) -> list[Spot]: ...

    def animate(self, event: Event) -> Script: ...


def paint_map(painter: QPainter, layout: PhoneLayout) -> None:
    track = layout.subject.track
    painter.setPen(pen(theme.OUTLINE, 4))
    painter.setBrush(QColor(LOOKS[track.theme].mat))
    painter.drawRoundedRect(layout.map, 18, 18)
    paint_pieces(painter, track.pieces, layout.map_fit, table=track.theme)
