"""What a Flick Maze player can press or pull, and what comes of it. Each seat has a Hand of its own."""

import cmath
from collections.abc import Container, Hashable, Iterable, Iterator, Sequence
from enum import StrEnum
from functools import cached_property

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
    Surroundings,
)
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.little import Tip
from boardgames_gui.core.ready import Ready, everyone_here_is_ready, ready_control
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.stance import Stance
from boardgames_gui.games.flick_maze import fairy, news, prompts, tips
from boardgames_gui.games.flick_maze.analysis import Difficulty, survey
from boardgames_gui.games.flick_maze.buttons import FlickControl, buttons_for, named_for
from boardgames_gui.games.flick_maze.hand import Hand
from boardgames_gui.games.flick_maze.keepsake import Keepsake
from boardgames_gui.games.flick_maze.keys import STEPS, Command
from boardgames_gui.games.flick_maze.looks import disc_of, goal_disc_of
from boardgames_gui.games.flick_maze.physics.shot import Shot, first_shot
from boardgames_gui.games.flick_maze.rules.aids import NO_AIDS, next_aid
from boardgames_gui.games.flick_maze.rules.discs import joints_behind
from boardgames_gui.games.flick_maze.rules.moves import Action, Event, Flick, MoveBack, PickLane, SetAid
from boardgames_gui.games.flick_maze.rules.state import State
from boardgames_gui.games.flick_maze.rules.view import View
from boardgames_gui.games.flick_maze.stances import OtherHands, stance_of
from boardgames_gui.games.flick_maze.validator import Use, tasks_for

Responses = Iterator[Response[Action]]

_MOST_MEASURED = 8  # lanes; a track from another machine could have hundreds
_READY = ready_control(Message("Start."))
_KEEP_TRACK = Control(
    Command.KEEP_TRACK,
    Message("Keep this track"),
    "flick_maze/my-tracks",
    about=Message("Add this track to My tracks."),
    command=Command.KEEP_TRACK,
)
_MOVE_BACK_HERE = Message("Move your white disc back to here.")
_FIRM_PUSH = 0.7  # of a stick's travel


class FlickController(Controller[View, Action]):
    uses_the_stick = True

    def __init__(self, surroundings: Surroundings) -> None:
        super().__init__(surroundings)
        self.hands: list[Hand] = []  # by seat
        self.others = OtherHands()
        self.aiming: list[Seat] = []  # those here that may take aim, even if it is too early to let go
        self.lane_picker: Seat | None = None  # whom a press on a lane moves
        self.with_sticks: Container[Seat | None] = ()  # those who have a gamepad, as the scene says
        self._keyed_seats: list[Seat] = []
        self._pushed_to: dict[Seat, int | None] = {}  # the lane that each stick points at
        self._named: dict[Seat, tuple[list[Control], Message, list[Control]]] = {}
        self._last_tap_ms = float("-inf")  # of the flick key

    @property
    def state(self) -> State:
        return self.frame.view.state

    @cached_property
    def keepsake(self) -> Keepsake:
        return Keepsake(self.state.track)

    @cached_property
    def difficulties(self) -> dict[int, Difficulty]:
        """By lane, unless there are too many to measure."""
        state, variant = self.state, self.state.variant
        tasks = tasks_for(state.track, Use(variant.mode, variant.style, len(state.players), variant.strict))
        if len(tasks) > _MOST_MEASURED:
            return {}
        return {lane: survey(task).finish().difficulty for lane, task in enumerate(tasks)}

    def follow(self, frame: Frame[View]) -> None:
        turn = self.state.to_flick if self.hands else ()
        super().follow(frame)
        now_ms = self.surroundings.game_ms()
        if self.state.to_flick != turn and self._follows_a_tap(now_ms):
            self._last_tap_ms = now_ms + presses.MOMENT_MS  # the taps may run on, unheard, until then
        state, here = self.state, frame.here
        self.hands = self.hands or [Hand(state.variant.style, player.last) for player in state.players]
        self.aiming = [seat for seat in here if state.may_aim(seat)]
        for seat, (hand, player) in enumerate(zip(self.hands, state.players, strict=True)):
            hand.exact = player.exact or fairy.has_a_fairy(frame.chairs[seat])  # she steadies it
            if seat not in self.aiming or not frame.running:
                hand.put_down()
            if not frame.live:  # a replay may have gone back to before the first flick
                hand.shot = first_shot(state.variant.style)
        elsewhere = {seat: hand for seat, hand in enumerate(self.hands) if seat not in here}
        self.others.follow(state, elsewhere, frame.running and frame.live, now_ms)
        if self.lane_picker not in here:
            self.lane_picker = next(iter(here), None)
        if state.variant.real_time or state.phase == "lanes":
            self._keyed_seats = here
        else:
            self._keyed_seats = (self.aiming or here)[:1]

    @property
    def keyed_seats(self) -> Sequence[Seat]:
        """In a race each has keys of their own. When taking turns, whoever is up has them all."""
        return self._keyed_seats

    @property
    def occasion(self) -> Hashable:
        """Each phase and each player's turn. A race and the solo game never wait while they are played."""
        state = self.state
        if state.phase != "play":
            return state.phase
        return state.to_flick if state.variant.mode == "turns" else None

    def prompt(self, frame: Frame[View]) -> Prompt:
        return prompts.prompt(frame, self.with_sticks)

    def news(self, event: Event, frame: Frame[View]) -> Message | None:
        return news.news(event, frame)

    def tips(self, seat: Seat) -> Iterator[Tip]:
        return tips.tips(self.state, seat, self.hands[seat], seat in self.with_sticks)

    def as_flicked(self, seat: Seat, shot: Shot) -> Shot:
        """What would come of letting go."""
        return fairy.steadied(self.state, seat, shot) if fairy.has_a_fairy(self.frame.chairs[seat]) else shot

    # The controls.

    def controls(self, seat: Seat | None) -> Iterator[Control]:
        yield from self.keeping()
        if seat is None:
            return
        if self.state.phase == "lanes":
            yield from filter(None, [self.ready(), self.badge(seat), *self.lanes()])
        if seat in self.aiming:
            yield Control(FlickControl.DISC, Message("Your disc"), disc_of(self.frame.chairs[seat]))
        yield from self.buttons(seat)
        yield from self.joints(seat).values()

    def ready(self) -> Control | None:
        return _READY if self.state.phase == "lanes" and self.frame.awaited else None

    def badge(self, seat: Seat) -> Control:
        chair = self.frame.chairs[seat]
        return Control(
            FlickControl.BADGE, Message("Drag {name} to another lane.", name=chair.label), chair.picture
        )

    def lanes(self) -> list[Control]:
        return [
            Control(PickLane(lane), prompts.about_lane(lane, self.difficulties.get(lane)), "flick_maze/track")
            for lane in range(len(self.state.track.plan.lanes))
        ]

    def buttons(self, seat: Seat) -> list[Control]:
        """Where several have theirs on show, each label says whose it is."""
        if not (seat in self.aiming or (self.state.phase == "lanes" and seat in self.frame.views)):
            return []
        buttons, name = self._buttons(seat), self.frame.names[seat]
        if len(self._keyed_seats) == 1:
            return buttons
        if self._named.get(seat, ())[:2] != (buttons, name):  # a race asks at every step
            self._named[seat] = buttons, name, [named_for(name, button) for button in buttons]
        return self._named[seat][2]

    def _buttons(self, seat: Seat) -> list[Control]:
        return buttons_for(self.state, seat, self.hands[seat], seat in self.with_sticks)

    def joints(self, seat: Seat) -> dict[int, Control]:
        """By their numbers, those to which the seat's goal disc can go back."""
        joints = joints_behind(self.state, seat, self.surroundings.game_ms())
        if not (joints and self.state.may_flick(seat)):
            return {}
        picture = goal_disc_of(self.frame.chairs[seat])
        name = self.frame.names[seat]
        return {
            joint: Control(
                MoveBack(joint),
                Message("Move {name}’s white disc back to joint {number}.", name=name, number=joint + 1),
                picture,
                about=_MOVE_BACK_HERE,
            )
            for joint in joints
        }

    def keeping(self) -> list[Control]:
        return [_KEEP_TRACK] if self.frame.live and self.keepsake.is_offered else []

    def control_for(self, seat: Seat | None, action: Action) -> Hashable:
        if isinstance(action, Flick):
            return FlickControl.DISC
        return Command.AID if isinstance(action, SetAid) else action

    def control_for_key(self, seat: Seat | None, command: StrEnum) -> Control | None:
        """A key works even while its button is put away, if only to be told why not."""
        controls = self.keeping()
        if seat is not None:
            controls += self._buttons(seat)
        return next((control for control in controls if control.command is command), None)

    def main_control(self, seat: Seat | None) -> Hashable:
        return Ready() if self.ready() else Command.FLICK

    # What comes of them.

    def press(self, seat: Seat | None, control: Hashable, fine: bool = False) -> Responses:
        match control:
            case Command.KEEP_TRACK if self.keepsake.is_offered:
                kept = self.keepsake.keep()
                yield Changed()
                yield Objection(kept)  # good news too, since a Remark would go as soon as the pointer moved
            case Command() if seat is not None:
                yield from self._press_button(seat, control, fine)
                yield Changed(seat, FlickControl.DISC if control in STEPS else None)
            case FlickControl.BADGE:
                self.lane_picker = seat
                yield Changed(seat)
            case Ready():
                yield from everyone_here_is_ready(self.frame)
            case PickLane() | MoveBack():
                yield Play(seat, control)

    def gesture(self, seat: Seat | None, gesture: Gesture) -> Responses:
        if seat is None:
            return
        hand = self.hands[seat]
        was = hand.is_drawn, hand.is_swaying
        match gesture.stage:
            case "down":
                hand.press(gesture.at, gesture.zoom)
            case "move":
                hand.move(gesture.at, gesture.fine)
                self._let_nobody_draw_in_a_pause(hand)
            case "up":
                is_a_learner = self.surroundings.on_a_phone or fairy.has_a_fairy(self.frame.chairs[seat])
                is_owed_an_answer = hand.is_held and is_a_learner
                shot = hand.release(self._pressed_ms)
                yield from self._flick(seat, shot)
                if is_owed_an_answer and not shot:
                    yield Objection(tips.HOW_TO_PULL)
        has_only_moved = (hand.is_drawn, hand.is_swaying) == was and gesture.stage != "up"
        yield Changed(seat, FlickControl.DISC if has_only_moved else None)

    def tilt(self, seat: Seat | None, stick: complex) -> Responses:
        if seat is not None and self.state.phase == "lanes":
            yield from self._push_to_a_lane(seat, stick)
        elif seat is not None and seat in self.aiming and self.frame.running:
            hand = self.hands[seat]
            shot, was_pulled = hand.shot, hand.stick.pull is not None
            hand.tilt(stick / self.state.launch(seat).way, self.surroundings.game_ms())
            if was_pulled != (hand.stick.pull is not None):
                yield Changed(seat)
            elif hand.shot != shot:
                yield Changed(seat, FlickControl.DISC)

    def stance(self, seat: Seat) -> Stance:
        hand = self.hands[seat]
        return stance_of(hand.shot, hand.is_drawn) if seat in self.aiming else ()

    def see(self, seat: Seat, stance: Stance) -> Responses:
        if self.others.see(seat, stance, self.surroundings.game_ms()):
            yield Changed(seat, FlickControl.DISC)

    def cancel(self) -> Iterable[Response[Action]]:
        """Every flick that is being made here."""
        own = (self.hands[seat] for seat in self.aiming)
        busy = [hand for hand in own if hand.is_drawn or hand.is_held]
        for hand in busy:
            hand.call_off()
        return [Changed()] if busy else []

    def suggest(self, seat: Seat, action: Action) -> None:
        if isinstance(action, Flick):
            self.hands[seat].take_advice(action.shot)

    def no_hints(self) -> Message | None:
        return None if self.state.variant.allows_aids else NO_AIDS

    def owning_up(self, seat: Seat, hint: Action) -> Action | None:
        player = self.state.players[seat]
        is_news = not (player.was_hinted or isinstance(hint, Ready))
        return SetAid(player.aid, player.exact, hint=True) if is_news else None

    def swing(self, game_ms: int) -> list[Seat]:
        """Bring up to date each hand here that sways, or that a key has set swinging. Returns their seats."""
        seats = [seat for seat in self.aiming if self.hands[seat].is_sweeping or self.hands[seat].is_swaying]
        for seat in seats:
            self.hands[seat].follow(game_ms)
        return seats

    @property
    def _pressed_ms(self) -> int:
        """A busy machine must not make a flick late."""
        return self.surroundings.game_ms() - self.press_age_ms

    def _press_button(self, seat: Seat, command: Command, fine: bool) -> Responses:
        state, now_ms = self.state, self.surroundings.game_ms()
        hand, player = self.hands[seat], state.players[seat]
        if command is Command.AID:
            yield Play(seat, next_aid(player, state.variant))
        elif state.phase == "lanes" and command in STEPS:
            yield Play(seat, PickLane((player.lane + STEPS[command]) % len(state.track.plan.lanes)))
        elif state.phase == "lanes" and command is Command.FLICK:
            yield from self._say_ready(seat)
        elif seat not in self.aiming:
            if command is Command.FLICK and state.phase == "play":
                yield Objection(Message("It is not your turn yet."))
        elif command is Command.BACK:
            yield Play(seat, MoveBack(max(joints_behind(state, seat, now_ms), default=0)))
        elif not (command is Command.FLICK and self._is_a_stray_tap(seat, now_ms)):
            slowly = player.aid == "path"  # that aid is for small children
            shot = hand.press_key(command, self._pressed_ms, fine, slowly)
            if command is Command.FLICK and not shot and hand.stick.is_in_use(now_ms):
                yield Objection(Message("Hold the stick back while you press."))
            yield from self._flick(seat, shot)
            self._let_nobody_draw_in_a_pause(hand)

    def _is_a_stray_tap(self, seat: Seat, now_ms: int) -> bool:
        """With no race on, a run of quick taps counts once, and a tap while the disc is away not at all."""
        is_again = self._follows_a_tap(now_ms) and not self.hands[seat].stick.pull
        self._last_tap_ms = now_ms
        return not self.state.variant.real_time and (is_again or self.state.disc_in_hand(seat) is None)

    def _follows_a_tap(self, now_ms: int) -> bool:
        return abs(now_ms - self._last_tap_ms) < presses.KEY_AGAIN_MS

    def _say_ready(self, seat: Seat) -> Responses:
        """When taking turns a gamepad is passed round, so it answers for those who have none."""
        is_shared = seat in self.with_sticks and not self.state.variant.real_time
        others = [other for other in self.frame.awaited if is_shared and other not in self.with_sticks]
        return (Play(own, Ready()) for own in (seat, *others))

    def _push_to_a_lane(self, seat: Seat, stick: complex) -> Responses:
        """The one that starts that way from the ring."""
        plan, before = self.state.track.plan, self._pushed_to.get(seat)
        ways = [plan.pieces[lane.launch].middle - plan.ring for lane in plan.lanes]
        lane = min(range(len(ways)), key=lambda lane: abs(cmath.phase(stick / ways[lane])))
        self._pushed_to[seat] = lane if abs(stick) > _FIRM_PUSH else None
        is_new = self._pushed_to[seat] not in (None, before, self.state.players[seat].lane)
        if is_new and seat not in self.state.ready:
            yield Play(seat, PickLane(lane))

    def _flick(self, seat: Seat, shot: Shot | None) -> Responses:
        if shot:
            self.hands[seat].advice, exact = None, self.state.players[seat].exact
            yield Play(seat, Flick(self.as_flicked(seat, shot), self.surroundings.game_ms(), exact))

    def _let_nobody_draw_in_a_pause(self, hand: Hand) -> None:
        if hand.is_drawn and not self.frame.running:
            hand.call_off()
