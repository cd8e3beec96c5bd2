"""What one side of Gnomes at Night can press, and what comes of it."""

from collections.abc import Hashable, Iterator, Sequence
from enum import StrEnum

from boardgames_gui.core import presses
from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.controls import (
    Changed,
    Control,
    Play,
    Prompt,
    Remark,
    Response,
    Surroundings,
)
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.little import Tip
from boardgames_gui.core.ready import PRESS_READY, Ready
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.gnomes_at_night import buttons, hearing, prompts, tips
from boardgames_gui.games.gnomes_at_night.bearings import Bearings
from boardgames_gui.games.gnomes_at_night.buttons import GnomeControl, Place
from boardgames_gui.games.gnomes_at_night.interval import Choice, Interval
from boardgames_gui.games.gnomes_at_night.keys import RIGHT_HAND
from boardgames_gui.games.gnomes_at_night.rules.maze import beside
from boardgames_gui.games.gnomes_at_night.rules.moves import (
    Action,
    Ask,
    Event,
    PointAt,
    Say,
    Walk,
)
from boardgames_gui.games.gnomes_at_night.rules.view import View
from boardgames_gui.games.gnomes_at_night.steering import Steering


def fold_of(chair: Chair) -> str:
    """As settings keep it. One who can talk may put away buttons that the other side still needs."""
    return f"gnomes-at-night.signals.{chair.person.id if chair.person else chair.colour}"


class GnomeController(Steering):
    lone_cluster = RIGHT_HAND

    _was_getting_ready = False
    _meant_ready_ms = float("-inf")  # by `presses.now_ms`: when the key that points last stood for Ready

    def __init__(self, surroundings: Surroundings) -> None:
        super().__init__(surroundings)
        self._bearings = Bearings()
        self.interval = Interval()

    def follow(self, frame: Frame[View]) -> None:
        super().follow(frame)
        self._bearings.learn(frame.view, frame.events)
        self.interval.follow(frame.view)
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
            yield Tip("ready", PRESS_READY, Ready())

    @property
    def is_guided(self) -> bool:
        chair = self.frame.chair
        return bool(chair and not chair.bot and (chair.is_little or self.is_a_lesson))

    def star(self) -> int | None:
        """The bare cell to which a tip sends a beginner."""
        view, seat = self.frame.view, self.frame.seat
        if seat is None or not (self.is_guided and view.may_move) or self.answer():
            return None
        stops = (tip.control.cell for tip in self.tips(seat) if isinstance(tip.control, Place))
        return next((cell for cell in stops if cell != hearing.treasure(view)), None)

    def fireflies(self) -> list[int]:
        """A little one's help, along her corridor. They rest while her partner leads."""
        view, chair = self.frame.view, self.frame.chair
        if not (chair and chair.is_little and not chair.bot) or self.answer():
            return []
        is_led = not self._partner.bot and tips.follows(view)
        ahead = () if is_led else tips.way_ahead(view, self._bearings)
        return [step.there for step in ahead if step.direction in view.face.exits[step.cell]]

    def stop_on_the_way(self, treasure: int) -> int:
        view = self.frame.view
        asked = hearing.open_request(view, ours=False)
        ahead = tips.way_ahead(view, self._bearings) if self.is_guided else ()
        step = beside(view.at, asked, view.size) if asked else None
        # A bot may be on its way to wherever a stray touch has sent it.
        if step is not None and (step == treasure or not (ahead and self._partner.bot)):
            return step
        return tips.next_stop(view, ahead) if ahead else super().stop_on_the_way(treasure)

    def sidelight(self) -> Control | None:
        return self.interval.routes_button(self.frame.view)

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
        view = self.frame.view
        # A phone has room for them all, and must not change the host's settings.
        may_fold = not (self._partner.bot or self.surroundings.on_a_phone)
        if view.phase != "play" or seat is None:
            return
        is_folded = may_fold and fold_of(self.frame.chairs[seat]) in self.surroundings.choices.folded
        if not is_folded:
            is_beginner = view.variant.lesson or self.frame.chairs[seat].is_little
            untrue = [Say("mine")] if hearing.own_treasure(view) is None else []
            untrue += [] if hearing.treasure(view) is None else [Say("not-mine")]
            yield from (each for each in self._sayings() if not (is_beginner and each.id in untrue))
        if may_fold:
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

    # What comes of it.

    def press(self, seat: Seat | None, control: Hashable, fine: bool = False) -> Iterator[Response[Action]]:
        match control:
            case Ready() | Choice():
                yield from self.interval.press(self.frame, seat, control)
            case GnomeControl.FOLD:
                yield Changed(seat, control)
            case GnomeControl.AIM if presses.now_ms() < self._meant_ready_ms + presses.MOMENT_MS:
                self._meant_ready_ms = presses.now_ms()  # it is still being tapped
            case Place(cell) if self.is_guided and self.frame.view.may_move:
                yield from self._beginners_touch(seat, cell)
            case _:
                yield from super().press(seat, control, fine)

    def _beginners_touch(self, seat: Seat | None, cell: int) -> Iterator[Response[Action]]:
        """The wrong treasure is named, and sends no bot astray. The right one always leads back on course."""
        view = self.frame.view
        if cell == hearing.treasure(view):
            ring = hearing.pointed_at(view)
            if ring and ring.seat == seat and hearing.is_ringed(view) and ring.signal != PointAt(cell):
                yield Play(seat, PointAt(cell))
            if view.lit and cell not in view.face.ways_from(view.at):
                yield from self._make_for_the_treasure(seat, cell)
                return
        elif (remark := prompts.wrong_treasure(view, cell)) and not self._is_on_the_way(cell):
            yield Remark(remark)
            if self._partner.bot:
                return
        yield from super().press(seat, Place(cell))

    def _is_on_the_way(self, cell: int) -> bool:
        view = self.frame.view
        if asked := hearing.open_request(view, ours=False):
            return cell in (view.at, beside(view.at, asked, view.size))
        return cell in (view.at, *(step.there for step in tips.way_ahead(view, self._bearings)))
