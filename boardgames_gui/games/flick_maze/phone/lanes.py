"""Choosing a lane: the track with everyone's face on theirs, a button for each lane, and Ready."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.sentences import Message, separated
from boardgames_gui.games.flick_maze.controller import FlickController
from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.games.flick_maze.keys import STEPS, Command
from boardgames_gui.games.flick_maze.phone.layout import BUTTON, ChoiceLayout
from boardgames_gui.games.flick_maze.phone.page import BUTTONS, Board, paint_map
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.rules.view import View
from boardgames_gui.games.flick_maze.words import DIFFICULTY_NAMES
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Caption, Plate, Sprite, around
from boardgames_gui.stage.layout import grid
from boardgames_gui.stage.motion import Script, grow
from boardgames_gui.stage.pad import Pad
from boardgames_gui.stage.ready_button import ReadyButton
from boardgames_gui.stage.spots import Spot

_MOST_LISTED = 4  # with more, arrows step through them
_FACE = 44


class LanesPage:
    def __init__(self, scene: Board, controller: FlickController, layout: ChoiceLayout) -> None:
        self._scene, self._controller, self._layout = scene, controller, layout
        subject, tr = layout.subject, scene.props.tr
        title = Caption(layout.heading.width(), 30, theme.GOLD, text=tr(subject.track.label))
        scene.add(title, layout.heading.center())
        plan = subject.track.plan
        self._starts = [layout.map_fit.at(plan.pieces[lane.launch].middle) for lane in plan.lanes]
        self._rows = grid(layout.list, 1, len(plan.lanes), 6) if len(plan.lanes) <= _MOST_LISTED else []
        self._plates = [self._add_row(lane, row) for lane, row in enumerate(self._rows)]
        self.faces = [scene.add(Sprite(chair.picture, _FACE), z=20) for chair in subject.chairs]
        self._listed = [
            scene.add(Sprite(chair.picture, _FACE), z=20) for chair in subject.chairs if self._rows
        ]
        self._ready = ReadyButton(scene, layout.foot.center() - QPointF(BUTTON / 2 + 8, 0), 20, BUTTON + 4)
        self.tick = scene.add(Sprite("common/tick", BUTTON), self._ready.pos(), 20)
        self._pad = Pad(scene, BUTTONS)

    def paint(self, painter: QPainter) -> None:
        paint_map(painter, self._layout)

    def show(self, frame: Frame[View]) -> list[Spot]:
        scene, controller, seat = self._scene, self._controller, self._layout.subject.seat
        lanes = [player.lane for player in frame.view.state.players]
        colour = theme.SEAT_COLOURS[frame.chairs[seat].colour]
        for lane, plate in enumerate(self._plates):
            plate.colour(*((theme.RAISED, colour) if lane == lanes[seat] else (theme.PANEL, None)))
        for other, lane in enumerate(lanes):
            before, sharing = lanes[:other].count(lane), lanes.count(lane)
            self.faces[other].setPos(self._starts[lane] + QPointF(26 * (before - (sharing - 1) / 2), 0))
            if self._rows:
                row = self._rows[lane]
                self._listed[other].setPos(row.right() - 34 - 30 * before, row.center().y())
        self.tick.setVisible(controller.ready() is None)
        spots = self._ready.show_control(seat, controller.ready()) + self._buttons()
        for control, row in zip(controller.lanes(), self._rows, strict=False):
            spots.append(scene.spot_for(seat, control, row, glows=False))
        for control, start in zip(controller.lanes(), self._starts if self._rows else (), strict=False):
            spots.append(scene.spot_for(seat, control, around(start, 64), glows=False))
        return spots

    def animate(self, event: moves.Event) -> Script:
        if isinstance(event, moves.LanePicked) and event.seat == self._layout.subject.seat:
            self._scene.sound("tap")
            self.faces[event.seat].setScale(1.6)
            yield grow(self.faces[event.seat], 1)

    def _buttons(self) -> list[Spot]:
        layout, seat = self._layout, self._layout.subject.seat
        places = {Command.AID: self._ready.pos() + QPointF(self._ready.box.width() / 2 + BUTTON / 2 + 18, 0)}
        if not self._rows:
            places |= {
                command: layout.list.center() + QPointF(70 * step, 0) for command, step in STEPS.items()
            }
        buttons = {button.id: button for button in self._controller.buttons(seat)}
        placed = [
            (buttons[command], around(at, BUTTON)) for command, at in places.items() if command in buttons
        ]
        return self._pad.show(seat, placed)

    def _add_row(self, lane: int, row: QRectF) -> Plate:
        """It is named as on the big screen, and its number is on the map too."""
        scene, tr, y = self._scene, self._scene.props.tr, row.center().y()
        plate = scene.add(Plate(theme.PANEL, radius=18), z=2)
        plate.cover(row)
        words: Message = separated(": ", (lane + 1,))
        if difficulty := self._controller.difficulties.get(lane):
            words = separated(": ", (lane + 1, DIFFICULTY_NAMES[difficulty]))
            scene.add(Sprite(picture(difficulty), 52), QPointF(row.left() + 40, y), 3)
        scene.add(Caption(170, 28, text=tr(words)), QPointF(row.left() + 155, y), 3)
        number = Caption(36, 20, theme.OUTLINE, theme.PARCHMENT, str(lane + 1))
        scene.add(number, self._starts[lane] + QPointF(0, 28), 21)
        return plate
