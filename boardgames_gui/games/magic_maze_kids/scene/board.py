"""The Magic Maze Kids board: where each of the controller's controls lies."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from boardgames_gui.core.controls import Changed, Control
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.little import Tip
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.router import MOUSE, Hold
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.speech import Cue
from boardgames_gui.games.magic_maze_kids.buttons import Ask, GiveMouse, MazeControl
from boardgames_gui.games.magic_maze_kids.controller import Lifted, MazeController
from boardgames_gui.games.magic_maze_kids.keys import Command
from boardgames_gui.games.magic_maze_kids.making import TurnedDown
from boardgames_gui.games.magic_maze_kids.rules.moves import Action, Choose, Deal, Event, Move, Stare
from boardgames_gui.games.magic_maze_kids.rules.view import View
from boardgames_gui.games.magic_maze_kids.scene.chart import chart
from boardgames_gui.games.magic_maze_kids.scene.layout import MazeLayout, arrange
from boardgames_gui.games.magic_maze_kids.scene.lesson import SHOWINGS
from boardgames_gui.games.magic_maze_kids.scene.pieces import Pieces
from boardgames_gui.games.magic_maze_kids.scene.planning import Planning
from boardgames_gui.games.magic_maze_kids.screen import Carried
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.layout import Regions
from boardgames_gui.stage.motion import Script, wiggle
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.sketching import paint_item
from boardgames_gui.stage.spots import GLOW_Z, Spot

SAND_EVERY_MS = 250


class MazeScene(BoardScene[View, Event]):
    backdrop = "magic_maze_kids/forest"
    real_time = multi_touch = True
    controller: MazeController
    layout: MazeLayout
    pieces: Pieces

    def __init__(self, props: Props, controller: MazeController) -> None:
        super().__init__(props, controller)
        self._lesson_showings = iter(range(SHOWINGS))
        self._room_to_fill = QSizeF()
        self.player("finale").ended.connect(self._fill_at_last, Qt.ConnectionType.QueuedConnection)
        self._planning = Planning(self, controller.next_step)

    # Laying out.

    def arrange(self, room: QSizeF, frame: Frame[View]) -> MazeLayout:
        return arrange(room, frame.view.position, self.seats_by_keys(frame))

    def arranged_by(self, frame: Frame[View]) -> object:
        return frame.here, self.props.choices  # which has the keys, and so the order of the pads

    def chart(self, frame: Frame[View]) -> Regions:
        return chart(frame.view.position)

    def build(self, frame: Frame[View]) -> None:
        self.pieces = Pieces(self, self.layout, frame.view.position, self._lesson_showings)
        self.invalidate(self.sceneRect(), self.SceneLayer.BackgroundLayer)

    def fill(self, room: QSizeF) -> None:
        """A new layout would cut the finale short, so until its end the old one is only zoomed."""
        self._room_to_fill = room
        if not self.player("finale").busy:
            super().fill(room)

    def _fill_at_last(self) -> None:
        self.fill(self._room_to_fill)

    def clear_away(self) -> None:
        if hasattr(self, "pieces"):  # these ride on pawns, and must leave the scene before those do
            self.discard([*self.pieces.signs.riders, *self.pieces.ways.riders])
        super().clear_away()

    def shut_down(self) -> None:
        super().shut_down()
        self._planning.stop()

    # Drawing.

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        """The view keeps these pixels anyway, so the floor needs no megabytes of its own."""
        super().drawBackground(painter, rect)
        if hasattr(self, "pieces"):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_item(painter, self.pieces.pawns.floor)

    def reconcile(self, frame: Frame[View]) -> None:
        position, controller = frame.view.position, self.controller
        if controller.shows_the_plan:
            self._planning.find_the_next_step()
        controls = list(controller.board_controls(controller.seat))
        self.pieces.show(frame, controller.held)
        self._show_carried_pawn()
        self._show_panels(frame)
        self._show_signs(frame)
        self.set_glow_height(48 if position.phase == "ready" else GLOW_Z)
        self._offer_controls(controls)
        is_waiting = controller.shows_the_plan and controller.next_step.waits_for_a_bot
        is_timed = position.phase == "play" and (position.board.timed or is_waiting)
        self.keep_time(SAND_EVERY_MS if is_timed else None)

    def show_time(self, game_ms: int) -> None:
        assert self.frame
        if self.controller.shows_the_plan and self.controller.next_step.give_up_waiting(game_ms):
            self.redraw()
        if not (timer := self.pieces.things.timer):
            return
        position, ended_ms = self.frame.view.position, self.frame.view.ended_ms
        now = game_ms if ended_ms is None else ended_ms
        running = self.frame.running and position.phase == "play"
        timer.show(position, now, running)
        self.pieces.signs.show_flip_warning(position, now)
        self.warn_of_time(position.sand_left(now), timer.sand, running)
        if running and self.frame.live and (news := self.controller.sand_news(now)):
            self.props.narrator.say(self.props.tr(news), Cue.NEWS)
        if self.controller.lit != self.pieces.fireflies.move:  # they wait until a flip is worth making
            self.redraw()

    def animate(self, event: Event, frame: Frame[View]) -> Script:
        return self.pieces.animate(event)

    def show_change(self, change: Changed) -> None:
        match change.what:
            case Command() as command if change.seat is not None:
                self.flourish(("button", change.seat), self.pieces.panels[change.seat].bounce(command))
            case Lifted(pawn):
                self.pieces.walk_of(pawn).finish()
            case Carried():
                self._show_carried_pawn()
            case TurnedDown(move, seat, direction) if self.frame:
                self.refuse(change.seat, move)
                position, chair = self.controller.position, self.frame.chairs[seat]
                self.player("whose").play(self.pieces.ways.show_whose(position, move.pawn, chair, direction))
                self._wiggle_button(seat, Command(direction))
            case _:
                self.redraw()

    def hint(self, seat: Seat, action: Action) -> None:
        if not isinstance(action, Move):
            return super().hint(seat, action)
        self.controller.suggest(seat, action)
        self.redraw()
        self._point_at(action)

    def _point_at(self, action: Move) -> None:
        position, grid = self.controller.position, self.pieces.grid
        is_a_tap = action == self.controller.lit  # the fireflies are its trail
        start = None if is_a_tap else grid.centre(position.at[action.pawn])
        self.point_hand(grid.centre(action.to), start)
        self._wiggle_button(position.holder(action.direction), Command(action.direction))

    def show_tip(self, seat: Seat, tip: Tip) -> None:
        """The hand is for the mouse and fingers. For keys and gamepads, the button wiggles."""
        if isinstance(tip.control, Move):
            return self._point_at(tip.control)
        super().show_tip(seat, tip)
        if isinstance(tip.control, Choose):
            self._wiggle_button(seat, Command.CHOOSE)

    def _wiggle_button(self, seat: Seat, command: Command) -> None:
        if button := self.pieces.panels[seat].buttons.get(command):
            self.flourish("hinted tile", [wiggle(button, 400)] * 2)

    def _show_carried_pawn(self) -> None:
        if carried := self.controller.carried:
            self.pieces.pawns.sprites[carried.pawn].setPos(self.pieces.grid.standing_at(carried.to))

    def _show_panels(self, frame: Frame[View]) -> None:
        position, here = frame.view.position, frame.here
        for seat, panel in enumerate(self.pieces.panels):
            status = None
            if position.phase == "ready" and seat in position.ready:
                status = "common/tick"
            elif seat == self.controller.seat and len(here) > 1:
                status = "common/hand"
            panel.show_chair(frame.chairs[seat], status)
            panel.show_controls(list(self.controller.pad_controls(seat)))

    def _show_signs(self, frame: Frame[View]) -> None:
        position, controller, signs = frame.view.position, self.controller, self.pieces.signs
        chosen = [controller.pawn_of(seat) for seat in range(len(position.hands))]
        aims = {aim: self.key_name(seat, Command.DO) for aim, seat in controller.aims.items()}
        colour = theme.SEAT_COLOURS[frame.chairs[controller.seat or 0].colour]
        signs.show_chosen(frame.view, frame.chairs, chosen, controller.is_a_television)
        signs.show_aims(position, aims)
        signs.show_places(controller.places, colour)
        ways, lit = self.pieces.ways, controller.lit
        here = frame.here if controller.is_under_way and frame.live else []
        reach = [move for seat in controller.seats_with_reach for move in controller.reach_of(seat)]
        if lit:  # no arrowhead may contradict the fireflies, or hide a prize that they light
            is_prize = lit.to in position.forest.grows
            reach = [move for move in reach if move.to != lit.to or (move == lit and not is_prize)]
        ways.show_reach(position, frame.chairs, reach)
        ways.show_meant(position, frame.chairs, controller.meant)
        calls = [
            (seat, hero, self.key_name(seat, Command(direction)))
            for seat in here
            for direction, hero in controller.calls_of(seat).items()
        ]
        ways.show_calls(position, frame.chairs, calls)
        nexts = {seat: controller.next_pawn_of(seat) for seat in here if not controller.calls_of(seat)}
        ways.show_next(
            frame.chairs,
            {
                seat: (to, self.key_name(seat, Command.CHOOSE))
                for seat, to in nexts.items()
                if to != chosen[seat]
            },
        )
        tile = lit and self.pieces.panels[position.holder(lit.direction)].buttons[Command(lit.direction)]
        self.pieces.fireflies.show(position, lit, tile.place if tile else None)

    def _offer_controls(self, controls: Sequence[Control]) -> None:
        pieces, by_id = self.pieces, {control.id: control for control in controls}
        start, deal = by_id.pop(Ready(), None), by_id.get(Deal())
        pieces.deal.say(self.props.tr(deal.label) if deal else "")
        pads = [pieces.panels[seat] for seat in self.controller.keyed_seats if self.controller.is_under_way]
        self.offer(
            [
                *pieces.start.show_control(self.controller.seat, start),
                *map(self._spot, by_id.values()),
                *(spot for pad in pads for spot in pad.spots),
            ]
        )

    def _spot(self, control: Control) -> Spot:
        pieces, seat, piece = self.pieces, self.controller.seat, None
        match control.id:
            case Choose(pawn):
                place, piece = (
                    pieces.grid.square(self.controller.position.at[pawn]),
                    pieces.pawns.sprites[pawn],
                )
            case Move(to=cell):
                place = pieces.grid.square(cell)
            case Stare(other):
                place = pieces.panels[other].stare_place
            case MazeControl.OWN_EYES:
                place = pieces.panels[seat or 0].stare_place
            case GiveMouse(other):
                place = pieces.panels[other].name_place
            case Ask(direction):
                panel = pieces.panels[self.controller.position.holder(direction)]
                place = panel.buttons[Command(direction)].place
            case Deal():
                place = pieces.deal_place
            case _:
                assert pieces.lesson
                place = pieces.lesson.picture_place
        return self.spot_for(seat, control, place, glows=False, piece=piece)

    # Fingers and the mouse.

    def grab(self, finger: int, at: QPointF) -> bool:
        """A pad's buttons act as they go down, since the sand is running."""
        spot, controller = self.spot_at(at), self.controller
        if spot and isinstance(spot.id, Command):
            if self.router.may_press_for(finger, spot.seat):
                spot.choose()
            elif spot.seat is not None:
                self.respond(controller.reach_for_pad(spot.seat))
            return True
        if spot and finger != MOUSE and (lit := controller.lit) and spot.id == lit:
            self.press(controller.position.holder(lit.direction), lit)  # every finger can reach the screen
            return True
        if self.frame and not spot:
            self.respond(controller.touch_space(self.pieces.grid.in_cells(at)))
        return super().grab(finger, at)

    def within_reach(self, at: QPointF) -> Iterator[Hold]:
        if (spot := self.spot_at(at)) and isinstance(spot.id, Choose):
            yield Hold(spot.seat, spot.id)

    def on_board(self, hold: Hold, at: QPointF) -> tuple[complex, float]:
        return self.pieces.grid.in_cells(at), self.pieces.grid.side
