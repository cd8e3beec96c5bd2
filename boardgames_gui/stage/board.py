"""The base of every game's scene. It holds no rules: it shows views, and turns gestures into actions."""

from collections import deque
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGraphicsItem, QGraphicsSceneMouseEvent

from boardgames_gui.core.chairs import Chair, names_of
from boardgames_gui.core.rules import AnyView, Outcome, Seat
from boardgames_gui.stage import keys, theme
from boardgames_gui.stage.items import Caption, Sprite
from boardgames_gui.stage.motion import Script, Tween, fly, grow, wiggle
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.spots import TOP_Z, SpotScene

View = TypeVar("View", bound=AnyView)

NUDGE_AFTER_MS = 6000
_FINGERTIP = QPointF(18, 42)  # from the tip of the pointing hand to its centre


@dataclass(frozen=True)
class Frame(Generic[View]):
    """One moment of a game: all that a scene needs to draw it from nothing."""

    views: Mapping[Seat | None, View]  # those that this screen may show together
    seat: Seat | None  # whose eyes and hands the scene is; None only watches
    chairs: Sequence[Chair]
    events: Sequence[Any] = ()  # what led here
    outcome: Outcome | None = None
    running: bool = True  # the game's clock
    seated: bool = True  # whether anyone at this screen has a seat

    @property
    def view(self) -> View:
        return self.views[self.seat]

    @property
    def names(self) -> tuple[str, ...]:
        return names_of(self.chairs)


class Prompt(NamedTuple):
    """Whose move it is and what to do, with a picture for those who cannot read yet."""

    seat: Seat | None
    picture: str
    text: str


class BoardScene(SpotScene, Generic[View]):
    acted = Signal(int, object)  # a seat, and its action
    shown = Signal(object)  # a Frame, once its events have played
    objected = Signal(str)  # why a gesture came to nothing
    pointed = Signal(float, float)
    announced = Signal(object)  # a Prompt that cannot wait until a long animation has played

    real_time = False  # then every frame is drawn at once, and events play over it
    most_behind = 6  # frames; further behind than this, the story is skipped

    def __init__(self, props: Props, width: float, height: float) -> None:
        super().__init__(props, width, height)
        self.frame: Frame[View] | None = None  # the one that is drawn
        self.pointing = False  # whether the next click points instead of playing
        self._queue: deque[Frame[View]] = deque()
        self._story = self.player("story")
        self._story.ended.connect(self._told)
        self._hand = self.add(Sprite("common/hand", 96), z=TOP_Z)
        self._hand.hide()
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

    def animate(self, event: Any, frame: Frame[View]) -> Script:
        """Play one of the events that lead to `frame`."""
        raise NotImplementedError

    def prompt(self, frame: Frame[View]) -> Prompt:
        raise NotImplementedError

    def show_time(self, game_ms: int) -> None:
        """Draw whatever follows the clock. See `keep_time`."""

    def spot_id(self, action: Any) -> Hashable:
        """The spot that makes an action, for hints to point at and refusals to wiggle."""
        spot_id: Hashable = action
        return spot_id

    # For games to call.

    def act(self, action: Any, seat: Seat | None = None) -> None:
        seat = self.frame.seat if seat is None and self.frame else seat
        if seat is None:
            seated = self.frame is not None and self.frame.seated
            self.refuse(action)
            self.objected.emit("It is not your turn yet." if seated else "You are watching just now.")
        else:
            self._hand.hide()
            self.acted.emit(seat, action)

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

    def refuse(self, action: Any) -> None:
        self.props.sounds.play("refuse")
        self.redraw()
        if (spot := self.spot(self.spot_id(action))) and spot.piece:
            self.flourish("refusal", [wiggle(spot.piece)])

    def hint(self, action: Any, seat: Seat) -> None:
        if spot := self.spot(self.spot_id(action)):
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
        self.frame = frame
        self.reconcile(frame)
        self._dawdling.start() if self._only_way_on else self._dawdling.stop()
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

    def finger_down(self, finger: int, at: QPointF) -> None:
        self.pointed.emit(at.x(), at.y()) if self.pointing else super().finger_down(finger, at)

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if self.pointing or event.button() == Qt.MouseButton.RightButton:
            self.pointed.emit(event.scenePos().x(), event.scenePos().y())
            event.accept()
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if keys.pressed(event, (*self.own_keys, keys.POINT), self.props.choices) == keys.POINT and self.focus:
            self.pointed.emit(self.focus.place.center().x(), self.focus.place.center().y())
        else:
            super().keyPressEvent(event)
