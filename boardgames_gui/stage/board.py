"""The base of every game's scene. It shows frames, and gives the controller's controls their places."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable
from enum import StrEnum
from functools import partial
from typing import Any, Generic, Literal, TypeVar

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QGraphicsItem, QGraphicsSceneMouseEvent

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.controls import Changed, Control, Controller, Objection, Play, Remark, Response
from boardgames_gui.core.frame import Frame, View
from boardgames_gui.core.router import Hold, Router
from boardgames_gui.core.rules import Seat
from boardgames_gui.stage import keys, theme
from boardgames_gui.stage.items import Caption, Sprite
from boardgames_gui.stage.motion import Script, Tween, fly, grow, wiggle
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.spots import TOP_Z, Spot, SpotScene

Event = TypeVar("Event")

NUDGE_AFTER_MS = 6000
_FINGERTIP = QPointF(18, 42)  # from the tip of the pointing hand to its centre


class BoardScene(SpotScene, Generic[View, Event]):
    acted = Signal(int, object)  # a seat, and its action
    shown = Signal(object)  # a Frame, once its events have played
    objected = Signal(str)  # why a gesture came to nothing
    pointed = Signal(float, float)
    announced = Signal(object)  # a Prompt that cannot wait until a long animation has played

    real_time = False  # then every frame is drawn at once, and events play over it
    most_behind = 6  # frames; further behind than this, the story is skipped

    def __init__(self, props: Props, controller: Controller[View, Any], width: float, height: float) -> None:
        super().__init__(props, width, height)
        self.controller = controller
        self.router = Router(controller, props.keys, props.only_cluster)
        self.frame: Frame[View] | None = None  # the one that is drawn
        self.pointing = False  # whether the next click points instead of playing
        self._queue: deque[Frame[View]] = deque()
        self._story = self.player("story")
        self._story.ended.connect(self._told)
        self._hand = self.add(Sprite("common/hand", 96), z=TOP_Z)
        self._hand.hide()
        self._key_names: dict[str, str] = {}
        self._pointers: dict[str, tuple[Sprite, Caption]] = {}
        self._flourishes = self._seconds_left = 0
        self._ticker = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(lambda: self.show_time(props.game_ms()))
        self._dawdling = QTimer(self, singleShot=True, interval=NUDGE_AFTER_MS)
        self._dawdling.timeout.connect(self._nudge)

    # For each game to override.

    def reconcile(self, frame: Frame[View]) -> None:
        """Make the items match the frame, whatever they showed before, and `offer` its spots."""
        raise NotImplementedError

    def animate(self, event: Event, frame: Frame[View]) -> Script:
        """Play one of the events that lead to `frame`."""
        raise NotImplementedError

    def show_time(self, game_ms: int) -> None:
        """Draw whatever follows the clock. See `keep_time`."""

    def show_change(self, change: Changed) -> None:
        self.redraw()

    def within_reach(self, at: QPointF) -> Iterable[Hold]:
        """What a press there could pull as a Gesture, nearest first."""
        return ()

    def on_board(self, hold: Hold, at: QPointF) -> tuple[complex, float]:
        """That point of a pull in the board's own units, and the scene units to one of those."""
        raise NotImplementedError

    # For games to call.

    def spot_for(
        self,
        seat: Seat | None,
        control: Control,
        place: QRectF,
        *,
        glows: bool = True,
        faint: bool = False,
        piece: QGraphicsItem | None = None,
        target: Callable[[QPointF], Hashable] | None = None,
    ) -> Spot:
        """With `target` the piece can be dragged: it says which control lies where it is let go, if any."""

        def drop(at: QPointF) -> None:
            assert target
            self.respond(self.controller.drop(seat, control.id, target(at)))

        return Spot(
            control.id,
            place,
            control.description,
            partial(self.press, seat, control.id),
            control.enabled,
            glows,
            piece,
            drop if target else None,
            faint,
            seat,
            control,
        )

    def key_name(self, seat: Seat | None, command: StrEnum | None) -> str:
        """What is printed on that seat's key for it; or nothing, if it has none here."""
        if not (key := self.router.key_for(seat, command)):
            return ""
        if (name := self.props.choices.key(key)) not in self._key_names:  # asked for at every step
            self._key_names[name] = self.props.tr(keys.label(key, self.props.choices))
        return self._key_names[name]

    def press(self, seat: Seat | None, control: Hashable) -> None:
        self.respond(self.controller.press(seat, control, _shift_is_held()))

    def respond(self, responses: Iterable[Response[Any]]) -> None:
        for response in responses:
            match response:
                case Play(seat, action):
                    self._play(seat, action)
                case Objection(text):
                    self.objected.emit(self.props.tr(text))
                case Remark(text):
                    self.described.emit(self.props.tr(text))
                case Changed():
                    self.show_change(response)

    def keep_time(self, every_ms: int | None) -> None:
        """Call `show_time` now, and then this often for as long as the game's clock runs."""
        self.show_time(self.props.game_ms())
        if not (every_ms and self.frame and self.frame.running and not self.frame.outcome):
            self._ticker.stop()
        elif not self._ticker.isActive() or self._ticker.interval() != every_ms:
            self._ticker.start(every_ms)

    def warn_of_time(self, left_ms: int, timer: QGraphicsItem, running: bool) -> None:
        """The timer ticks and shakes at half a minute, and through the last ten seconds."""
        before, self._seconds_left = self._seconds_left, -(-left_ms // 1000)
        if (
            running
            and before != self._seconds_left
            and (self._seconds_left <= 10 or self._seconds_left == 30)
        ):
            self.sound("tick")
            self.flourish("low sand", [wiggle(timer)])

    def sound(self, name: str) -> None:
        if self._story.haste < 3:  # a hurried story would be a clatter
            super().sound(name)

    # For the window to call.

    @property
    def caught_up(self) -> bool:
        return not self._queue

    def present(self, frame: Frame[View], at_once: bool = False) -> None:
        """Play the frame's events after any that are still playing. `at_once` drops those, and these."""
        if at_once or not self.frame:
            self._story.drop()
            self._queue.clear()
            self._show(frame)
        elif self.real_time:
            self._show(frame)
            for event in frame.events:
                self._flourishes += 1
                self.flourish(self._flourishes % 16, self.animate(event, frame))
        else:
            self._queue.append(frame)
            self._tell()

    def redraw(self) -> None:
        if self.frame and self.caught_up:
            self.reconcile(self.frame)

    def refuse(self, seat: Seat | None, action: Any) -> None:
        self.props.sounds.play("refuse")
        self.redraw()
        spot = self.spot(self.controller.control_for(seat, action), seat) if self.frame else None
        if spot and spot.piece:
            self.flourish("refusal", [wiggle(spot.piece)])

    def hint(self, seat: Seat, action: Any) -> None:
        self.controller.suggest(seat, action)
        self.redraw()
        if spot := self.spot(self.controller.control_for(seat, action), seat):
            self.lead_to(spot)
            self.point_hand(spot.place.center())

    def point_hand(self, at: QPointF, start: QPointF | None = None) -> None:
        self.player("hint").drop()
        self._hand.setPos((at + QPointF(40, 70) if start is None else start) + _FINGERTIP)
        self._hand.show()
        self.flourish("hint", [Tween(1 if start is None else 400), fly(self._hand, at + _FINGERTIP, 350)])

    def hide_hand(self) -> None:
        self._hand.hide()

    def show_pointer(self, at: QPointF, name: str, chair: Chair | None) -> None:
        """Someone else at the table points at the board."""
        if self.sceneRect().contains(at) and (name in self._pointers or len(self._pointers) < 16):
            self.flourish(("pointer", name), self._point(at, name, chair))

    def shut_down(self) -> None:
        super().shut_down()
        self._ticker.stop()
        self._dawdling.stop()
        self._queue.clear()

    def hurry(self) -> None:
        """Skip to the newest frame."""
        while self._story.busy:
            self._story.haste = 3
            self._story.finish()

    # Playing frames in turn.

    def _tell(self) -> None:
        self._story.haste = max(1, (6 * len(self._queue) / self.most_behind) ** 1.2 * 0.75)
        if self._queue and not self._story.busy:
            self._hand.hide()
            self._story.play(self._events_of(self._queue[0]))
        if len(self._queue) > self.most_behind:
            self._story.finish()

    def _events_of(self, frame: Frame[View]) -> Script:
        if frame.events:
            self.offer([])
        for event in frame.events:
            yield from self.animate(event, frame)

    def _told(self) -> None:
        if self._queue:
            self._show(self._queue.popleft())
            self._tell()

    def _show(self, frame: Frame[View]) -> None:
        if frame.events or not self.real_time:
            self._hand.hide()
        if self.real_time:
            # No arrow moves a hint's ring on here, so it would jump to the first spot and read as advice.
            self.stop_leading()
        self.frame = frame
        self.controller.follow(frame)
        self.reconcile(frame)
        if self._only_way_on:
            self._dawdling.start()
        else:
            self._dawdling.stop()
        self.shown.emit(frame)

    @property
    def _only_way_on(self) -> QRectF | None:
        bright = [spot for spot in self.spots if spot.live and spot.glows and not spot.faint]
        return bright[0].place if len(bright) == 1 and self.frame and self.frame.running else None

    def _nudge(self) -> None:
        """Where only one thing glows, a hand shows it to those who cannot read."""
        if (place := self._only_way_on) and not self._hand.isVisible():
            self.point_hand(place.center() + QPointF(place.width() * 0.3, place.height() * 0.2))

    def _point(self, at: QPointF, name: str, chair: Chair | None) -> Script:
        colour = theme.SEAT_COLOURS[chair.colour] if chair else theme.PARCHMENT
        hand = self.add(Sprite("common/hand", 96), at + _FINGERTIP, TOP_Z)
        tag = self.add(Caption(240, 26, theme.OUTLINE, colour, name), at + QPointF(24, 108), TOP_Z)
        self._pointers[name] = hand, tag
        hand.setScale(1.5)
        yield grow(hand, 1)
        yield Tween(2200)
        items: tuple[QGraphicsItem, ...] = self._pointers.pop(name)
        self.discard(items)

    # Input.

    def ready_for_input(self) -> bool:
        """A quick player need not wait for the story, but a stray click must not play the next turn."""
        if self.caught_up or not self.frame:
            return True
        before = self.frame.view.header.waiting_on
        self.hurry()
        return self.frame.view.header.waiting_on == before

    def put_back(self) -> None:
        self.redraw()

    def grab(self, finger: int, at: QPointF) -> bool:
        hold = self.router.take_hold(finger, self.within_reach(at) if self.frame else ())
        self._pull(finger, "down", at)
        return hold is not None

    def drag(self, finger: int, at: QPointF) -> None:
        self._pull(finger, "move", at)

    def let_go(self, finger: int, at: QPointF) -> None:
        self._pull(finger, "up", at)

    def finger_down(self, finger: int, at: QPointF) -> None:
        if self.pointing:
            self.pointed.emit(at.x(), at.y())
        else:
            super().finger_down(finger, at)

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        is_right = event.button() == Qt.MouseButton.RightButton
        if is_right and self.real_time and self._cancel():  # the other hand may be too busy for Escape
            return
        if self.pointing or is_right:
            self.pointed.emit(event.scenePos().x(), event.scenePos().y())
            event.accept()
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.frame:
            return event.ignore()
        key = keys.pressed_on_a_board(event, (*self.props.keys, keys.POINT), self.props.choices)
        is_held = event.isAutoRepeat()
        if event.key() == Qt.Key.Key_Escape and self._cancel():
            event.accept()
        elif key and key in self.props.keys:
            event.accept()
            if (self.caught_up or not is_held) and self.ready_for_input():
                self.respond(self.router.press_key(key, _shift_is_held(), is_held))
        elif key == keys.POINT and self.focus:
            self.pointed.emit(self.focus.place.center().x(), self.focus.place.center().y())
        elif key == keys.CHOOSE and not is_held and (main := self.router.main_control()):
            self.press(*main)
        else:
            super().keyPressEvent(event)

    def _pull(self, finger: int, stage: Literal["down", "move", "up"], at: QPointF) -> None:
        if hold := self.router.hold_of(finger):
            self.respond(self.router.pull(finger, stage, *self.on_board(hold, at), _shift_is_held()))

    def _cancel(self) -> bool:
        """Returns whether there was anything to call off."""
        responses = self.router.cancel() if self.frame else []
        self.respond(responses)
        return bool(responses)

    def _play(self, seat: Seat | None, action: Any) -> None:
        if seat is not None:
            self._hand.hide()
            return self.acted.emit(seat, action)
        self.refuse(seat, action)
        tr, seated = self.props.tr, self.frame and self.frame.seated
        self.objected.emit(tr("It is not your turn yet.") if seated else tr("You are watching just now."))


def _shift_is_held() -> bool:
    return bool(QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier)
