"""Everyone at a screen acts at once: each seat by its keys and its pad, and one of them by the mouse too."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass

from boardgames_gui.core import presses
from boardgames_gui.core.controls import (
    Changed,
    Gesture,
    Objection,
    Play,
    Remark,
    Response,
    Surroundings,
)
from boardgames_gui.core.directions import Direction
from boardgames_gui.core.ready import Ready, everyone_here_is_ready
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magic_maze_kids import prompts
from boardgames_gui.games.magic_maze_kids.buttons import Ask, GiveMouse, MazeControl
from boardgames_gui.games.magic_maze_kids.dragging import Drag, cell_at
from boardgames_gui.games.magic_maze_kids.keys import DIRECTION_OF, Command
from boardgames_gui.games.magic_maze_kids.making import Maker
from boardgames_gui.games.magic_maze_kids.rules.moves import Action, Choose, Deal, Move
from boardgames_gui.games.magic_maze_kids.screen import Carried
from boardgames_gui.games.magic_maze_kids.touching import (
    comes_later,
    heroes_for,
    move_towards,
    nearest_for,
    pawn_for,
    to_the_next_turn,
)

_HOW_TO_CALL = Message("Now press the key that is on the hero you want.")
_NOTHING_TO_DO = Message("Use your arrows to move.")


# What a `Changed` can tell the scene, besides `Carried`, `TurnedDown` and a pressed button's Command.


@dataclass(frozen=True)
class Lifted:
    pawn: int


class MazeController(Maker):
    def __init__(self, surroundings: Surroundings) -> None:
        super().__init__(surroundings)
        self._pressed_start_ms: dict[Seat, int] = {}
        self._stepped: dict[tuple[Seat, Direction], int] = {}  # when each arrow last made a step
        self._have_called: set[Seat] = set()

    def press(self, seat: Seat | None, control: Hashable, fine: bool = False) -> Iterator[Response[Action]]:
        if seat is None:
            return
        match control:
            case Command():
                yield Changed(seat, control)
                if self.is_under_way:
                    yield from self._obey(seat, control)
            case Ready() | MazeControl.LESSON:
                yield from self._start()
            case MazeControl.OWN_EYES:
                yield Play(seat, self._steering[seat].stare(self.frame.views[seat]))
            case GiveMouse(to) if to in self._here:
                self._has_mouse = to
                yield Changed(to)
            case Move() if control == self.lit and self.position.holder(control.direction) != seat:
                yield from self.reach_for_pad(self.position.holder(control.direction))
            case Move():
                yield from self._point_out(seat, control)
            case Ask(direction):
                yield from self._make(
                    seat, to_the_next_turn(self.position, self.pawn_of(seat) or 0, direction)
                )
            case Choose():
                yield self._pick(seat, control)
            case _ if isinstance(control, Action):
                yield Play(seat, control)

    def gesture(self, seat: Seat | None, gesture: Gesture) -> Iterator[Response[Action]]:
        """A pawn is dragged by the control that chooses it."""
        if seat is None or not isinstance(gesture.control, Choose):
            return
        pawn = gesture.control.pawn
        match gesture.stage:
            case "down":
                if not self.position.board.placing:
                    yield from self._start()
                self.held, self.carried = pawn, None
                yield Changed(seat, Lifted(pawn))
                yield self._pick(seat, Choose(pawn))
            case "move" if self.held == pawn:
                if corner := Drag(self.position, seat, pawn, gesture.at).corner:
                    yield from () if self._is_kept_from(seat, corner) else self._make(seat, corner)
                # Round a corner, the pawn's line starts afresh.
                self.carried = Carried(pawn, Drag(self.position, seat, pawn, gesture.at).shown_at)
                yield Changed(seat, self.carried)
            case "up" if self.held == pawn:
                self.held = self.carried = None
                action = Drag(self.position, seat, pawn, gesture.at).on_letting_go
                if isinstance(action, Move):
                    yield from self._point_out(seat, action)
                else:
                    yield _play_or_redraw(seat, action)
                    yield from self._look_under(seat, pawn)

    def _look_under(self, seat: Seat, pawn: int) -> Iterator[Response[Action]]:
        """A tap on a pawn may have been meant for the ingredient on which it stands."""
        position, cell = self.position, self.position.at[pawn]
        if position.phase == "play" and heroes_for(position, cell):
            if shown := self._shown_way_to(seat, cell):
                yield from self._point_out(seat, shown)
            else:
                yield Remark(
                    prompts.about_hiding(position.forest.pawns[pawn].kind, position.forest.grows[cell])
                )

    def _shown_way_to(self, seat: Seat, cell: int) -> Move | None:
        """The next step, if tips or fireflies are leading to that very thing."""
        if not (self.is_guided(seat) and heroes_for(self.position, cell)):
            return None
        step, now_ms = self.next_step, self.surroundings.game_ms()
        next(step.work(now_ms), None)  # picking a pawn keeps the plan
        return step.move if cell in step.goal(self.position, now_ms).cells else None

    # The mouse is in one seat's hand.

    def reach_for_pad(self, seat: Seat) -> Iterator[Response[Action]]:
        """A click on another seat's button hands the mouse over, and does not press it."""
        yield from self.press(self.seat, GiveMouse(seat))
        yield Remark(Message("{name} has the mouse now. Click again.", name=self.frame.names[seat]))

    def touch_space(self, at: complex) -> Iterator[Response[Action]]:
        """A touch where the mouse's seat has no stop."""
        seat, position = self.seat, self.position
        cell = cell_at(position.forest, at)
        if seat is None or position.phase != "play" or cell is None or cell not in position.forest.spaces:
            return
        pawn, lit = pawn_for(position, self._pawn_meant(seat, cell), cell), self.lit
        move = move_towards(position, seat, pawn, cell)
        if shown := self._shown_way_to(seat, cell):
            move = shown
        elif lit and cell in position.way(lit.pawn, lit.direction).stops:
            move = lit
        elif comes_later(position, cell):
            yield Remark(prompts.what_comes_first(position.open_missions[0]))
            return
        if move:
            yield from self._point_out(seat, move)

    def _pawn_meant(self, seat: Seat, cell: int) -> int:
        """The fireflies may have gone on to another pawn while she is still busy with the last."""
        pawns = [pawn for pawn in (self.pawn_of(seat), self.chosen_by(seat)) if pawn is not None]
        nearest = nearest_for(self.position, pawns, cell)
        return (self.pawn_of(seat) or 0) if nearest is None else nearest

    def _point_out(self, seat: Seat, move: Move) -> Iterator[Response[Action]]:
        """A second touch confirms a flip."""
        if self.aims.get(move) == seat:
            yield Play(seat, move)
        else:
            yield from self._make(seat, move)

    # Keys, and the buttons of pads.

    def _start(self, seat: Seat | None = None) -> Iterable[Play[Ready]]:
        """The keyboard and the mouse answer for everyone here, and a gamepad only for its own seat."""
        if self.may_start and seat is not None and seat in self.surroundings.gamepads:
            return [Play(seat, Ready())] if seat in self.frame.awaited else []
        return everyone_here_is_ready(self.frame) if self.may_start else ()

    def _obey(self, seat: Seat, command: Command) -> Iterator[Response[Action]]:
        steering, view = self._steering[seat], self._view_of(seat)
        before_play, now_ms = self.position.phase == "ready", self.surroundings.game_ms()
        started_ms = self._pressed_start_ms.pop(seat, None)
        match command:
            case Command.CHOOSE:
                yield self._pick(seat, steering.choose(view, now_ms))
            case Command.STARE:
                yield Play(seat, Deal() if before_play else steering.stare(view))
            case Command.DO if before_play:
                self._pressed_start_ms[seat] = now_ms
                yield from self._start(seat)
            case Command.DO if started_ms is not None and now_ms - started_ms < presses.KEY_AGAIN_MS:
                self._pressed_start_ms[seat] = now_ms  # a double tap on Ready must not call a hero
            case Command.DO if move := steering.take_aim():
                yield Play(seat, move)
            case Command.DO if self.can_call:
                steering.is_calling = not steering.is_calling
                yield Changed(seat)
                if seat not in self._have_called:
                    yield Remark(_HOW_TO_CALL if steering.is_calling else _NOTHING_TO_DO)
            case Command.DO:
                yield Objection(_NOTHING_TO_DO)
            case _ if (hero := self.calls_of(seat).get(DIRECTION_OF[command])) is not None:
                self._have_called.add(seat)
                yield self._pick(seat, Choose(hero))
            case _:
                yield from self._steer(seat, DIRECTION_OF[command])

    def _steer(self, seat: Seat, direction: Direction) -> Iterator[Response[Action]]:
        steering, board = self._steering[seat], self.position.board
        if self.position.phase == "ready" and board.placing:
            yield _play_or_redraw(seat, steering.shift(self.frame.views[seat], direction))
            return
        if self.position.phase == "ready":
            yield from self._start(seat)
            # The key that starts play is its first step too, unless a lesson was hiding the board.
            if board.lesson:
                return
        if self.position.phase == "play":
            lit, pawn = self.lit, self.pawn_of(seat) or 0
            if lit and lit.direction == direction and direction in self.position.hands[seat]:
                pawn = lit.pawn  # a little one need not choose it first
            move = steering.step(self.frame.views[seat], pawn, direction)
            if move and direction not in self.position.hands[seat]:
                move = to_the_next_turn(self.position, pawn, direction)
            if move and not self._is_one_press_too_many(seat, move):
                yield from self._make(seat, move)
            else:
                yield Changed(seat)

    def _is_one_press_too_many(self, seat: Seat, move: Move) -> bool:
        """The second half of a double tap may find the way at its end, and that is no mistake."""
        arrow, now_ms = (seat, move.direction), self.surroundings.game_ms()
        if move.to != self.position.at[move.pawn]:
            self._stepped[arrow] = now_ms
            return False
        stepped_ms = self._stepped.pop(arrow, None)
        return stepped_ms is not None and now_ms - stepped_ms < presses.CLICK_AGAIN_MS


def _play_or_redraw(seat: Seat, action: Action | None) -> Response[Action]:
    return Play(seat, action) if action else Changed(seat)
