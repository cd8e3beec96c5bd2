"""What one side of Gnomes at Night can press, and what comes of it."""

from collections.abc import Hashable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from boardgames_gui.core import presses
from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.controls import (
    Changed,
    Control,
    Controller,
    Gesture,
    Objection,
    Play,
    Prompt,
    Response,
    Surroundings,
)
from boardgames_gui.core.directions import Direction
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.little import Tip
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.gnomes_at_night import buttons, hearing, intents, prompts, tips
from boardgames_gui.games.gnomes_at_night.bearings import Bearings, Crossing
from boardgames_gui.games.gnomes_at_night.buttons import Arrow, GnomeControl, Place
from boardgames_gui.games.gnomes_at_night.dragging import pushed_against, steps_towards
from boardgames_gui.games.gnomes_at_night.interval import Choice, Interval
from boardgames_gui.games.gnomes_at_night.keys import RIGHT_HAND
from boardgames_gui.games.gnomes_at_night.rules.maze import beside
from boardgames_gui.games.gnomes_at_night.rules.moves import (
    LONGEST_WALK,
    Action,
    Ask,
    Event,
    PointAt,
    Say,
    Walk,
)
from boardgames_gui.games.gnomes_at_night.rules.view import View
from boardgames_gui.games.gnomes_at_night.rules.walking import TUG_MS
from boardgames_gui.games.gnomes_at_night.striding import Stride

RESTING_MS = 500  # after the partner's step, in which a finger that lies on the maze does not tug back
_SLACK = 8  # scene units, so that a finger on the line between two cells does not make the gnome dither
FOLDED = "gnomes-at-night.signals"  # settings keep it


class Bump(NamedTuple):
    """The gnome has walked into a wall."""

    direction: Direction


class GnomeController(Controller[View, Action]):
    lone_cluster = RIGHT_HAND

    cursor: int | None = None  # the cell that is aimed at, while pointing by keys
    _stride: Stride | None = None
    _was_getting_ready = False
    _meant_ready_ms = float("-inf")  # by `presses.now_ms`: when the key that points last stood for Ready
    _held_at: int | None = None  # where a finger took hold of the gnome, until either moves
    _has_pushed = False  # that finger, against a wall

    def __init__(self, surroundings: Surroundings) -> None:
        super().__init__(surroundings)
        self._bearings = Bearings()
        self.interval = Interval()

    def follow(self, frame: Frame[View]) -> None:
        super().follow(frame)
        self._bearings.learn(frame.view, frame.events)
        if frame.view.at != self._held_at:
            self._held_at = None
        self.interval.follow(frame.view)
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

    def news(self, event: Event, frame: Frame[View]) -> Message | None:
        return prompts.news(event, frame)

    @property
    def is_a_lesson(self) -> bool:
        return self.frame.view.variant.lesson

    def tips(self, seat: Seat) -> Iterator[Tip]:
        view = self.frame.views[seat]
        if view.may_move:
            on_show = [control.id for control in self.signals(seat)]
            yield from tips.tips(view, self._bearings, on_show, self._partner.bot)
        elif view.phase == "ready" and seat in self.frame.awaited:
            yield Tip("ready", tips.READY, Ready())

    def fireflies(self) -> list[Crossing]:
        """A little one's help. They rest while she is asked for a step, so that only one thing calls."""
        view, chair = self.frame.view, self.frame.chair
        if not (chair and chair.is_little and not chair.bot) or hearing.open_request(view, ours=False):
            return []
        return tips.way_ahead(view, self._bearings)

    @property
    def _partner(self) -> Chair:
        return self.frame.chairs[hearing.partner(self.frame.view)]

    # What can be pressed. The scene asks for each group by itself, since each has its own kind of place.

    def controls(self, seat: Seat | None) -> Iterator[Control]:
        yield from self.interval.controls(self.frame, seat)
        if gnome := self.gnome(seat):
            yield from self.signals(seat)
            yield gnome
            yield from filter(None, [self.answer()])
            yield from buttons.for_keys(gnome.enabled)
            yield from self.cells(gnome.enabled)

    def signals(self, seat: Seat | None) -> Iterator[Control]:
        """People can talk instead, but a bot hears only these. A beginner is offered only what is true."""
        view, can_talk = self.frame.view, not self._partner.bot
        if view.phase != "play" or seat is None:
            return
        is_folded = can_talk and FOLDED in self.surroundings.choices.folded
        if not is_folded:
            is_beginner = view.variant.lesson or self.frame.chairs[seat].is_little
            untrue = Say("mine" if hearing.own_treasure(view) is None else "not-mine")
            yield from (each for each in self._sayings() if not (is_beginner and each.id == untrue))
        if can_talk:
            yield buttons.fold(is_folded)

    def _sayings(self) -> tuple[Control, ...]:
        view = self.frame.view
        assert view.card
        return *buttons.claims(view.card, view.may_move), buttons.you_go(self._partner.picture, view.may_move)

    def answer(self) -> Control | None:
        view = self.frame.view
        direction = hearing.open_request(view, ours=False) if view.may_move else None
        return buttons.answer(direction) if direction else None

    def gnome(self, seat: Seat | None) -> Control | None:
        view = self.frame.view
        if view.phase != "play" or seat is None:
            return None
        return buttons.gnome(view.header.side, view.may_move)

    def cells(self, enabled: bool) -> Sequence[Control]:
        """They are there whenever the `gnome` is."""
        return buttons.cells(self.frame.view.size, enabled)

    def control_for_key(self, seat: Seat | None, command: StrEnum) -> Control | None:
        view = self.frame.view
        if view.phase != "play":
            return super().control_for_key(seat, command)
        # A spectator's keys find these too, so that they can be told why nothing happens.
        keyed = (
            *buttons.for_keys(view.may_move),
            *self._sayings(),
            *self.signals(seat),
        )
        return next((control for control in keyed if control.command is command), None)

    def control_for(self, seat: Seat | None, action: Action) -> Hashable:
        match action:
            case Walk() | Ask() | Say("i-go"):
                return GnomeControl.GNOME
            case Say("stuck"):
                return GnomeControl.ANSWER if self.answer() else Say("you-go")
            case PointAt(cell):
                return Say("mine") if cell == hearing.own_treasure(self.frame.view) else Place(cell)
        return action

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

    # What comes of it.

    def press(self, seat: Seat | None, control: Hashable, fine: bool = False) -> Iterator[Response[Action]]:
        view = self.frame.view
        match control:
            case Ready() | Choice():
                yield from self.interval.press(self.frame, seat, control)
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
            case Place(cell):
                yield from self._point_at(seat, cell)
            case Say("mine") if (treasure := hearing.own_treasure(view)) is not None:
                yield from self._point_at(seat, treasure)
            case GnomeControl.FOLD:
                yield Changed(seat, control)
            case GnomeControl.AIM if presses.now_ms() < self._meant_ready_ms + presses.MOMENT_MS:
                self._meant_ready_ms = presses.now_ms()  # it is still being tapped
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
        if steps := steps_towards(gesture.at, view.face, view.at, _SLACK / gesture.zoom):
            yield from () if is_lifted else self._go(self.seat, steps)
        elif self._has_pushed:
            return
        elif wall := pushed_against(gesture.at, view.face, view.at):
            # A finger that runs on past the end of a corridor asks only if it is lifted there.
            if is_lifted or has_stood_still:
                self._has_pushed = True
                yield from self._go(self.seat, (wall,))
        elif is_lifted and has_stood_still:
            yield from self._point_at(self.seat, view.at)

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
