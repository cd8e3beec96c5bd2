"""Everyone at a screen acts at once: each seat by its keys and its pad, and one of them by the mouse too."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass

from msgspec.structs import replace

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
from boardgames_gui.games.magic_maze_kids.buttons import GiveMouse, MazeControl
from boardgames_gui.games.magic_maze_kids.dragging import Drag, cell_at
from boardgames_gui.games.magic_maze_kids.keys import DIRECTION_OF, Command
from boardgames_gui.games.magic_maze_kids.rules.moves import Action, Choose, Deal, Move
from boardgames_gui.games.magic_maze_kids.rules.moving import can_be_made
from boardgames_gui.games.magic_maze_kids.rules.state import Position, is_met
from boardgames_gui.games.magic_maze_kids.screen import Carried, Screen
from boardgames_gui.games.magic_maze_kids.touching import heroes_for, move_towards, pawn_for

_NOTHING_TO_DO = Message("Use your arrows to move.")


# What a `Changed` can tell the scene, besides a `Carried` and the Command whose button was pressed.


@dataclass(frozen=True)
class Lifted:
    pawn: int


@dataclass(frozen=True)
class TurnedDown:
    move: Move
    for_seat: Seat  # who has to move instead
    direction: Direction  # and which way


class MazeController(Screen):
    def __init__(self, surroundings: Surroundings) -> None:
        super().__init__(surroundings)
        self._pressed_start_ms: dict[Seat, int] = {}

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
                yield Play(seat, Choose(pawn))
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
        pawn, lit = pawn_for(position, self.chosen_by(seat) or 0, cell), self.lit
        move = move_towards(position, seat, pawn, cell)
        # Where tips or fireflies show a way to that very thing, it is the way that is taken.
        if pawn in heroes_for(position, cell) and (shown := self.next_step.move) and shown.pawn == pawn:
            move = shown
        elif lit and cell in position.way(lit.pawn, lit.direction).stops:
            move = lit
        if move:
            yield from self._point_out(seat, move)

    def _point_out(self, seat: Seat, move: Move) -> Iterator[Response[Action]]:
        """A second touch confirms a flip, and a touch that needs a bot's direction asks the bot."""
        if self.aims.get(move) == seat:
            yield Play(seat, move)
            return
        holder = self.position.holder(move.direction)
        if holder != seat and self.frame.chairs[holder].bot and self.frame.view.header.may_point:
            stops = self.position.way(move.pawn, move.direction).stops
            if stops:  # a pull in another's direction names no space
                yield Play(seat, Choose(move.pawn, move if move.to in stops else replace(move, to=stops[-1])))
        yield from self._make(seat, move)

    # Every move, by whatever hand.

    def _make(self, seat: Seat, move: Move) -> Iterator[Response[Action]]:
        position, now_ms = self.position, self.surroundings.game_ms()
        holder = position.holder(move.direction)
        if position.phase != "play":
            yield Play(seat, move)  # the rules will say why not
        elif holder != seat:
            yield Changed(seat, TurnedDown(move, holder, move.direction))
            yield Objection(prompts.whose_arrow(self.frame, holder, move.direction))
        elif self._is_kept_from(seat, move) and (lit := self.lit):
            little = position.holder(lit.direction)
            yield Changed(seat, TurnedDown(move, little, lit.direction))
            yield Objection(prompts.wait_for(self.frame.names[little]))
        elif _loses_time(position, move, now_ms):
            if self.chosen_by(seat) != move.pawn:
                yield Play(seat, Choose(move.pawn))
            self._steering[seat].ask_first(self.frame.views[seat], move)
            yield Changed(seat)
            yield Remark(prompts.about_asking(position, move, now_ms))
        else:
            yield Play(seat, move)

    def _is_kept_from(self, seat: Seat, move: Move) -> bool:
        lit = self.lit
        is_anothers = lit and lit.pawn == move.pawn and self.position.holder(lit.direction) != seat
        return bool(is_anothers) and self.next_step.is_kept(self.surroundings.game_ms())

    # Keys, and the buttons of pads.

    def _start(self, seat: Seat | None = None) -> Iterable[Play[Ready]]:
        """The keyboard and the mouse answer for everyone here, and a gamepad only for its own seat."""
        if self.may_start and seat is not None and seat in self.surroundings.gamepads:
            return [Play(seat, Ready())] if seat in self.frame.awaited else []
        return everyone_here_is_ready(self.frame) if self.may_start else ()

    def _obey(self, seat: Seat, command: Command) -> Iterator[Response[Action]]:
        steering, view = self._steering[seat], self.frame.views[seat]
        before_play, now_ms = self.position.phase == "ready", self.surroundings.game_ms()
        started_ms = self._pressed_start_ms.pop(seat, None)
        match command:
            case Command.CHOOSE:
                yield Play(seat, steering.choose(view, now_ms))
            case Command.STARE:
                yield Play(seat, Deal() if before_play else steering.stare(view))
            case Command.DO if before_play:
                self._pressed_start_ms[seat] = now_ms
                yield from self._start(seat)
            case Command.DO if started_ms is not None and now_ms - started_ms < presses.KEY_AGAIN_MS:
                self._pressed_start_ms[seat] = now_ms  # a double tap on Ready must not use an ability
            case Command.DO:
                is_aimed = steering.aim is not None
                if move := steering.do(view):
                    yield from [Play(seat, move)] if is_aimed else self._make(seat, move)
                else:
                    yield Objection(_NOTHING_TO_DO)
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
            lit, pawn = self.lit, self.chosen_by(seat) or 0
            if lit and lit.direction == direction and direction in self.position.hands[seat]:
                pawn = lit.pawn  # a little one need not choose it first
            move = steering.step(self.frame.views[seat], pawn, direction)
            yield from self._make(seat, move) if move else [Changed(seat)]


def _loses_time(position: Position, move: Move, now_ms: int) -> bool:
    """A step that also completes a mission is held up only if it would lose the game."""
    if not can_be_made(position, move) or position.counts(move.pawn, move.to) != "time":
        return False
    at = position.with_pawn(move.pawn, move.to)
    completes = any(is_met(position.forest, at, mission) for mission in position.open_missions)
    return position.flip_is_bad(now_ms) and (position.next_flip_loses or not completes)


def _play_or_redraw(seat: Seat, action: Action | None) -> Response[Action]:
    return Play(seat, action) if action else Changed(seat)
