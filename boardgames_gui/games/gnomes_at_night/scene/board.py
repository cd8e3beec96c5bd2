"""One side's view of the Gnomes at Night board."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.router import Hold
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.gnomes_at_night import prompts
from boardgames_gui.games.gnomes_at_night.buttons import GnomeControl
from boardgames_gui.games.gnomes_at_night.controller import GnomeController
from boardgames_gui.games.gnomes_at_night.keys import Command
from boardgames_gui.games.gnomes_at_night.pictures import gnome_of
from boardgames_gui.games.gnomes_at_night.rules import moves
from boardgames_gui.games.gnomes_at_night.rules.moves import Action, Event
from boardgames_gui.games.gnomes_at_night.rules.pieces import FRONT
from boardgames_gui.games.gnomes_at_night.rules.view import View
from boardgames_gui.games.gnomes_at_night.scene.button_pad import ButtonPad
from boardgames_gui.games.gnomes_at_night.scene.face import (
    BEST,
    OTHER_WALLS,
    TAKEN,
    FacePicture,
    RoutePicture,
)
from boardgames_gui.games.gnomes_at_night.scene.finale import before_the_queen
from boardgames_gui.games.gnomes_at_night.scene.gnome import Gnome
from boardgames_gui.games.gnomes_at_night.scene.layout import NARROW, WIDE
from boardgames_gui.games.gnomes_at_night.scene.tally import Tally
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import Caption, Glow, Sprite
from boardgames_gui.stage.layout import Layout as BaseLayout
from boardgames_gui.stage.motion import Script
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.ready_button import ReadyButton
from boardgames_gui.stage.spots import Spot

_LEGEND = (
    (Message("Line: your route"), TAKEN),
    (Message("Dots: the best"), BEST),
    (Message("Other side’s walls"), OTHER_WALLS),
)
_SOUNDS: dict[type[Event], str] = {
    moves.Walked: "step",
    moves.Signalled: "chat",
    moves.Fell: "steal",
    moves.Found: "gain",
    moves.RoundBegan: "turn",
    moves.RoundEnded: "turn",
    moves.Judged: "win",
}
_WALKING_KEYS = (Command.NORTH, Command.WEST, Command.SOUTH, Command.EAST)  # so that they read W A S D


class GnomeScene(BoardScene[View, Event]):
    backdrop = "gnomes_at_night/castle"
    real_time = multi_touch = True
    controller: GnomeController

    def __init__(self, props: Props, controller: GnomeController) -> None:
        super().__init__(props, controller)
        self.places = WIDE if props.only_cluster is None else NARROW

    def arrange(self, room: QSizeF, frame: Frame[View]) -> BaseLayout:
        return BaseLayout(
            QSizeF(self.places.width, self.places.height),
            {"board": QRectF(0, 0, self.places.width, self.places.height)},
        )

    def build(self, frame: Frame[View]) -> None:
        props, layout = self.props, self.places
        self.face = self.add(FacePicture(layout), z=1)
        self.route = self.add(RoutePicture(layout), z=3)
        self.gnome = Gnome(self, layout)
        self.tally = Tally(self, layout)
        self._buttons = ButtonPad(self, layout)
        self._cursor_ring = self.add(Glow(strong=True), z=33)
        self._help = self.add(Caption(layout.maze.width(), 27, theme.PARCHMENT, theme.PANEL), z=35)
        self._help.setPos(layout.maze.center().x(), layout.maze.bottom() + 18)
        self._greeter = self.add(Sprite(gnome_of(FRONT), 300), layout.maze.center() + QPointF(24, -50), 5)
        self._ready = ReadyButton(self, layout.maze.center() + QPointF(0, 180), 16, height=96)
        self._legend = [
            self.add(Caption(230, 24, theme.OUTLINE, colour, props.tr(words)), place, 21)
            for place, (words, colour) in zip(layout.legend, _LEGEND, strict=True)
        ]
        self._cell_spots: dict[tuple[Seat | None, int, bool], list[Spot]] = {}

    @property
    def view(self) -> View:
        assert self.frame
        return self.frame.view

    # Drawing.

    def reconcile(self, frame: Frame[View]) -> None:
        view, cursor = frame.view, self.controller.cursor
        self.face.show_view(view)
        self.route.show_legs(view.legs, self.controller.chosen_leg, view.size, len(view.found))
        self.gnome.show(frame)
        self.tally.show(frame)
        self._greeter.setVisible(view.phase == "ready" and not view.legs)
        self._greeter.show_picture(gnome_of(view.header.side))
        for item in self._legend:
            item.setVisible(view.phase == "over")
        self._cursor_ring.setVisible(cursor is not None)
        if cursor is not None:
            self._cursor_ring.surround(self.places.cell(cursor, view.size, 0.9))
        self._help.say(self.props.tr(self._help_for(frame)))
        self.offer([*self._show_buttons(frame), *self._spots_in_the_maze(frame)], quiet=view.phase != "ready")
        self.keep_time(250 if view.sand_ends_ms is not None else None)

    def show_time(self, game_ms: int) -> None:
        assert self.frame
        running = self.frame.running and self.view.sand_ends_ms is not None
        self.warn_of_time(self.tally.show_sand(self.view, game_ms, running), self.tally.sand, running)

    def animate(self, event: Event, frame: Frame[View]) -> Script:
        view = frame.view
        if sound := _SOUNDS.get(type(event)):
            self.sound(sound)
        if isinstance(event, moves.Judged) and not view.variant.practice:
            yield from before_the_queen(self, self.places.maze, event.total)
        if isinstance(event, moves.Found):
            yield from self.tally.collect(event.treasure, self.places.cell(view.at, view.size).center())

    def hint(self, seat: Seat, action: Action) -> None:
        if (cell := self.controller.cell_for(action)) is None:
            super().hint(seat, action)
        else:
            self.point_hand(self.places.cell(cell, self.view.size).center(), start=self.gnome.body.pos())

    def _help_for(self, frame: Frame[View]) -> Message | None:
        view, seat = frame.view, frame.seat
        if self.controller.cursor is not None:
            point = self.key_name(seat, Command.POINT_OR_READY)
            return Message("{keys} aim, {key} points", keys=self._walking_keys(seat), key=point)
        if view.phase == "ready":
            return prompts.this_side(frame)
        if view.may_move and not view.found:
            return Message("Walk with {keys}, or drag", keys=self._walking_keys(seat))
        return None

    def _walking_keys(self, seat: Seat | None) -> str:
        return " ".join(self.key_name(seat, command) for command in _WALKING_KEYS)

    # Places for the controls.

    def _show_buttons(self, frame: Frame[View]) -> list[Spot]:
        """Between rounds only one Ready glows, so that the hand can show it to a player who waits."""
        big_ready = self._ready.show_control(frame.seat, self.controller.big_ready())
        beside = self.controller.beside_the_maze(frame.seat)
        return big_ready + self._buttons.show(frame, beside, ready_glows=not big_ready)

    def _spots_in_the_maze(self, frame: Frame[View]) -> list[Spot]:
        view, seat = frame.view, frame.seat
        if view.phase == "ready":
            self._spots_on_cells(seat, enabled=True)  # ahead of the frame that starts the round
        if not (gnome := self.controller.gnome(seat)):
            return []
        place = self.places.cell(view.at, view.size)
        on_the_gnome = self.spot_for(seat, gnome, place, glows=False, piece=self.gnome.body)
        return [on_the_gnome, *self._spots_on_cells(seat, gnome.enabled)]

    def _spots_on_cells(self, seat: Seat | None, enabled: bool) -> list[Spot]:
        """Kept, since every step redraws the scene."""
        size = self.view.size
        if (seat, size, enabled) not in self._cell_spots:
            self._cell_spots[seat, size, enabled] = [
                self.spot_for(seat, control, self.places.cell(cell, size), glows=False)
                for cell, control in enumerate(self.controller.cells(enabled))
            ]
        return self._cell_spots[seat, size, enabled]

    def within_reach(self, at: QPointF) -> Iterator[Hold]:
        if (spot := self.spot_at(at)) and spot.id is GnomeControl.GNOME:
            yield Hold(spot.seat, spot.id)

    def on_board(self, hold: Hold, at: QPointF) -> tuple[complex, float]:
        maze = self.places.maze
        zoom = maze.width() / self.view.size
        return complex(at.x() - maze.left(), at.y() - maze.top()) / zoom, zoom
