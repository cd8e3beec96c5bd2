"""The Magikus board: where each of the controller's controls lies."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, QTimer
from PySide6.QtGui import QPainter

from boardgames_gui.core.controls import Changed, Control, Remark
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magikus.controller import MagikusController
from boardgames_gui.games.magikus.ids import Brick, MagikusControl, Peek, Scroll, Want
from boardgames_gui.games.magikus.keys import Command
from boardgames_gui.games.magikus.owl_sense import best_perch, should_move, would_waste_the_candle
from boardgames_gui.games.magikus.prompts import about_scroll
from boardgames_gui.games.magikus.rules import moves
from boardgames_gui.games.magikus.rules.moves import (
    Event,
    PickBrick,
    PlaceBat,
    PlaceOwl,
    Roll,
    Steal,
    Stir,
    Take,
    TakeBat,
)
from boardgames_gui.games.magikus.rules.view import View
from boardgames_gui.games.magikus.scene.chart import chart
from boardgames_gui.games.magikus.scene.layout import MagikusLayout
from boardgames_gui.games.magikus.scene.pieces import Pieces
from boardgames_gui.games.magikus.scene.together import TogetherPieces
from boardgames_gui.stage import art
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import Item
from boardgames_gui.stage.layout import Regions
from boardgames_gui.stage.motion import Script, wiggle
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.reading_out import announce
from boardgames_gui.stage.spots import GLOW_Z, Spot

LOOK_AWAY_MS = 900  # between the warning and the scroll's opening
HANDOVER_MS = 2500  # after a little one's third brick, for she may well go on tapping


class MagikusScene(BoardScene[View, Event]):
    backdrop = "magikus/room"
    controller: MagikusController
    layout: MagikusLayout

    def __init__(self, props: Props, controller: MagikusController) -> None:
        super().__init__(props, controller)
        self._last_pick: Hashable = None
        self._little_picker: Seat | None = None
        self._handover = QTimer(self, singleShot=True, interval=HANDOVER_MS)
        self._handover.timeout.connect(self.redraw)
        self._looking_away = QTimer(self, singleShot=True, interval=LOOK_AWAY_MS)
        self._looking_away.timeout.connect(self._open_scrolls)

    def arrange(self, room: QSizeF, frame: Frame[View]) -> MagikusLayout:
        view = frame.view
        return MagikusLayout.of(room, view.house, len(view.players), view.is_opening)

    def arranged_by(self, frame: Frame[View]) -> object:
        return frame.view.is_opening

    def chart(self, frame: Frame[View]) -> Regions:
        return chart(frame.view.house, len(frame.view.players), frame.view.is_opening)

    def build(self, frame: Frame[View]) -> None:
        self.pieces = (TogetherPieces if frame.view.house.together else Pieces)(self, self.layout, frame.view)

    def reconcile(self, frame: Frame[View]) -> None:
        view, draft, pieces = frame.view, self.controller.draft, self.pieces
        pieces.show(frame)
        self._show_secrets(frame)
        self._hand_over(frame)
        is_wasteful = would_waste_the_candle(view)
        may_roll = Roll() in view.legal and not is_wasteful
        pieces.roll_key.say(self.key_name(frame.seat, Command.ROLL) if may_roll else "")
        pieces.die.setOpacity(0.35 if is_wasteful else 1)
        pieces.desk.show(draft)
        self.set_glow_height(45 if self._is_covered(view) else GLOW_Z)
        self.offer(self._spots(frame), prefer=self._likeliest(view))

    def animate(self, event: Event, frame: Frame[View]) -> Script:
        if isinstance(event, moves.BrickPicked):
            self._last_pick = PickBrick(event.colour)
        if isinstance(event, moves.Won | moves.Stirred):
            self.announced.emit(self.controller.prompt(frame))
        self.pieces.perches.show_chances(())
        self.pieces.die.setOpacity(1)
        return self.pieces.animate(event, frame)

    def show_change(self, change: Changed) -> None:
        if isinstance(change.what, Brick):
            self.sound("tap")
            self.pieces.desk.slide_bricks(self.redraw)
        elif isinstance(change.what, Peek | Scroll) and self.frame:  # at once, even while a move is playing
            self._show_secrets(self.frame)
            if isinstance(change.what, Peek):
                self._read_out(self.frame, change.what.seat)
                self._looking_away.start()
                self.flourish(change.what, [wiggle(self.pieces.mats[change.what.seat].scroll, LOOK_AWAY_MS)])
            else:
                self.pointers.stop_teaching()  # the hand may have gone by the recipe
                self.offered.emit()
        else:
            self.redraw()

    def press(self, seat: Seat | None, control: Hashable) -> None:
        if self.frame and self._handover.isActive():
            name = self.frame.names[self.frame.view.turn]
            self.respond([Remark(Message("Wait! Now it is {name}’s turn.", name=name))])
        else:
            super().press(seat, control)

    def start_keys_at(self, spot: Spot, at_once: bool = False) -> None:
        if not self.controller.opened:  # or the ring would stay where a secret tip had pointed
            super().start_keys_at(spot, at_once)

    def shut_down(self) -> None:
        super().shut_down()
        self._handover.stop()
        self._looking_away.stop()

    def preview(self, spot: Spot | None) -> None:
        action = spot.id if spot else None
        if isinstance(action, Want):
            action = best_perch(self.controller.frame.view, seeing=action.cell)
        self.pieces.perches.preview_line(action.perch if isinstance(action, PlaceOwl | PlaceBat) else None)

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        """A wide room loses its ceiling, and never the floor that the shelf stands on."""
        seen = self.seen
        place = art.fitted(self.backdrop, seen, cover=True)
        place.moveBottom(seen.bottom())
        art.paint(painter, self.backdrop, place)

    def _hand_over(self, frame: Frame[View]) -> None:
        """The bricks rest while the pick passes from a little one to someone else at this screen."""
        view, last = frame.view, self._little_picker
        picker = view.turn if view.phase == "bricks" and view.turn in frame.here else None
        self._little_picker = picker if picker in view.house.little else None
        if picker is None:
            self._handover.stop()
        elif last not in (None, picker):
            self._handover.start()
        for brick in self.pieces.pile.bricks.values():
            brick.setOpacity(0.35 if self._handover.isActive() else 1)

    def _open_scrolls(self) -> None:
        self.controller.open_scrolls()
        if self.frame:
            self._show_secrets(self.frame)
            self.offered.emit()

    def _show_secrets(self, frame: Frame[View]) -> None:
        """The only place where a veiled recipe is drawn, with the chances that follow from it."""
        peeking = self.controller.opened
        for seat, mat in enumerate(self.pieces.mats):
            can_peek = seat in frame.unveiled and not frame.view.is_over
            has_key = can_peek and (seat == frame.seat or seat in self.props.gamepads)
            mat.offer_a_peek(
                has_key and seat not in peeking, self.key_name(seat, Command.PEEK) if has_key else ""
            )
            if can_peek:
                mat.show_scroll((frame.unveiled[seat] if seat in peeking else frame.view).players[seat])
        view = frame.unveiled[frame.seat] if frame.seat is not None and frame.seat in peeking else frame.view
        self.pieces.perches.show_chances(view.chances if self.controller.shows_chances else ())

    def _read_out(self, frame: Frame[View], seat: Seat) -> None:
        """To a screen reader only, and never to the room's voice."""
        for view in self.views():
            announce(view, self.props.tr(about_scroll(frame.unveiled[seat].players[seat])), at_once=True)

    def _likeliest(self, view: View) -> Hashable:
        """Where the keyboard should be."""
        if draft := self.controller.draft:
            return Brick(draft.best_to_add) if draft.lacking else MagikusControl.SEAL
        if view.is_opening or view.is_over:
            return self._last_pick
        if should_move(view):
            return best_perch(view)
        return Roll() if view.owl_placed else PlaceOwl(view.owl or 0)

    def _is_covered(self, view: View) -> bool:
        """Whether the move is made on something that lies over the shelf."""
        return self.controller.draft is not None

    def _spots(self, frame: Frame[View]) -> list[Spot]:
        is_futile = should_move(frame.view)
        return [self._spot(frame, control, is_futile) for control in self.controller.controls(frame.seat)]

    def _spot(self, frame: Frame[View], control: Control, is_futile: bool) -> Spot:
        """While a roll `is_futile`, the perches glow and the die hardly does."""
        pieces, view, spot = self.pieces, frame.view, partial(self.spot_for, frame.seat, control)

        def loose(place: QRectF, piece: Item, faint: bool = False) -> Spot:
            """It can be dragged anywhere, as small hands will, and that counts as choosing it."""
            return spot(place, piece=piece, faint=faint, target=lambda at: control.id)

        match control.id:
            case Roll():
                return loose(self.layout.tray.tray, pieces.die, is_futile)
            case TakeBat():
                return loose(pieces.bat_place(view), pieces.bat)
            case Take(cell):
                return loose(pieces.plan.cell(cell).adjusted(7, 7, -7, -7), pieces.shelf.ingredients[cell])
            case Want(cell):
                place = pieces.plan.cell(cell).adjusted(7, 7, -7, -7)
                return spot(place, glows=False, piece=pieces.shelf.ingredients[cell])
            case Steal(victim, colour):
                return loose(pieces.hand_of(victim).slots[colour], pieces.hand_of(victim).held[colour])
            case Brick(index):
                return loose(pieces.desk.place_of(index), pieces.desk.bricks[index])
            case MagikusControl.BIRD if view.phase == "bat":
                return spot(pieces.bat_place(view), glows=False, piece=pieces.bat, target=self._perch_near)
            case MagikusControl.BIRD:
                return spot(pieces.owl_place(view), glows=False, piece=pieces.owl, target=self._perch_near)
            case PlaceOwl(perch) | PlaceBat(perch):
                guarded = view.bat is not None and view.bat.perch == perch and view.phase != "bat"
                piece = pieces.bat if guarded else pieces.perches.sprites[perch]
                faint = view.phase == "owl" and view.owl_placed and not is_futile
                return spot(pieces.plan.perch(perch), piece=piece, faint=faint)
            case PickBrick(colour):
                glows = not self._handover.isActive()
                return spot(pieces.pile.places[colour], piece=pieces.pile.bricks[colour], glows=glows)
            case Scroll(seat) | Peek(seat):
                return spot(pieces.mat_of(seat).plan.scroll, glows=False)
            case Stir() if isinstance(pieces, TogetherPieces):
                return spot(pieces.hearth.cauldron.place, piece=pieces.hearth.cauldron)
            case MagikusControl.SPELL if isinstance(pieces, TogetherPieces):
                return spot(pieces.hearth.scroll.place.adjusted(0, 0, 0, -8))
            case MagikusControl.CANDLE if isinstance(pieces, TogetherPieces):
                return spot(pieces.candle.place)
        pieces.desk.label_seal(self.props.tr(control.label), control.enabled)
        return spot(pieces.desk.seal_place, piece=pieces.desk.seal)

    def _perch_near(self, at: QPointF) -> Hashable:
        """Near enough counts, and so does the thing that the owl should fetch."""
        if (under := self.spot_at(at)) and isinstance(under.id, Want):
            return under.id
        perches = [spot for spot in self.spots if isinstance(spot.id, PlaceOwl | PlaceBat)]
        nearest = min(perches, key=lambda spot: (spot.place.center() - at).manhattanLength())
        is_near = (nearest.place.center() - at).manhattanLength() < self.layout.shelf.side * 1.2
        return nearest.id if is_near else None
