"""Magikus on a seated player's phone: which controls it offers, and how much room a finger has on each."""

from dataclasses import replace

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter, QPainterPath

from boardgames_gui.core.controls import Control
from boardgames_gui.core.frame import Frame
from boardgames_gui.games.magikus.ids import MagikusControl, Peek, Scroll, Want
from boardgames_gui.games.magikus.owl_sense import should_move
from boardgames_gui.games.magikus.phone.layout import FINGER, PhoneLayout, phone_layout
from boardgames_gui.games.magikus.phone.pieces import PhonePieces, covers_the_shelf, may_steal
from boardgames_gui.games.magikus.rules.moves import Event, PlaceBat, PlaceOwl, Steal, Stole, Take
from boardgames_gui.games.magikus.rules.view import View
from boardgames_gui.games.magikus.scene.board import MagikusScene
from boardgames_gui.games.magikus.scene.together import TogetherPieces
from boardgames_gui.stage import art
from boardgames_gui.stage.items import around
from boardgames_gui.stage.motion import Script
from boardgames_gui.stage.spots import Spot

_BARE_WALL, _FLOOR = 0.6, 0.76  # of the backdrop: how wide the one is, and how far down the other begins


class PhoneScene(MagikusScene):
    layout: PhoneLayout
    _is_hushed = False  # the big screen makes the sounds of the others' moves

    def arrange(self, room: QSizeF, frame: Frame[View]) -> PhoneLayout:
        return phone_layout(room, frame.view, frame.seat or 0)

    def arranged_by(self, frame: Frame[View]) -> object:
        return frame.view.is_opening, frame.seat

    def build(self, frame: Frame[View]) -> None:
        kind = TogetherPieces if frame.view.house.together else PhonePieces
        self.pieces = kind(self, self.layout, frame.view)
        self.pieces.banner.hide()  # it would be too small to read

    def reconcile(self, frame: Frame[View]) -> None:
        self._is_hushed = False
        super().reconcile(frame)

    def animate(self, event: Event, frame: Frame[View]) -> Script:
        is_robbed = isinstance(event, Stole) and event.victim == frame.seat
        self._is_hushed = event.seat != frame.seat and not is_robbed
        return super().animate(event, frame)

    def sound(self, name: str) -> None:
        if not self._is_hushed:
            super().sound(name)

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        """Only the middle of the room, or its window and candles would stand behind the branches."""
        seen = self.seen
        wider = around(seen.center(), seen.width() / _BARE_WALL, seen.height())
        place = art.fitted(self.backdrop, wider, cover=True)
        place.moveTop(seen.top() + (seen.height() - place.height()) * _FLOOR)
        art.paint(painter, self.backdrop, place)

    def _hand_over(self, frame: Frame[View]) -> None:
        """Nobody shares a phone, so the bricks rest only while another picks."""
        for brick in self.pieces.pile.bricks.values():
            brick.setOpacity(1 if frame.view.legal else 0.45)

    def _show_secrets(self, frame: Frame[View]) -> None:
        """A phone's scroll is always open."""
        for mat in self.pieces.mats:
            mat.offer_a_peek(False, "")
        self.pieces.perches.show_chances(frame.view.chances if self.controller.shows_chances else ())

    def _is_covered(self, view: View) -> bool:
        return super()._is_covered(view) or covers_the_shelf(view)

    def _spots(self, frame: Frame[View]) -> list[Spot]:
        view = frame.view
        is_futile, is_covered = should_move(view), covers_the_shelf(view)
        controls = (c for c in self.controller.controls(frame.seat) if self._is_in_sight(c, view, is_covered))
        return [self._for_a_finger(frame, control, is_futile) for control in controls]

    def _is_in_sight(self, control: Control, view: View, is_covered: bool) -> bool:
        match control.id:
            case Want() | Take() | PlaceOwl() | PlaceBat():
                return not is_covered
            case Steal(victim):
                return victim == self.layout.seat or may_steal(view)
            case Scroll(seat) | Peek(seat):
                return seat == self.layout.seat
            case MagikusControl.BIRD:  # on a branch, the branch's own spot drags the owl
                return view.phase == "bat" or view.owl is None
        return True

    def _for_a_finger(self, frame: Frame[View], control: Control, is_futile: bool) -> Spot:
        spot = self._spot(frame, control, is_futile)
        if isinstance(control.id, PlaceOwl) and control.id.perch == frame.view.owl and spot.live:
            owl, target = self.pieces.owl, self._perch_near
            spot = self.spot_for(frame.seat, control, spot.place, faint=spot.faint, piece=owl, target=target)
        outline = QPainterPath()
        outline.addRect(self._reach_of(spot))
        return replace(spot, outline=outline)

    def _reach_of(self, spot: Spot) -> QRectF:
        """Where a touch counts, which is more than what glows."""
        shelf, place = self.layout.shelf, spot.place
        match spot.id:
            case Want(cell) | Take(cell):
                return shelf.cell(cell)
            case PlaceOwl(perch) | PlaceBat(perch):
                line, depth = shelf.line(perch), shelf.side + 20
                if perch < shelf.rows:
                    return QRectF(line.left() - depth, line.top(), depth, shelf.side)
                return QRectF(line.left(), line.top() - depth, shelf.side, depth)
            case MagikusControl.CANDLE:
                return self.layout.own.nook
        return around(place.center(), max(FINGER, place.width()), max(FINGER, place.height()))
