"""What one side of Gnomes at Night can press, and what comes of it."""

from collections.abc import Hashable, Iterator, Sequence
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
    Response,
)
from boardgames_gui.core.directions import Direction
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.ready import Ready, everyone_here_is_ready
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.gnomes_at_night import buttons, prompts
from boardgames_gui.games.gnomes_at_night.buttons import Arrow, GnomeControl
from boardgames_gui.games.gnomes_at_night.dragging import steps_towards
from boardgames_gui.games.gnomes_at_night.keys import RIGHT_HAND
from boardgames_gui.games.gnomes_at_night.rules.maze import beside
from boardgames_gui.games.gnomes_at_night.rules.moves import Action, PointAt, Walk
from boardgames_gui.games.gnomes_at_night.rules.view import SeenLeg, View
from boardgames_gui.games.gnomes_at_night.striding import Stride

RESTING_MS = 500  # after the partner's step, in which a finger that lies on the maze does not tug back
_SLACK = 8  # scene units, so that a finger on the line between two cells does not make the gnome dither


class GnomeController(Controller[View, Action]):
    lone_cluster = RIGHT_HAND

    cursor: int | None = None  # the cell that is aimed at, while pointing by keys
    chosen_leg = 0  # of the last round's route, the one that stands out
    _legs: Sequence[SeenLeg] = ()
    _stride: Stride | None = None
    _was_getting_ready = False
    _meant_ready_ms = float("-inf")  # by `presses.now_ms`: when the key that points last stood for Ready

    def follow(self, frame: Frame[View]) -> None:
        super().follow(frame)
        legs = frame.view.legs
        if legs != self._legs:
            self._legs = legs
            self.chosen_leg = max(range(len(legs)), key=lambda leg: len(legs[leg].taken), default=0)
        if not frame.view.may_move:
            self.cursor = None
        if self._was_getting_ready:
            self._meant_ready_ms = presses.now_ms()
        self._was_getting_ready = frame.view.phase == "ready"

    @property
    def occasion(self) -> Hashable:
        """Nobody waits during a round. The board is no part of it, so that one can tap through them."""
        view = self.frame.view
        return None if view.phase == "play" else (view.phase, len(view.scores), view.sides)

    def prompt(self, frame: Frame[View]) -> Prompt:
        return prompts.prompt(frame)

    # What can be pressed. The scene asks for each group by itself, since each has its own kind of place.

    def controls(self, seat: Seat | None) -> Iterator[Control]:
        if big_ready := self.big_ready():
            yield big_ready
        yield from self.beside_the_maze(seat)
        if gnome := self.gnome(seat):
            yield gnome
            yield from buttons.for_keys(gnome.enabled)
            yield from self.cells(gnome.enabled)

    def big_ready(self) -> Control | None:
        """It lies on the maze, which after a round shows the routes instead."""
        return buttons.BIG_READY if self._is_awaited and not self.frame.view.legs else None

    def beside_the_maze(self, seat: Seat | None) -> Iterator[Control]:
        """Signals during a round, and choices between rounds."""
        view = self.frame.view
        if view.phase == "play" and seat is not None:
            yield from buttons.signals(view.may_move)
        if len(view.legs) > 1 and self.frame.live:
            yield from buttons.ROUTE_TURNERS
        if view.phase == "ready" and seat is not None:
            if view.variant.rounds > 1:
                yield buttons.next_board(view.picked)
            yield buttons.CHANGE_SEATS
        if self._is_awaited:
            yield buttons.SMALL_READY

    def gnome(self, seat: Seat | None) -> Control | None:
        view = self.frame.view
        if view.phase != "play" or seat is None:
            return None
        return buttons.gnome(view.header.side, view.may_move)

    def cells(self, enabled: bool) -> Sequence[Control]:
        """They are there whenever the `gnome` is."""
        return buttons.cells(self.frame.view.size, enabled)

    def steps(self) -> dict[int, Control]:
        """Touching a cell that the gnome can step to walks there, instead of pointing at it."""
        view = self.frame.view
        if not view.may_move or self.cursor is not None:
            return {}
        return {cell: buttons.arrow(way, True) for way, cell in view.face.exits[view.at].items()}

    def control_for_key(self, seat: Seat | None, command: StrEnum) -> Control | None:
        view = self.frame.view
        if view.phase != "play":
            return super().control_for_key(seat, command)
        # A spectator's keys find these too, so that they can be told why nothing happens.
        keyed = (*buttons.for_keys(view.may_move), *buttons.signals(view.may_move))
        return next(control for control in keyed if control.command is command)

    def control_for(self, seat: Seat | None, action: Action) -> Hashable:
        match action:
            case Walk():
                return GnomeControl.GNOME
            case Ready():
                return GnomeControl.SMALL_READY
        return action

    def cell_for(self, action: Action) -> int | None:
        """Where a walk would end, or what would be pointed at."""
        view = self.frame.view
        match action:
            case PointAt(cell):
                return cell
            case Walk(steps):
                end = view.at
                for step in steps:
                    end = _next_to(end, step, view.size)
                return end
        return None

    @property
    def _is_awaited(self) -> bool:
        return self.frame.view.phase == "ready" and bool(self.frame.awaited)

    # What comes of it.

    def press(self, seat: Seat | None, control: Hashable, fine: bool = False) -> Iterator[Response[Action]]:
        view = self.frame.view
        match control:
            case Ready() | GnomeControl.SMALL_READY:
                yield from everyone_here_is_ready(self.frame)
            case GnomeControl.EARLIER | GnomeControl.LATER if view.legs:
                self.chosen_leg = (self.chosen_leg + (1 if control is GnomeControl.LATER else -1)) % len(
                    view.legs
                )
                yield Changed(seat)
            case Arrow(direction) if self.cursor is not None:
                self.cursor = _next_to(self.cursor, direction, view.size)
                yield Changed(seat)
            case Arrow(direction):
                self._stride = Stride(direction, view.card, view.pulls, self.surroundings.game_ms())
                yield Play(seat, self._walk((direction,)))
            case GnomeControl.AIM if presses.now_ms() < self._meant_ready_ms + presses.MOMENT_MS:
                self._meant_ready_ms = presses.now_ms()  # it is still being tapped
            case GnomeControl.POINT | GnomeControl.AIM:
                yield from self._point(seat, may_aim=control is GnomeControl.AIM)
            case _ if isinstance(control, Action):
                yield Play(seat, control)

    def repeat(self, seat: Seat | None, control: Hashable, fine: bool) -> Iterator[Response[Action]]:
        if not (isinstance(control, Arrow) and self._stride and self.cursor is None):
            return
        if self._stride.goes_on(control.direction, self.frame.view, self.surroundings.game_ms()):
            yield from self.press(seat, control)

    def cancel(self) -> Iterator[Response[Action]]:
        if self.cursor is not None:
            self.cursor = None
            yield Changed(self.seat)

    def gesture(self, seat: Seat | None, gesture: Gesture) -> Iterator[Response[Action]]:
        view = self.frame.view
        if gesture.stage != "move" or not view.may_move or self._has_just_been_pulled:
            return
        if steps := steps_towards(gesture.at, view.face, view.at, _SLACK / gesture.zoom):
            # The gnome is the whole side's, so a drag carries on when the card passes to a teammate here.
            yield Play(self.seat, self._walk(steps))

    @property
    def _has_just_been_pulled(self) -> bool:
        last = self.frame.view.last
        if not last or last.seat in self.frame.here:
            return False
        return self.surroundings.game_ms() < last.at_ms + RESTING_MS

    def _walk(self, steps: tuple[Direction, ...]) -> Walk:
        return Walk(steps, self.frame.view.pulls, self.surroundings.game_ms())

    def _point(self, seat: Seat | None, may_aim: bool) -> Iterator[Response[Action]]:
        """At the cursor, or else at the treasure. With neither, the player must say where."""
        view = self.frame.view
        if (aimed := self.cursor) is not None:
            self.cursor = None
            yield Changed(seat)
            yield Play(seat, PointAt(aimed))
        elif treasure := _treasure_to_show(view):
            yield Play(seat, treasure)
        elif not may_aim:
            yield Objection(Message("Click any cell to point at it."))
        elif view.may_move:
            self.cursor = view.at
            yield Changed(seat)


def _treasure_to_show(view: View) -> PointAt | None:
    """If it lies on this face, and has not been pointed at yet."""
    if not (view.card and view.own and view.card in view.face.treasures):
        return None
    point = PointAt(view.face.treasures[view.card])
    return point if all(heard.signal != point for heard in view.heard) else None


def _next_to(cell: int, direction: Direction, size: int) -> int:
    """Whatever walls there are, but not off the board."""
    there = beside(cell, direction, size)
    return cell if there is None else there
