"""Everyone at a screen acts at once: each seat by its keys and its pad, and one of them by the mouse too."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from boardgames_gui.core import presses
from boardgames_gui.core.controls import (
    Changed,
    Control,
    Controller,
    Gesture,
    Objection,
    Play,
    Prompt,
    Remark,
    Response,
    Surroundings,
)
from boardgames_gui.core.directions import Direction
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.ready import Ready, everyone_here_is_ready
from boardgames_gui.core.rules import MAX_SEATS, Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magic_maze_kids import buttons, prompts
from boardgames_gui.games.magic_maze_kids.buttons import GiveMouse, MazeControl
from boardgames_gui.games.magic_maze_kids.dragging import Drag, cell_at
from boardgames_gui.games.magic_maze_kids.keys import DIRECTION_OF, Command
from boardgames_gui.games.magic_maze_kids.pictures import ability_picture, picture
from boardgames_gui.games.magic_maze_kids.rules.moves import Action, Choose, Deal, Move, Place
from boardgames_gui.games.magic_maze_kids.rules.moving import leap_of, legal_moves
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.rules.view import View
from boardgames_gui.games.magic_maze_kids.steering import Steering

_TILES_LEFT_TO_RIGHT = (Command.WEST, Command.NORTH, Command.SOUTH, Command.EAST)
_NOTHING_TO_DO = Message("There is nothing to do here. Move with your arrows.")


# What a `Changed` can tell the scene, besides the Command whose button was pressed.


@dataclass(frozen=True)
class Lifted:
    pawn: int


@dataclass(frozen=True)
class Carried:
    pawn: int
    to: complex


@dataclass(frozen=True)
class TurnedDown:
    move: Move


class MazeController(Controller[View, Action]):
    def __init__(self, surroundings: Surroundings) -> None:
        super().__init__(surroundings)
        self.held: int | None = None  # the pawn that is being dragged
        self.carried: Carried | None = None  # and where to, once it has left its space
        self._pressed_start_ms: dict[Seat, int] = {}
        self._here: list[Seat] = []
        self._has_mouse: Seat | None = None
        self._steering = [Steering(seat) for seat in range(MAX_SEATS)]

    def follow(self, frame: Frame[View]) -> None:
        super().follow(frame)
        self._here = frame.here
        if self._has_mouse not in self._here:
            self._has_mouse, self.held, self.carried = next(iter(self._here), None), None, None
        for seat in self._here:
            self._steering[seat].follow(frame.views[seat])

    @property
    def seat(self) -> Seat | None:
        return self._has_mouse

    @property
    def keyed_seats(self) -> Sequence[Seat]:
        return self._here

    @property
    def position(self) -> Position:
        return self.frame.view.position

    @property
    def is_under_way(self) -> bool:
        return self.position.phase in ("ready", "play")

    @property
    def may_start(self) -> bool:
        """Someone at this screen has yet to say that they are ready."""
        return self.position.phase == "ready" and bool(self.frame.awaited)

    @property
    def aims(self) -> dict[Move, Seat]:
        """The moves that wait for a "do", and whose each is."""
        return {aim: seat for seat in self._here if (aim := self._steering[seat].aim)}

    @property
    def places(self) -> list[int]:
        """Where the pawn that is held could be put down, before play."""
        position = self.position
        is_placing = position.phase == "ready" and position.board.placing and self.held is not None
        return position.free_blanks if is_placing else []

    def chosen_by(self, seat: Seat) -> int | None:
        """That seat's pawn, unless a challenge hides it from this screen."""
        return self.frame.views.get(seat, self.frame.view).chosen[seat]

    @property
    def occasion(self) -> Hashable:
        """A new board and its ending each wait a moment. Play never does."""
        return None if self.position.phase == "play" else self.position.phase

    def prompt(self, frame: Frame[View]) -> Prompt:
        return prompts.prompt(frame)

    # What can be pressed.

    def controls(self, seat: Seat | None) -> Iterable[Control]:
        return [] if seat is None else [*self.board_controls(seat), *self.pad_controls(seat)]

    def board_controls(self, seat: Seat | None) -> Iterator[Control]:
        """What that seat can click, if it has the mouse."""
        if seat is None or self.frame.outcome:
            return
        position, forest, names = self.position, self.position.forest, self.frame.names
        has_others = len(position.hands) > 1
        if self.may_start:
            yield buttons.START
            if has_others:
                yield buttons.DEAL
            if position.board.lesson:
                yield buttons.lesson(position.board.lesson.words)
        if not (position.phase == "ready" and position.board.lesson):  # which hides the forest
            for pawn, (figure, cell) in enumerate(zip(forest.pawns, position.at, strict=True)):
                yield buttons.pawn(pawn, figure.kind, forest.place(cell), position.board.abilities)
        if position.phase == "play":
            # Where a walk and a leap end on one space, one control is enough.
            moves = {move.to: move for move in legal_moves(position, seat, self.chosen_by(seat) or 0)}
            yield from (buttons.stop(move, forest.place(cell)) for cell, move in moves.items())
        if has_others:
            for other in range(len(position.hands)):
                yield buttons.OWN_EYES if other == seat else buttons.stare(other, names[other])
        yield from (buttons.give_mouse(other, names[other]) for other in self._here if other != seat)

    def pad_controls(self, seat: Seat) -> Iterator[Control]:
        """A seat that is played elsewhere shows its pad too, but has nothing to "do" here."""
        position, name = self.position, self.frame.names[seat]
        for command in _TILES_LEFT_TO_RIGHT:
            if DIRECTION_OF[command] in position.hands[seat]:
                yield buttons.tile(name, command)
        if (pawn := self.chosen_by(seat)) is not None:
            yield buttons.on_pad(name, Command.CHOOSE, picture(position.forest.pawns[pawn].kind))
        if seat in self._here:
            yield self._do_button(seat)
        if len(position.hands) > 1:
            yield buttons.on_pad(name, Command.STARE, picture("stare"))

    def control_for_key(self, seat: Seat | None, command: StrEnum) -> Control:
        """Every key works, with a button on the pad or without, so that the rules can say why not."""
        return buttons.on_pad(self.frame.names[seat or 0], Command(command), "common/keys")

    def control_for(self, seat: Seat | None, action: Action) -> Hashable:
        return Choose(action.pawn) if isinstance(action, Move | Place) else action

    def _do_button(self, seat: Seat) -> Control:
        steering, name = self._steering[seat], self.frame.names[seat]
        move = steering.aim or steering.ability(self.frame.views[seat])
        if self.position.phase == "ready":
            return buttons.on_pad(name, Command.DO, "common/play", move is not None or self.may_start)
        ability = leap_of(self.position, move) if move else None
        return buttons.on_pad(name, Command.DO, ability_picture(ability), move is not None)

    # What comes of it.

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
                    yield Play(seat, corner)
                # Round a corner, the pawn's line starts afresh.
                self.carried = Carried(pawn, Drag(self.position, seat, pawn, gesture.at).shown_at)
                yield Changed(seat, self.carried)
            case "up" if self.held == pawn:
                self.held = self.carried = None
                action = Drag(self.position, seat, pawn, gesture.at).on_letting_go
                if isinstance(action, Move) and self._is_a_neighbours(action):
                    yield from self._turn_down(action)
                else:
                    yield _play_or_redraw(seat, action)

    # The mouse is in one seat's hand.

    def reach_for_pad(self, seat: Seat) -> Iterator[Response[Action]]:
        """A click on another seat's button hands the mouse over, and does not press it."""
        yield from self.press(self.seat, GiveMouse(seat))
        yield Remark(Message("{name} has the mouse now. Click again.", name=self.frame.names[seat]))

    def touch_space(self, at: complex) -> Iterator[Response[Action]]:
        """A click where the mouse's seat has no stop. Someone beside them may have one."""
        if self.seat is None or self.position.phase != "play":
            return
        cell, pawn = cell_at(self.position.forest, at), self.chosen_by(self.seat) or 0
        moves = (move for seat in self._here for move in legal_moves(self.position, seat, pawn))
        if move := next((move for move in moves if move.to == cell and self._is_a_neighbours(move)), None):
            yield from self._turn_down(move)

    def _is_a_neighbours(self, move: Move) -> bool:
        holder = self.position.holder(move.direction)
        return holder != self.seat and holder in self._here

    def _turn_down(self, move: Move) -> Iterator[Response[Action]]:
        holder = self.frame.names[self.position.holder(move.direction)]
        yield Changed(self.seat, TurnedDown(move))
        yield Objection(prompts.hand_over(holder, move.direction))

    # Keys, and the buttons of pads.

    def _start(self) -> Iterable[Play[Ready]]:
        return everyone_here_is_ready(self.frame) if self.may_start else ()

    def _obey(self, seat: Seat, command: Command) -> Iterator[Response[Action]]:
        steering, view = self._steering[seat], self.frame.views[seat]
        before_play, now_ms = self.position.phase == "ready", self.surroundings.game_ms()
        started_ms = self._pressed_start_ms.pop(seat, None)
        match command:
            case Command.CHOOSE:
                yield Play(seat, steering.choose(view))
            case Command.STARE:
                yield Play(seat, Deal() if before_play else steering.stare(view))
            case Command.DO if before_play:
                self._pressed_start_ms[seat] = now_ms
                yield from self._start()
            case Command.DO if started_ms is not None and now_ms - started_ms < presses.KEY_AGAIN_MS:
                self._pressed_start_ms[seat] = now_ms  # a double tap on Ready must not use an ability
            case Command.DO:
                if not (move := steering.do(view)):
                    yield Objection(_NOTHING_TO_DO)
                yield _play_or_redraw(seat, move)
            case _:
                yield from self._steer(seat, DIRECTION_OF[command])

    def _steer(self, seat: Seat, direction: Direction) -> Iterator[Response[Action]]:
        steering, board = self._steering[seat], self.position.board
        if self.position.phase == "ready" and board.placing:
            yield _play_or_redraw(seat, steering.shift(self.frame.views[seat], direction))
            return
        if self.position.phase == "ready":
            yield from self._start()
            # The key that starts play is its first step too, unless a lesson was hiding the board.
            if board.lesson:
                return
        if self.position.phase == "play":
            now_ms = self.surroundings.game_ms()
            yield _play_or_redraw(seat, steering.step(self.frame.views[seat], direction, now_ms))


def _play_or_redraw(seat: Seat, action: Action | None) -> Response[Action]:
    return Play(seat, action) if action else Changed(seat)
