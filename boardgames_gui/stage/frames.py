"""The half of a game's scene that draws: it lays itself out, shows frames in turn, and follows the clock."""

from collections import deque
from collections.abc import Hashable, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtWidgets import QGraphicsItem

from boardgames_gui.core import presses
from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.controls import Controller
from boardgames_gui.core.frame import Frame, View
from boardgames_gui.stage.items import around
from boardgames_gui.stage.layout import Layout, Regions, carry_over, shaped_like
from boardgames_gui.stage.motion import Script, wiggle
from boardgames_gui.stage.pointers import Pointers
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.spots import Spot, SpotScene

Event = TypeVar("Event")

NUDGE_AFTER_MS = 6000
_USUAL_ROOM = QSizeF(1366, 670)  # until a view says


class FrameScene(SpotScene, Generic[View, Event]):
    shown = Signal(object)  # a Frame, once its events have played
    announced = Signal(object)  # a Prompt that cannot wait until a long animation has played
    stirred = Signal()  # a hand may have moved: see `Controller.stance`

    real_time = False  # then every frame is drawn at once, and events play over it
    most_behind = 6  # frames; further behind than this, the story is skipped
    speed = 1.0  # of the story, in a replay
    layout: Layout  # from the first frame on

    def __init__(self, props: Props, controller: Controller[View, Any]) -> None:
        super().__init__(props, _USUAL_ROOM.width(), _USUAL_ROOM.height())
        self.controller = controller
        self.frame: Frame[View] | None = None  # the one that is drawn
        self.pointers = Pointers(self)
        self.occasion_began_ms = float("-inf")
        self._occasion: Hashable = None
        self._room = _USUAL_ROOM
        self._arranged_for: object = None
        self._queue: deque[Frame[View]] = deque()
        self._story = self.player("story")
        self._story.ended.connect(self._told)
        self._flourishes = self._seconds_left = 0
        self._ticker = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(lambda: self.show_time(props.game_ms()))
        self._ticker.timeout.connect(self.stirred)
        self.shown.connect(self.stirred)
        self._dawdling = QTimer(self, singleShot=True, interval=NUDGE_AFTER_MS)
        self._dawdling.timeout.connect(self._nudge)

    # For each game to override.

    def arrange(self, room: QSizeF, frame: Frame[View]) -> Layout:
        """The best layout for this many pixels. It changes nothing."""
        raise NotImplementedError

    def build(self, frame: Frame[View]) -> None:
        """Make the items for `layout`. Whatever the scene had before has been thrown away."""
        raise NotImplementedError

    def reconcile(self, frame: Frame[View]) -> None:
        """Make the items match the frame, whatever they showed before, and `offer` its spots."""
        raise NotImplementedError

    def animate(self, event: Event, frame: Frame[View]) -> Script:
        """Play one of the events that lead to `frame`."""
        raise NotImplementedError

    def chart(self, frame: Frame[View]) -> Regions:
        """Where the layout's regions lie in the one layout by which points travel. It must never change."""
        return self.arrange(_USUAL_ROOM, frame).regions

    def arranged_by(self, frame: Frame[View]) -> object:
        """Whatever `arrange` reads of the frame that can change during a match."""
        return frame.here

    def show_time(self, game_ms: int) -> None:
        """Draw whatever follows the clock. See `keep_time`."""

    # For games to call.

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

    @property
    def seen(self) -> QRectF:
        if self.views():
            return super().seen
        board = self.sceneRect()
        size = shaped_like(self._room, board.width(), board.height())
        return around(board.center(), size.width(), size.height())

    def sound(self, name: str) -> None:
        if max(self._story.haste, self.speed) < 3:  # a hurried story would be a clatter
            super().sound(name)

    def point_hand(self, at: QPointF, start: QPointF | None = None) -> None:
        if self.frame and self.frame.live:
            self.pointers.point_hand(at, start)

    def offer(self, spots: Sequence[Spot], prefer: Hashable = None, quiet: bool = False) -> None:
        super().offer(spots if self.frame and self.frame.live else (), prefer, quiet)

    def hide_hand(self) -> None:
        self.pointers.hide_hand()

    # For the window to call.

    @property
    def caught_up(self) -> bool:
        return not self._queue

    def present(self, frame: Frame[View], at_once: bool = False) -> None:
        """Play the frame's events after any that are still playing. `at_once` drops those, and these."""
        if at_once or not self.frame:
            self._story.drop()
            self._queue.clear()
            if frame.live:
                self._show(frame)
            else:
                self._jump_to(frame)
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
            self._draw(self.frame)

    def fill(self, room: QSizeF) -> None:
        """An animation that is under way plays to its end in the layout that it began in."""
        if room != self._room and not room.isEmpty():
            self._room = room
            self.redraw()

    def on_the_chart(self, at: QPointF) -> QPointF:
        assert self.frame
        return carry_over(at, self.layout.regions, self.chart(self.frame))

    def show_pointer(self, charted: QPointF, name: str, chair: Chair | None) -> None:
        """Someone else at the table points at the board."""
        if self.frame:
            at = carry_over(charted, self.chart(self.frame), self.layout.regions)
            self.pointers.show_other(at, name, chair)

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
        self._story.haste = self.speed * max(1, (6 * len(self._queue) / self.most_behind) ** 1.2 * 0.75)
        if self._queue and not self._story.busy:
            self.hide_hand()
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

    def _jump_to(self, frame: Frame[View]) -> None:
        """In a replay. Nothing glides there, makes a sound, or is left over from another moment."""
        self._story.haste = 3
        self.finish_moving()
        self._show(frame)
        self.finish_moving()
        self._story.haste = 1

    def _show(self, frame: Frame[View]) -> None:
        if (frame.events or not self.real_time) and not self.pointers.taught:  # the guide sees to its own
            self.hide_hand()
        if self.real_time:
            # No arrow moves a hint's ring on here, so it would jump to the first spot and read as advice.
            self.stop_leading()
        self.frame = frame
        self.controller.follow(frame)
        self._draw(frame)
        if self._only_way_on:
            self._dawdling.start()
        else:
            self._dawdling.stop()
        self.shown.emit(frame)

    def _draw(self, frame: Frame[View]) -> None:
        before, self._arranged_for = self._arranged_for, (self._room, self.arranged_by(frame))
        if self._arranged_for != before:
            layout = self.arrange(self._room, frame)
            if before is None or layout != self.layout:
                self._start_afresh(layout, frame)
        self.reconcile(frame)
        last, self._occasion = self._occasion, self.controller.occasion
        if before is None or self._occasion not in (last, None):
            self.occasion_began_ms = presses.now_ms()

    def _start_afresh(self, layout: Layout, frame: Frame[View]) -> None:
        self.clear_away()
        self.layout, self.pointers = layout, Pointers(self)
        self.setSceneRect(QRectF(QPointF(), layout.size))
        self.build(frame)

    @property
    def _only_way_on(self) -> QRectF | None:
        bright = [spot for spot in self.spots if spot.live and spot.glows and not spot.faint]
        return bright[0].place if len(bright) == 1 and self.frame and self.frame.running else None

    def _nudge(self) -> None:
        """Where only one thing glows, a hand shows it to those who cannot read."""
        if (place := self._only_way_on) and not self.pointers.hand.isVisible():
            at = place.center() + QPointF(place.width() * 0.3, place.height() * 0.2)
            lowest = self.seen.bottom() - self.pointers.hand.box.height()  # or the edge would cut it off
            self.point_hand(QPointF(at.x(), max(place.top() + place.height() * 0.2, min(at.y(), lowest))))
