"""What a cup adds to the table: each player's goals and flicks, and the standings that cover it all."""

from collections.abc import Iterator
from functools import reduce

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from boardgames_gui.core.frame import Frame
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.rules.state import State
from boardgames_gui.games.flick_maze.rules.view import View
from boardgames_gui.games.flick_maze.scene.board import FlickScene
from boardgames_gui.games.flick_maze.scene.standings import Standings
from boardgames_gui.games.flick_maze.scene.towers import Z
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import Item, around, pen
from boardgames_gui.stage.layout import grid
from boardgames_gui.stage.motion import Script
from boardgames_gui.stage.spots import GLOW_Z, Spot

_IN_ONE_ROW = 6


class Flicks(Item):
    """A star for each goal, a speck for each miss, and a disc for each flick that is left."""

    def __init__(self, most: int) -> None:
        super().__init__(1, 1)
        self.most, self.goals, self.taken = most, 0, 0

    def count(self, goals: int, taken: int) -> None:
        if (goals, taken) != (self.goals, self.taken):
            self.goals, self.taken = goals, taken
            self.update()

    def draw(self, painter: QPainter) -> None:
        rows = 1 if self.most <= _IN_ONE_ROW else 2
        for number, cell in enumerate(grid(self.box, -(-self.most // rows), rows)[: self.most]):
            side, is_left = min(cell.width(), cell.height()), number >= self.taken
            if number < self.goals:
                art.paint(painter, "common/star", around(cell.center(), side * 1.1))
            else:
                painter.setPen(pen(theme.OUTLINE, side * 0.08))
                painter.setBrush(QColor(theme.PARCHMENT) if is_left else theme.tint(theme.MUTED, 130))
                painter.drawEllipse(around(cell.center(), side * (0.75 if is_left else 0.36)))


class CupScene(FlickScene):
    """Outside a cup it changes nothing."""

    def build(self, frame: Frame[View]) -> None:
        super().build(frame)
        state = frame.view.state
        self.standings: Standings | None = None
        self.flicks: list[Flicks] = []
        for panel in self.panels if state.cup and not state.variant.real_time else ():
            self.flicks.append(self.add(Flicks(state.variant.rounds), z=panel.cups[0].zValue()))
            self.flicks[-1].cover(
                reduce(QRectF.united, (trophy.place for trophy in panel.cups)).adjusted(0, -3, 0, 3)
            )
            for trophy in panel.cups:  # which count rounds, where this has none
                trophy.hide()

    def reconcile(self, frame: Frame[View]) -> None:
        state = frame.view.state
        wanted = (state.cup, tuple(frame.chairs)) if state.at_standings else None
        if wanted != (self.standings and self.standings.shows):
            if self.standings:
                self.player("standings").drop()
                self.standings.discard()
            self.standings = Standings(self, state, frame.chairs) if wanted else None
            self.set_glow_height(Z + 9 if wanted else GLOW_Z)
        for seat, flicks in enumerate(self.flicks):
            flicks.count(state.players[seat].wins, flicks_taken(state, seat))
        super().reconcile(frame)

    def animate(self, event: moves.Event, frame: Frame[View]) -> Script:
        if not self.standings:
            yield from super().animate(event, frame)
        elif isinstance(event, moves.TrackEnded):
            self.flourish("standings", self.standings.play())

    def _lane_spots(self) -> Iterator[Spot]:
        if self.standings:
            yield from self.standings.ready.show_control(self.controller.seat, self.controller.ready())
        else:
            yield from super()._lane_spots()


def flicks_taken(state: State, seat: int) -> int:
    is_to_come = seat in state.to_flick and state.disc_in_hand(seat) is not None
    return max(0, state.round - is_to_come)
