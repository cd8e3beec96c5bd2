"""The base of every game's scene: it gives the controller's controls their places, and hears every hand."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from functools import partial
from typing import Any, Literal

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QGraphicsItem, QGraphicsSceneMouseEvent

from boardgames_gui.core.controls import Changed, Control, Controller, Objection, Play, Remark, Response
from boardgames_gui.core.frame import Frame, View
from boardgames_gui.core.keys import Key, PadButton
from boardgames_gui.core.little import Tip
from boardgames_gui.core.presses import Press, Presses
from boardgames_gui.core.router import REPEAT_MS, Hold, Router
from boardgames_gui.core.rules import Seat
from boardgames_gui.stage import keys
from boardgames_gui.stage.frames import Event, FrameScene
from boardgames_gui.stage.motion import wiggle
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.spots import HEADINGS, Spot

_COMMON_BUTTONS = {key.button: key for key in keys.BOARD_KEYS if key.button}


class BoardScene(FrameScene[View, Event]):
    acted = Signal(int, object)  # a seat, and its action
    objected = Signal(str)  # why a gesture came to nothing
    remarked = Signal(str)  # what something is, for a press that only asked
    explored = Signal(str)  # see `tell_of`
    pointed = Signal(float, float)  # on the chart
    chose = Signal()  # a setting that every scene shows
    used = Signal(object, object)  # a seat, and the control that it presses, if any

    lag_ms = 0  # by which a phone's pictures are seen, and its touches heard, later than a window's
    is_all_in_play = False  # a piece may be anywhere, so no toast may lie on the board

    def __init__(self, props: Props, controller: Controller[View, Any]) -> None:
        super().__init__(props, controller)
        self.router = Router(controller, props.keys, props.only_cluster)
        self.router.on_use = self.used.emit
        self.pointing = False  # whether the next click points instead of playing
        self.responses = 0  # so far, each to one press
        self._has_remarked = False
        self._key_names: dict[str, str] = {}
        self._first_clicked: Hashable = None
        self._repeating = QTimer(self, interval=REPEAT_MS, timerType=Qt.TimerType.PreciseTimer)
        self._repeating.timeout.connect(self._repeat)
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.focusWindowChanged.connect(self.release_all)

    # For some games to override.

    def show_change(self, change: Changed) -> None:
        self.redraw()

    def within_reach(self, at: QPointF) -> Iterable[Hold]:
        """What a press there could pull as a Gesture, nearest first."""
        return ()

    def on_board(self, hold: Hold, at: QPointF) -> tuple[complex, float]:
        """That point of a pull in the board's own units, and the scene units to one of those."""
        raise NotImplementedError

    def stick_on_board(self, seat: Seat | None, stick: complex) -> complex:
        """A gamepad's stick, turned from the screen's directions (right is 1, down is 1j) to the board's."""
        return stick

    def show_tip(self, seat: Seat, tip: Tip) -> None:
        """The hand shows what a tip speaks of."""
        start = None if tip.start is None else self.spot(tip.start, seat)
        if tip.control is not None and (spot := self.spot(tip.control, seat)):
            self.point_hand(spot.place.center(), start.place.center() if start else None)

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
            self.used.emit(seat, onto := target(at))
            self.respond(self.controller.drop(seat, control.id, onto))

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
        """What is printed on that seat's key or gamepad button for it; or nothing, if it has none here."""
        if not (key := self.router.key_for(seat, command)):
            return ""
        if printed := self.props.gamepads.get(seat):
            return printed[key.button] if key.button else ""
        if (name := keys.printed(key, self.props.choices)) not in self._key_names:  # asked for at every step
            self._key_names[name] = self.props.tr(keys.label(key, self.props.choices))
        return self._key_names[name]

    def seats_by_keys(self, frame: Frame[View]) -> list[Seat]:
        """Every seat, in the order in which to stand their pads: those played here as their keys lie."""

        def middle(cluster: int) -> float:
            own = [key for key in self.props.keys if key.cluster == cluster]
            return sum(keys.how_far_right(key, self.props.choices) for key in own) / max(1, len(own))

        here = iter(frame.here[cluster] for cluster in sorted(range(len(frame.here)), key=middle))
        return [next(here) if seat in frame.here else seat for seat in range(len(frame.chairs))]

    def press(self, seat: Seat | None, control: Hashable) -> None:
        self.used.emit(seat, control)
        self.respond(self.controller.press(seat, control, _shift_is_held()))

    def respond(self, responses: Iterable[Response[Any]]) -> None:
        self.responses += 1
        for response in responses:
            match response:
                case Play(seat, action):
                    self._withdraw_remark()
                    self._play(seat, action)
                case Objection(text):
                    self.objected.emit(self.props.tr(text))
                case Remark(text):
                    self._has_remarked = True
                    self.described.emit(self.props.tr(text))
                    self.remarked.emit(self.props.tr(text))
                case Changed():
                    self.show_change(response)
        self.stirred.emit()
        if self.router.is_repeating and not self._repeating.isActive():
            self._repeating.start()

    def _withdraw_remark(self) -> None:
        """With keys alone, nothing else would ever take its place."""
        if self._has_remarked:
            self._has_remarked = False
            self.described.emit("")

    # For the window to call.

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

    def teach(self, seat: Seat, tip: Tip, afresh: bool) -> None:
        """Call it again after each redraw. The hand repeats itself only if asked `afresh`."""
        self.pointers.teach(partial(self.show_tip, seat, tip), afresh)
        spot = self.spot(tip.control, seat) if self.pointers.taught else None
        if spot and spot.live and spot.glows and not self.real_time:
            self.start_keys_at(spot, at_once=seat in self.props.gamepads)

    def tell_of(self, about: str) -> None:
        """It may be a secret, so the window decides whether it is said."""
        self.explored.emit(about)

    def name_of(self, spot: Spot) -> str:
        """Where several play at once, each has a button of that name."""
        if self.frame and spot.seat is not None and len(self.controller.keyed_seats) > 1:
            return self.props.tr(
                "{name}: {text}", name=self.frame.names[spot.seat], text=super().name_of(spot)
            )
        return super().name_of(spot)

    def cancel(self) -> bool:
        """Returns whether there was anything to call off."""
        responses = self.router.cancel() if self.frame else []
        self.respond(responses)
        return bool(responses)

    def release_all(self) -> None:
        """Whatever is held down may never be heard to come up."""
        self.respond(self.router.release_all())

    def drop_what_is_held(self) -> None:
        self.release_all()
        if self.router.has_holds:
            self.cancel()
            self.router.let_go_of_holds()
        super().drop_what_is_held()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.release_all()
        super().focusOutEvent(event)

    def shut_down(self) -> None:
        self.release_all()
        super().shut_down()
        self._repeating.stop()

    # Which presses count.

    def takes_click(self, press: Press, at: QPointF) -> bool:
        """Against the clock a button may be tapped quickly, but never what takes its place."""
        if self._held_at(at):  # it plays nothing, so it need not wait
            return True
        spot = self.spot_at(at)
        clicked = spot and (spot.seat, spot.id)
        if not press.is_again:
            self._first_clicked = clicked
        return clicked == self._first_clicked and self._counts(press)

    def _counts(self, press: Press) -> bool:
        """A quick player need not wait for the story, but a stray press must not play the next turn."""
        if press.is_again and not self.real_time:
            return False
        self.hurry()
        return not press.is_too_soon_for(self.occasion_began_ms)

    # Fingers, of which the mouse is one.

    def put_back(self) -> None:
        self.redraw()

    def _held_at(self, at: QPointF) -> Hold | None:
        spot = self.spot_at(at)
        return Hold(spot.seat, spot.id) if spot and spot.control and spot.control.held else None

    def grab(self, finger: int, at: QPointF) -> bool:
        if held := self._held_at(at):
            self.respond(self.router.hold_down(finger, held))
            return True
        hold = self.router.take_hold(finger, self.within_reach(at) if self.frame else ())
        self._pull(finger, "down", at)
        return hold is not None

    def drag(self, finger: int, at: QPointF) -> None:
        self._pull(finger, "move", at)

    def let_go(self, finger: int, at: QPointF) -> None:
        self.respond(self.router.release(finger))
        self._pull(finger, "up", at)

    def finger_down(self, finger: int, at: QPointF, stamp_ms: int = 0) -> None:
        if self.pointing:
            self._point(at)
        else:
            with self._dated(self.clicks, stamp_ms):
                super().finger_down(finger, at, stamp_ms)

    def finger_up(self, finger: int, at: QPointF, stamp_ms: int = 0) -> None:
        with self._dated(self.clicks, stamp_ms):
            super().finger_up(finger, at)

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        with self._dated(self.clicks, event.timestamp()):
            super().mouseReleaseEvent(event)

    @contextmanager
    def _dated(self, presses: Presses, stamp_ms: int) -> Iterator[None]:
        self.controller.press_age_ms = presses.age_ms(stamp_ms) + self.lag_ms
        try:
            yield
        finally:
            self.controller.press_age_ms = 0

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        is_right = event.button() == Qt.MouseButton.RightButton
        if is_right and self.real_time and self.cancel():  # the other hand may be too busy for Escape
            return
        if self.pointing or is_right:
            self._point(event.scenePos())
            event.accept()
        else:
            super().mousePressEvent(event)

    def _pull(self, finger: int, stage: Literal["down", "move", "up"], at: QPointF) -> None:
        if hold := self.router.hold_of(finger):
            self.respond(self.router.pull(finger, stage, *self.on_board(hold, at), _shift_is_held()))

    def _point(self, at: QPointF) -> None:
        if self.frame:
            charted = self.on_the_chart(at)
            self.pointed.emit(charted.x(), charted.y())

    # Keys.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = self._key_of(event)
        event.setAccepted(key is not None or (event.key() == Qt.Key.Key_Escape and self.cancel()))
        if not key:
            return
        is_the_games_own = key in self.props.keys
        if is_the_games_own and (held := self.router.held_by(self.controller.seat, key.command)):
            if not event.isAutoRepeat():
                self.respond(self.router.hold_down(key, held))
        elif event.isAutoRepeat() and is_the_games_own:
            self.router.keep_hold(key)
            self.respond(())
        elif is_the_games_own:
            if self._counts(self.strokes.key(key, event.timestamp())):
                with self._dated(self.strokes, event.timestamp()):
                    self.respond(self.router.press_key(key, _shift_is_held()))
        elif key in HEADINGS or not event.isAutoRepeat():
            with self._dated(self.strokes, event.timestamp()):
                self._use_common_key(key, self.strokes.key(key, event.timestamp()), self.router.choosers())

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if key := self._key_of(event):
            self.router.let_go(key)
            self.respond(self.router.release(key))
        elif not keys.name_of(event) and event.key() != Qt.Key.Key_Shift:  # a chord hides what was let go
            self.release_all()
            self.router.let_go_of_everything()

    def _key_of(self, event: QKeyEvent) -> Key | None:
        known = (*self.props.keys, keys.POINT, *HEADINGS)
        return keys.pressed_on_a_board(event, known, self.props.choices) if self.frame else None

    def _use_common_key(self, key: Key, press: Press, seats: Iterable[Seat | None]) -> None:
        was_in_sight = self.caught_up
        if key in HEADINGS:
            self.hurry()
            self.steer(key)
        elif key == keys.POINT:
            if self.focus:
                self._point(self.focus.place.center())
        elif self._counts(press) and was_in_sight:
            for seat in seats:
                if (main := self.controller.main_control(seat)) is not None:
                    return self.press(seat, main)
            self.steer(key)

    def _repeat(self) -> None:
        if not (self.frame and self.frame.running and self.router.is_repeating):
            self.router.let_go_of_everything()
            self._repeating.stop()
        elif self.caught_up:
            self.respond(self.router.repeat(_shift_is_held()))

    # Gamepads.

    def press_button(self, own: Seat, button: PadButton) -> bool:
        """On the gamepad of the seat `own`. Returns whether the board has a use for that button."""
        if not (self.frame and (self.router.has_button(button) or button in _COMMON_BUTTONS)):
            return button is PadButton.B and self.cancel()
        press = self.strokes.key((own, button), 0)
        seats = self.router.seat_for_gamepad(own, self.props.gamepads)
        if held := self.router.held_by(own, button):  # on any turn; and never another's, for it may be secret
            self.respond(self.router.hold_down((own, button), held))
        elif not seats:
            self.objected.emit(self.props.tr("It is not your turn yet, {name}.", name=self.frame.names[own]))
        elif not self.router.has_button(button):
            self._use_common_key(_COMMON_BUTTONS[button], press, seats)
        elif self._counts(press):
            for seat in self.router.seat_for_gamepad(own, self.props.gamepads):  # the story has caught up
                self.respond(self.router.press_button(seat, button, (own, button)))
        return True

    def release_button(self, own: Seat, button: PadButton) -> None:
        self.router.let_go((own, button))
        self.respond(self.router.release((own, button)))

    def tilt(self, own: Seat, stick: complex) -> None:
        if self.frame:
            for seat in self.router.seat_for_gamepad(own, self.props.gamepads):
                self.respond(self.controller.tilt(seat, self.stick_on_board(seat, stick)))

    def _play(self, seat: Seat | None, action: Any) -> None:
        if seat is not None:
            self.hide_hand()
            return self.acted.emit(seat, action)
        if self.frame and self.frame.outcome:
            return None
        self.refuse(seat, action)
        tr, seated = self.props.tr, self.frame and self.frame.seated
        self.objected.emit(tr("It is not your turn yet.") if seated else tr("You are watching just now."))


def _shift_is_held() -> bool:
    return Qt.KeyboardModifier.ShiftModifier in QGuiApplication.keyboardModifiers()
