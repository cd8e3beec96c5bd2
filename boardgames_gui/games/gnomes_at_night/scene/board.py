"""One side's view of the Gnomes at Night board."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from boardgames_gui.core.controls import Changed
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.identity import switching
from boardgames_gui.core.presses import Press
from boardgames_gui.core.router import Hold
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.gnomes_at_night import hearing
from boardgames_gui.games.gnomes_at_night.buttons import GnomeControl
from boardgames_gui.games.gnomes_at_night.controller import GnomeController, fold_of
from boardgames_gui.games.gnomes_at_night.keys import Command
from boardgames_gui.games.gnomes_at_night.rules import moves
from boardgames_gui.games.gnomes_at_night.rules.moves import Action, Event
from boardgames_gui.games.gnomes_at_night.rules.pieces import Treasure
from boardgames_gui.games.gnomes_at_night.rules.view import View
from boardgames_gui.games.gnomes_at_night.scene.button_pad import ButtonPad
from boardgames_gui.games.gnomes_at_night.scene.chart import CHART
from boardgames_gui.games.gnomes_at_night.scene.face import FacePicture
from boardgames_gui.games.gnomes_at_night.scene.gnome import Gnome
from boardgames_gui.games.gnomes_at_night.scene.interlude import Interlude
from boardgames_gui.games.gnomes_at_night.scene.layout import GnomeLayout, arrange
from boardgames_gui.games.gnomes_at_night.scene.marks import Marks
from boardgames_gui.games.gnomes_at_night.scene.talk import Talk
from boardgames_gui.games.gnomes_at_night.scene.tally import Tally
from boardgames_gui.games.gnomes_at_night.scene.television import Television, arrange_television
from boardgames_gui.games.gnomes_at_night.scene.treasures import Treasures
from boardgames_gui.games.gnomes_at_night.steering import Bump
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import Caption, Glow
from boardgames_gui.stage.layout import Regions
from boardgames_gui.stage.motion import Script
from boardgames_gui.stage.narrator import Cue
from boardgames_gui.stage.spots import Spot

_SOUNDS: dict[type[Event], str] = {
    moves.Walked: "step",
    moves.Signalled: "chat",
    moves.Fell: "steal",
    moves.Found: "gain",
    moves.RoundBegan: "turn",
}
_WALKING_KEYS = (Command.NORTH, Command.WEST, Command.SOUTH, Command.EAST)  # so that they read W A S D


class GnomeScene(BoardScene[View, Event]):
    backdrop = "gnomes_at_night/castle"
    real_time = multi_touch = True
    controller: GnomeController
    layout: GnomeLayout
    television: Television | None = None  # in place of everything but the tally
    _is_asked_by_a_bot = False

    def arrange(self, room: QSizeF, frame: Frame[View]) -> GnomeLayout:
        if _is_a_television(frame):
            return arrange_television(room, frame.view.variant.has_sand)
        return replace(arrange(room, _has_sand(frame.view)), is_over=frame.view.phase == "over")

    def arranged_by(self, frame: Frame[View]) -> object:
        return frame.view.phase == "over", _is_a_television(frame)

    def chart(self, frame: Frame[View]) -> Regions:
        return CHART

    def build(self, frame: Frame[View]) -> None:
        layout = self.layout
        self.invalidate(self.seen, QGraphicsScene.SceneLayer.BackgroundLayer)
        self.tally = Tally(self, layout, frame.view.variant.cards)
        self.television = Television(self, layout, self.tally) if layout.is_a_television else None
        if self.television:
            return
        self.face = FacePicture(layout)  # part of the background, of which the view keeps a picture anyway
        self.treasures = Treasures(self, layout)
        self.gnome = Gnome(self, layout)
        self.marks = Marks(self, layout)
        self.talk = Talk(self, layout)
        self._buttons = ButtonPad(self, layout)
        self._cursor_ring = self.add(Glow(strong=True), z=33)
        self._help = self.add(Caption(layout.maze.width(), 22, theme.PARCHMENT, theme.PANEL), z=35)
        self._help.setPos(layout.maze.center().x(), layout.maze.bottom() + 5)
        self.interlude = Interlude(self, layout)
        self._cell_spots: dict[tuple[Seat | None, int, bool], list[Spot]] = {}

    @property
    def view(self) -> View:
        assert self.frame
        return self.frame.view

    # Drawing.

    def reconcile(self, frame: Frame[View]) -> None:
        if self.television:
            self.television.show(frame)
            self.offer([])
        else:
            self._show_own_side(frame)
        self.keep_time(250 if frame.view.sand_ends_ms is not None else None)

    def _show_own_side(self, frame: Frame[View]) -> None:
        view, cursor = frame.view, self.controller.cursor
        self.interlude.tableau.show_the_round_again()
        if self.face.show_view(view):
            self.invalidate(self.seen, QGraphicsScene.SceneLayer.BackgroundLayer)
        self.gnome.show(frame, self.controller.is_guided)
        self.tally.show(frame)
        self.marks.show(frame, self.controller.fireflies(), self.controller.star())
        self.treasures.show(view, self.marks.cells, self.controller.is_guided)
        self.talk.show(frame)
        self._drop_a_stale_request(frame)
        self._cursor_ring.setVisible(cursor is not None)
        if cursor is not None:
            self._cursor_ring.surround(self.layout.cell(cursor, view.size, 0.9))
        self._help.say(self.props.tr(self.help_for(frame)))
        signals = self._buttons.show(frame, list(self.controller.signals(frame.seat)))
        between = self.interlude.show(frame, self.controller.interval)
        self.offer([*between, *signals, *self.spots_in_the_maze(frame)], quiet=view.phase != "ready")

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        if self.television:
            return self.television.paint_behind(painter)
        if self.frame and self.interlude.tableau.scenery:
            return self.interlude.tableau.paint_behind(painter)
        super().drawBackground(painter, rect)
        if self.frame:
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.face.pos())
            self.face.draw(painter)
            painter.restore()

    def show_time(self, game_ms: int) -> None:
        assert self.frame
        running = self.frame.running and self.view.sand_ends_ms is not None
        self.warn_of_time(self.tally.show_sand(self.view, game_ms, running), self.tally.sand, running)

    def animate(self, event: Event, frame: Frame[View]) -> Script:
        view = frame.view
        if sound := self.sound_of(event):
            self.sound(sound)
        if isinstance(event, moves.CardTurned | moves.RoundEnded):
            self.described.emit("")  # a hint or a refusal was about the last card
        if isinstance(event, moves.Walked) and self.controller.news(event, frame):
            self.props.narrator.withdraw(Cue.LESSON)  # she has had the pull that it tells her to ask for
        if isinstance(event, moves.RoundEnded) and not self.television:
            self.sound("win" if view.phase == "over" else "turn")
            self.interlude.tableau.enter()
        if isinstance(event, moves.Found) and view.phase == "play":
            yield from self.show_find(event.treasure)

    def sound_of(self, event: Event) -> str | None:
        return _SOUNDS.get(type(event))

    def show_find(self, treasure: Treasure) -> Script:
        if self.television:
            return self.television.cheer(treasure)
        return self.tally.shelf.collect(treasure, self.layout.cell(self.view.at, self.view.size).center())

    def show_change(self, change: Changed) -> None:
        if isinstance(change.what, Bump):
            return self.gnome.bump(change.what.direction)
        if change.what is GnomeControl.FOLD and self.frame and self.frame.chair:
            folded, fold = self.props.choices.folded, fold_of(self.frame.chair)
            self.props.settings.change(folded=switching(folded, fold, on=fold not in folded))
            self.chose.emit()
        return super().show_change(change)

    def hint(self, seat: Seat, action: Action) -> None:
        if (cell := self.controller.cell_for(action)) is None:
            super().hint(seat, action)
        else:
            self.point_hand(self.layout.cell(cell, self.view.size).center(), start=self.gnome.body.pos())

    def _drop_a_stale_request(self, frame: Frame[View]) -> None:
        """The narrator says which way a bot wants to be pulled, and after the step that would mislead."""
        view = frame.view
        was_asked = self._is_asked_by_a_bot
        self._is_asked_by_a_bot = bool(self.controller.answer()) and frame.chairs[hearing.partner(view)].bot
        if was_asked and not self._is_asked_by_a_bot:
            self.props.narrator.withdraw(Cue.NEWS)

    def help_for(self, frame: Frame[View]) -> Message | None:
        view, seat = frame.view, frame.seat
        if self.controller.cursor is not None:
            point = self.key_name(seat, Command.POINT_OR_READY)
            return Message("{keys} aim, {key} points", keys=self._walking_keys(seat), key=point)
        if view.may_move and not view.found:
            if self.props.on_a_phone:
                return Message("Press where to go, or drag your gnome")
            return Message("Walk with {keys}, or press where to go", keys=self._walking_keys(seat))
        return None

    def _walking_keys(self, seat: Seat | None) -> str:
        return " ".join(self.key_name(seat, command) for command in _WALKING_KEYS)

    # Places for the controls.

    def spots_in_the_maze(self, frame: Frame[View]) -> list[Spot]:
        view, seat = frame.view, frame.seat
        if view.phase == "ready":
            self._spots_on_cells(seat, enabled=True)  # ahead of the frame that starts the round
        if not (gnome := self.controller.gnome(seat)):
            return []
        place = self.layout.cell(view.at, view.size)
        on_the_gnome = self.spot_for(seat, gnome, place, glows=False, piece=self.gnome.body)
        cells = list(self._spots_on_cells(seat, gnome.enabled))
        if not (answer := self.controller.answer()):
            return [on_the_gnome, *cells]
        if (cell := self.marks.step_cell) is not None:
            cells[cell] = replace(cells[cell], glows=True, about=answer.about, piece=self.marks.step)
        return [on_the_gnome, *cells, self.spot_for(seat, answer, self.talk.request_place, faint=True)]

    def _spots_on_cells(self, seat: Seat | None, enabled: bool) -> list[Spot]:
        """Kept, since every step redraws the scene."""
        size = self.view.size
        if (seat, size, enabled) not in self._cell_spots:
            self._cell_spots[seat, size, enabled] = [
                self.spot_for(seat, control, self.layout.cell(cell, size), glows=False)
                for cell, control in enumerate(self.controller.cells(enabled))
            ]
        return self._cell_spots[seat, size, enabled]

    def _counts(self, press: Press) -> bool:
        """Hands that are still tapping as a round ends must rest for a moment, however long they go on."""
        counts = super()._counts(press)
        if not counts and self.view.phase != "play":
            self.occasion_began_ms = max(self.occasion_began_ms, press.began_ms)
        return counts

    def within_reach(self, at: QPointF) -> Iterator[Hold]:
        if (spot := self.spot_at(at)) and spot.id is GnomeControl.GNOME:
            yield Hold(spot.seat, spot.id)

    def on_board(self, hold: Hold, at: QPointF) -> tuple[complex, float]:
        maze = self.layout.maze
        zoom = maze.width() / self.view.size
        return complex(at.x() - maze.left(), at.y() - maze.top()) / zoom, zoom


def _is_a_television(frame: Frame[View]) -> bool:
    """A replay keeps the floor, for it follows the gnomes over it."""
    return frame.live and frame.seat is None and frame.view.phase == "play"


def _has_sand(view: View) -> bool:
    return view.variant.has_sand and view.phase != "over"
