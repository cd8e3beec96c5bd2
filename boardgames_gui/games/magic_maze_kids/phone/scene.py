"""A seat's phone: the pawns to choose from and its own tiles, for eyes that are on the big screen."""

from collections.abc import Hashable, Iterator, Mapping

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.controls import Changed, Control
from boardgames_gui.core.directions import DIRECTIONS, Direction
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.little import Tip
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import authored
from boardgames_gui.games.magic_maze_kids import buttons
from boardgames_gui.games.magic_maze_kids.buttons import Ask, MazeControl
from boardgames_gui.games.magic_maze_kids.controller import MazeController
from boardgames_gui.games.magic_maze_kids.keys import DIRECTION_OF, Command
from boardgames_gui.games.magic_maze_kids.making import TurnedDown
from boardgames_gui.games.magic_maze_kids.phone.button import Button, bounce
from boardgames_gui.games.magic_maze_kids.phone.company import Company
from boardgames_gui.games.magic_maze_kids.phone.ending import Ending
from boardgames_gui.games.magic_maze_kids.phone.layout import PhoneLayout, arrange
from boardgames_gui.games.magic_maze_kids.phone.tiles import Tiles
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.rules import moves
from boardgames_gui.games.magic_maze_kids.rules.moves import Action, Choose, Deal, Event, Move, Stare
from boardgames_gui.games.magic_maze_kids.rules.view import View
from boardgames_gui.games.magic_maze_kids.scene.planning import Planning
from boardgames_gui.games.magic_maze_kids.scene.things import Timer
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import Caption, Paragraph, Plate, around
from boardgames_gui.stage.motion import Script, grow, together, wiggle
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.ready_button import ReadyButton
from boardgames_gui.stage.spots import Spot

_SAND_EVERY_MS = 500
_RIGHT_TO_LEFT: tuple[Direction, ...] = ("east", "south", "north", "west")
_MOST_ASKS = 3  # a seat has at least one of the four tiles


class MazePhoneScene(BoardScene[View, Event]):
    real_time = multi_touch = True
    controller: MazeController
    layout: PhoneLayout

    def __init__(self, props: Props, controller: MazeController) -> None:
        super().__init__(props, controller)
        self._planning = Planning(self, controller.next_step)
        self._lit: Move | None = None

    def arrange(self, room: QSizeF, frame: Frame[View]) -> PhoneLayout:
        return arrange(room, frame.seat, frame.chairs)

    def arranged_by(self, frame: Frame[View]) -> object:
        return frame.seat, frame.chairs

    def build(self, frame: Frame[View]) -> None:
        layout, position, seat = self.layout, frame.view.position, frame.seat or 0
        colour, figures, row = (
            theme.SEAT_COLOURS[frame.chairs[seat].colour],
            position.forest.pawns,
            layout.row,
        )
        self.company = Company(self, layout, frame, seat)
        self.tiles = Tiles(self, layout, colour)
        places = layout.pawn_places(len(figures))
        self.pawns = [
            Button(self, place, picture(figure.kind)) for figure, place in zip(figures, places, strict=True)
        ]
        self.chosen = self.add(Plate(colour, theme.PARCHMENT, 20, 7), z=3)
        self.chosen.cover(places[0])
        words = self.props.tr(authored(position.board.lesson.words)) if position.board.lesson else ""
        self._lesson = (
            self.add(Plate(theme.PARCHMENT, theme.GOLD, 24, 6), z=2),
            self.add(Paragraph(layout.pawns.adjusted(20, 12, -20, -12), 38, theme.OUTLINE, words), z=20),
        )
        self._lesson[0].cover(layout.pawns)

        swap = QRectF(row.right() - 150, row.top(), 150, row.height())
        start = row.adjusted(0, 0, -swap.width() * (len(frame.chairs) > 1), 0)
        self._start = ReadyButton(self, start.center(), z=20, height=row.height() - 4)
        self._swap = Button(self, swap, buttons.DEAL.picture)
        self._swap.picture.cover(around(swap.center() - QPointF(0, 12), 52))
        self._swap_name = Caption(140, 20, text=self.props.tr(buttons.DEAL.label))
        self.add(self._swap_name, swap.center() + QPointF(0, 25), 21)
        self._tick = Button(self, layout.slot(0), buttons.FLIP.picture, theme.GOLD)
        self._asks = [Button(self, layout.slot(index + 1), picture("east")) for index in range(_MOST_ASKS)]
        sand = QRectF(row.topLeft(), layout.slot(_MOST_ASKS).bottomLeft())
        self.timer = Timer(self, sand) if position.board.timed else None
        self.ending: Ending | None = None

    def shut_down(self) -> None:
        super().shut_down()
        self._planning.stop()

    # Drawing.

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        painter.fillRect(self.seen, theme.NIGHT)

    def reconcile(self, frame: Frame[View]) -> None:
        controller, position, seat = self.controller, frame.view.position, frame.seat or 0
        if controller.shows_the_plan:
            self._planning.find_the_next_step()
        self._lit = controller.lit
        own_step = self._lit if self._lit and position.holder(self._lit.direction) == seat else None
        offered = {control.id: control for control in controller.board_controls(seat)}
        self.company.show(frame)
        spots = [
            *self._show_tiles(seat, own_step),
            *self._show_pawns(frame, offered, own_step),
            *self._show_row(frame, offered),
            *(
                self._spot(offered[Stare(other)], face)
                for other, face in self.company.faces.items()
                if Stare(other) in offered
            ),
        ]
        if not (controller.is_under_way or self.ending):
            self.ending = Ending(self, position)
        self.offer(spots if controller.is_under_way else ())
        is_waiting = controller.shows_the_plan and controller.next_step.waits_for_a_bot
        is_timed = position.phase == "play" and (position.board.timed or is_waiting)
        self.keep_time(_SAND_EVERY_MS if is_timed else None)

    def show_time(self, game_ms: int) -> None:
        assert self.frame
        controller, view = self.controller, self.frame.view
        if self.timer:
            now = game_ms if view.ended_ms is None else view.ended_ms
            self.timer.show(view.position, now, self.frame.running and view.position.phase == "play")
        has_given_up = controller.shows_the_plan and controller.next_step.give_up_waiting(game_ms)
        if has_given_up or controller.lit != self._lit:  # fireflies wait until a flip is worth making
            self.redraw()

    def _show_tiles(self, seat: Seat, lit: Move | None) -> Iterator[Spot]:
        controller = self.controller
        hand, is_placing = controller.position.hands[seat], self._is_placing
        self.tiles.show(DIRECTIONS if is_placing else hand, hand, lit.direction if lit else None)
        for way, button in self.tiles.buttons.items():
            yield self._spot(buttons.big_tile(way, is_placing), button)

    def _show_pawns(
        self, frame: Frame[View], offered: Mapping[Hashable, Control], lit: Move | None
    ) -> Iterator[Spot]:
        position, seat = frame.view.position, frame.seat or 0
        chosen = self.controller.pawn_of(seat) or 0
        is_a_lesson = position.phase == "ready" and position.board.lesson is not None
        for item in self._lesson:
            item.setVisible(is_a_lesson)
        if lesson := offered.get(MazeControl.LESSON):
            yield self.spot_for(seat, lesson, self.layout.pawns, glows=False)
        self.chosen.setVisible(not is_a_lesson)
        self.chosen.setPos(self.pawns[chosen].place.center())
        for pawn, (figure, button) in enumerate(zip(position.forest.pawns, self.pawns, strict=True)):
            badge = frame.chairs[seat].picture if pawn == chosen else None
            opacity = 0 if is_a_lesson else 0.4 if self._is_placing and not figure.is_hero else 1
            button.show(opacity, "common/firefly" if lit and lit.pawn == pawn else badge)
            if control := offered.get(Choose(pawn)):
                yield self._spot(control, button)

    def _show_row(self, frame: Frame[View], offered: Mapping[Hashable, Control]) -> Iterator[Spot]:
        position = frame.view.position
        yield from self._start.show_control(frame.seat, offered.get(Ready()))
        self._swap_name.setVisible(Deal() in offered)
        flip = buttons.FLIP if self.controller.aims else None
        for control, button in ((offered.get(Deal()), self._swap), (flip, self._tick)):
            button.show(1 if control else 0)
            if control:
                yield self._spot(control, button)
        asks = [way for way in _RIGHT_TO_LEFT if Ask(way) in offered]
        for way, button in zip(asks, self._asks, strict=False):
            button.picture.show_picture(picture(way))
            button.show(badge=frame.chairs[position.holder(way)].picture)
            yield self._spot(offered[Ask(way)], button)
        for button in self._asks[len(asks) :]:
            button.show(0)
        for item in (self.timer.sand, self.timer.clock) if self.timer else ():
            item.setVisible(not self.controller.may_start)

    @property
    def _is_placing(self) -> bool:
        board = self.controller.position.board
        return self.controller.may_start and board.placing and not board.lesson

    def _spot(self, control: Control, button: Button) -> Spot:
        return self.spot_for(self.controller.seat, control, button.place, glows=False, piece=button.picture)

    # What happens.

    def animate(self, event: Event, frame: Frame[View]) -> Script:
        """The big screen has the sounds of all that the others do."""
        own = frame.seat
        match event:
            case moves.Moved(seat) | moves.Placed(seat) if seat == own:
                self.sound("step")
            case moves.Dealt() | moves.TilesPassed():
                self.sound("steal")
                tiles = [button.picture for button in self.tiles.buttons.values()]
                for tile in tiles:
                    tile.setScale(0.2)
                yield together(*(grow(tile, 1, 400) for tile in tiles))
            case moves.Flipped() | moves.SandRanOut() if self.timer:
                yield self.timer.sand.turn_over()
            case moves.Stared(seat, at) if at == own and seat in self.company.faces:
                self.sound("chat")
                self.flourish("eyes", self.company.be_stared_at(seat))
            case moves.Stared(seat, at) if seat == own and at in self.company.faces:
                yield from bounce(self.company.faces[at].picture)
            case moves.Won() | moves.Lost() if self.ending:
                yield self.ending.cheer()

    def show_change(self, change: Changed) -> None:
        match change.what:
            case Command() as command:
                is_own = change.seat == self.controller.seat
                spot = self.spot(command if is_own else Ask(DIRECTION_OF[command]))
                if spot and spot.piece:
                    self.flourish("press", bounce(spot.piece))
            case TurnedDown(move):
                self.refuse(change.seat, move)
            case _:
                self.redraw()

    def refuse(self, seat: Seat | None, action: Action) -> None:
        super().refuse(seat, action)
        if isinstance(action, Move) and (spot := self._spot_to_make(action)) and spot.piece:
            self.flourish("refused tile", [wiggle(spot.piece)])

    def hint(self, seat: Seat, action: Action) -> None:
        if not isinstance(action, Move):
            return super().hint(seat, action)
        self.controller.suggest(seat, action)
        self.redraw()
        self._point_at(seat, action)

    def show_tip(self, seat: Seat, tip: Tip) -> None:
        if isinstance(tip.control, Move):
            self._point_at(seat, tip.control)
        else:
            super().show_tip(seat, tip)

    def show_pointer(self, charted: QPointF, name: str, chair: Chair | None) -> None:
        """Others point at the forest, which is not here."""

    def _point_at(self, seat: Seat, move: Move) -> None:
        """At what is to be pressed next. A bot is asked to move the asker's pawn, so that comes first."""
        spot = self._spot_to_make(move)
        if spot and isinstance(spot.id, Ask) and self.controller.pawn_of(seat) != move.pawn:
            spot = self.spot(Choose(move.pawn))
        if spot:
            self.point_hand(spot.place.center())

    def _spot_to_make(self, move: Move) -> Spot | None:
        """One's own tile, or a bot's, or else the face of whoever has it."""
        if move in self.controller.aims:
            return self.spot(Command.DO)
        holder = self.controller.position.holder(move.direction)
        ids = Command(move.direction), Ask(move.direction), Stare(holder)
        return next(filter(None, map(self.spot, ids)), None)
