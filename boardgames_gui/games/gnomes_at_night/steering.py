"""The hands in the maze: keys, touches and drags, and the steps and signals that they make."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.controls import (
    Changed,
    Controller,
    Gesture,
    Objection,
    Play,
    Response,
)
from boardgames_gui.core.directions import Direction
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.gnomes_at_night import hearing, intents
from boardgames_gui.games.gnomes_at_night.buttons import Arrow, GnomeControl, Place
from boardgames_gui.games.gnomes_at_night.dragging import (
    ON_A_WALL,
    THROUGH_A_WALL,
    pushed_against,
    steps_towards,
)
from boardgames_gui.games.gnomes_at_night.rules.maze import beside
from boardgames_gui.games.gnomes_at_night.rules.moves import (
    LONGEST_WALK,
    Action,
    Ask,
    PointAt,
    Say,
    Walk,
)
from boardgames_gui.games.gnomes_at_night.rules.view import View
from boardgames_gui.games.gnomes_at_night.rules.walking import TUG_MS
from boardgames_gui.games.gnomes_at_night.striding import Stride

RESTING_MS = 500  # after the partner's step, in which a finger that lies on the maze does not tug back
_SLACK = 8  # scene units, so that a finger on the line between two cells does not make the gnome dither


class Bump(NamedTuple):
    """The gnome has walked into a wall."""

    direction: Direction


class Steering(Controller[View, Action]):
    """The part of the controller that is used during a round."""

    cursor: int | None = None  # the cell that is aimed at, while pointing by keys
    _stride: Stride | None = None
    _held_at: int | None = None  # where a finger took hold of the gnome, until either moves
    _has_pushed = False  # that finger, against a wall

    def follow(self, frame: Frame[View]) -> None:
        super().follow(frame)
        if frame.view.at != self._held_at:
            self._held_at = None
        if not frame.view.may_move:
            self.cursor = None

    @property
    def _partner(self) -> Chair:
        return self.frame.chairs[hearing.partner(self.frame.view)]

    def cell_for(self, action: Action) -> int | None:
        """Where a walk would end, or the cell that a pull is wanted to."""
        view = self.frame.view
        match action:
            case Ask(direction):
                return _next_to(view.at, direction, view.size)
            case Walk(steps):
                end = view.at
                for step in steps:
                    end = _next_to(end, step, view.size)
                return end
        return None

    def press(self, seat: Seat | None, control: Hashable, fine: bool = False) -> Iterator[Response[Action]]:
        view = self.frame.view
        match control:
            case Arrow(direction) if self.cursor is not None:
                self.cursor = _next_to(self.cursor, direction, view.size)
                yield Changed(seat)
            case Arrow(direction):
                self._stride = Stride(direction, view.card, view.pulls, self.surroundings.game_ms())
                yield from self._go(seat, (direction,))
            case GnomeControl.ANSWER if asked := hearing.open_request(view, ours=False):
                yield from self._go(seat, (asked,))
            case Place(cell) if view.may_move and (way := intents.way_to(view, cell)):
                yield from self._go(seat, way)
            case Place(cell) if view.may_move and cell == hearing.treasure(view):
                yield from self._make_for_the_treasure(seat, cell)
            case Place(cell):
                yield from self._point_at(seat, cell)
            case Say("mine") if (treasure := hearing.own_treasure(view)) is not None:
                yield from self._point_at(seat, treasure)
            case GnomeControl.AIM:
                yield from self._aim(seat)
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
        """The gnome is the whole side's, so a drag carries on when the card passes to a teammate here."""
        view = self.frame.view
        if gesture.stage == "down":
            self._held_at, self._has_pushed = view.at, False
        if gesture.stage == "down" or not view.may_move or self._was_pulled_within(RESTING_MS):
            return
        is_lifted, has_stood_still = gesture.stage == "up", self._held_at is not None
        reach = ON_A_WALL if is_lifted and has_stood_still else THROUGH_A_WALL
        if steps := steps_towards(gesture.at, view.face, view.at, _SLACK / gesture.zoom):
            yield from () if is_lifted else self._go(self.seat, steps)
        elif self._has_pushed:
            return
        elif wall := pushed_against(gesture.at, view.face, view.at, reach):
            # A finger that runs on past the end of a corridor asks only if it is lifted there.
            if is_lifted or has_stood_still:
                self._has_pushed = True
                yield from self._go(self.seat, (wall,))
        elif is_lifted and has_stood_still:
            yield from self._point_at(self.seat, view.at)

    def stop_on_the_way(self, treasure: int) -> int:
        """Where a touch on a treasure that no corridor leads to takes the gnome."""
        return intents.nearest_to(self.frame.view, treasure)

    def _make_for_the_treasure(self, seat: Seat | None, treasure: int) -> Iterator[Response[Action]]:
        view = self.frame.view
        way = intents.way_to(view, self.stop_on_the_way(treasure))
        if not hearing.is_ringed(view):
            yield from self._point_at(seat, treasure)
        yield from self._go(seat, way) if way else ()

    def _was_pulled_within(self, ms: int) -> bool:
        last = self.frame.view.last
        if not last or hearing.is_ours(self.frame.view, last.seat):
            return False
        return self.surroundings.game_ms() < last.at_ms + ms

    def _go(self, seat: Seat | None, steps: Sequence[Direction]) -> Iterator[Response[Action]]:
        view, now_ms = self.frame.view, self.surroundings.game_ms()
        if view.may_move and steps[0] not in view.face.exits[view.at]:
            yield Changed(seat, Bump(steps[0]))
            if isinstance(meant := intents.into_a_wall(view, steps[0], now_ms), Message):
                yield Objection(meant)
            elif meant:
                yield Play(seat, meant)
        # Nobody means to tug at a bot, which cannot see a hand coming.
        elif not (view.may_move and self._partner.bot and self._was_pulled_within(TUG_MS)):
            for start in range(0, len(steps), LONGEST_WALK):
                if self.frame.view.card == view.card and self.frame.view.pulls == view.pulls:
                    yield Play(seat, Walk(tuple(steps[start : start + LONGEST_WALK]), view.pulls, now_ms))

    def _point_at(self, seat: Seat | None, cell: int) -> list[Response[Action]]:
        view = self.frame.view
        signals = intents.pointing_at(view, cell) if view.may_move else [PointAt(cell)]  # to be told why not
        return [Play(seat, signal) for signal in signals]

    def _aim(self, seat: Seat | None) -> Iterator[Response[Action]]:
        """It points at the cursor, or else at the treasure. With neither, the player must say where."""
        view = self.frame.view
        if (aimed := self.cursor) is not None:
            self.cursor = None
            yield Changed(seat)
            yield from self._point_at(seat, aimed)
        elif (treasure := hearing.own_treasure(view)) is not None and not hearing.has_shown_the_treasure(
            view
        ):
            yield from self._point_at(seat, treasure)
        elif view.may_move:
            self.cursor = view.at
            yield Changed(seat)


def _next_to(cell: int, direction: Direction, size: int) -> int:
    """Whatever walls there are, but not off the board."""
    there = beside(cell, direction, size)
    return cell if there is None else there
