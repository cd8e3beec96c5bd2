"""The pieces of a race on a phone: one mat, and a face by the die for whoever else has the turn."""

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.magikus.phone.layout import PhoneLayout
from boardgames_gui.games.magikus.phone.rivals import Rivals
from boardgames_gui.games.magikus.rules import moves
from boardgames_gui.games.magikus.rules.pieces import COLOURS
from boardgames_gui.games.magikus.rules.view import View
from boardgames_gui.games.magikus.scene.layout import MagikusLayout
from boardgames_gui.games.magikus.scene.mat import Hand, Mat
from boardgames_gui.games.magikus.scene.pieces import Pieces
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import Plate, Sprite, around
from boardgames_gui.stage.motion import Script, Tween, wiggle
from boardgames_gui.stage.spots import SpotScene

_COVER_Z = 40


def may_steal(view: View) -> bool:
    return any(isinstance(action, moves.Steal) for action in view.legal)


def covers_the_shelf(view: View) -> bool:
    return view.phase == "bricks" or may_steal(view)


class PhonePieces(Pieces):
    def __init__(self, scene: SpotScene, layout: PhoneLayout, view: View) -> None:
        self._seat, self._rival_place = layout.seat, layout.rival
        super().__init__(scene, layout, view)
        self._cover = scene.add(Plate(theme.PANEL, theme.GOLD, 30), z=_COVER_Z)
        self._cover.cover(layout.cover)
        self.pile.lift(_COVER_Z + 10)
        self._brick_places = [
            scene.add(Sprite("magikus/brick-place", place.width() * 0.8), place.center(), _COVER_Z + 1)
            for place in layout.tray.pile
        ]
        others = [(layout.seat + step) % self.players for step in range(1, self.players)]
        self._rivals = Rivals(scene, layout.cover, others, _COVER_Z)
        self.rival = scene.add(Sprite("common/seat-blue", layout.rival.width()), layout.rival.center(), 27)

    def show(self, frame: Frame[View]) -> None:
        super().show(frame)
        view = frame.view
        for seat, star in enumerate(self.stars):
            if seat != self._seat and (seat != view.turn or not self.rival.isVisible()):
                star.sprite.hide()
        if view.is_over and self._bat_is_by_the_die(view):  # which has been put away
            self.bat.hide()
            self._bat_owner.hide()
        for colour, place in zip(COLOURS, self._brick_places, strict=True):
            place.setVisible(view.phase == "bricks" and colour not in view.pile)
        self._cover.setVisible(covers_the_shelf(view))
        self._rivals.show(frame, may_steal(view))

    def mat_of(self, seat: Seat) -> Mat:
        """Only ever asked for the player's own."""
        return self.mats[0]

    def hand_of(self, seat: Seat) -> Hand:
        return self._rivals.hands.get(seat % self.players, self.mats[0].hand)

    def bat_place(self, view: View) -> QRectF:
        return self._homes.bat if self._bat_is_by_the_die(view) else super().bat_place(view)

    def _make_places(self, layout: MagikusLayout, view: View) -> list[QRectF]:
        own, is_little = layout.mats[0], self._seat in view.house.little
        self.mats = [Mat(self._scene, own, has_bat=view.bat is not None, has_star=is_little)]
        by_the_face = around(self._rival_place.topRight(), self._rival_place.width() * 0.6)
        return [own.star if seat == self._seat else by_the_face for seat in range(self.players)]

    def _show_places(self, frame: Frame[View]) -> None:
        view = frame.view
        self._show_mat(frame, self._seat)
        self._show_rival(frame, self._seat if view.is_opening or view.is_over else view.turn)
        self._brewing.show(frame.chairs[view.turn] if view.phase == "won" else None, frame.chairs)

    def _light_turn(self, frame: Frame[View], seat: Seat) -> None:
        self.mats[0].show_chair(frame.chairs[self._seat], seat == self._seat)
        self._show_rival(frame, seat % self.players)

    def _show_rival(self, frame: Frame[View], seat: Seat) -> None:
        self.rival.setVisible(seat != self._seat)
        if seat != self._seat:
            self.rival.show_picture(frame.chairs[seat].picture)

    def _move_to_a_mat(self, event: moves.Event, frame: Frame[View]) -> Script:
        """What the others gain flies to their face."""
        if isinstance(event, moves.BatTaken):  # or it would fly behind them
            self._cover.hide()
            self._rivals.show(frame, False)
        if event.seat == self._seat or isinstance(event, moves.BatTaken | moves.BatPlaced):
            yield from super()._move_to_a_mat(event, frame)
            return
        match event:
            case moves.Took(_, cell, colour) if cell < len(self.shelf.ingredients):
                source = self.shelf.ingredients[cell]
                source.hide()
                yield self._carry(f"magikus/{colour}", source.pos(), source.box.width(), self._rival_place)
            case moves.Stole(_, victim, colour) if victim == self._seat:
                hand = self.mats[0].hand
                hand.lose(colour)
                self._scene.sound("steal")
                slot = hand.slots[colour]
                yield self._carry(f"magikus/{colour}", slot.center(), slot.width(), self._rival_place)
            case moves.Stole():
                yield wiggle(self.rival, 400)
            case moves.BrickPicked(_, colour):
                yield wiggle(self.pile.bricks[colour], 260)
            case moves.Won():
                self._spare.hide()
                yield Tween(400)
                yield from self._brewing.cheer(frame.chairs[frame.view.turn], frame.chairs)
        self._spare.hide()

    def _bat_is_by_the_die(self, view: View) -> bool:
        """While a rival has it, and while this player may catch it or must find it a branch."""
        if view.bat is None or view.bat.holder == self._seat:
            return False
        return view.bat.perch is None or (view.phase in ("black", "bat") and view.turn == self._seat)

    def _bat_stand(self, view: View) -> tuple[QPointF, float]:
        if not self._bat_is_by_the_die(view):
            return super()._bat_stand(view)
        home = self._homes.bat
        return home.center(), art.fitted(self.bat.picture, home).width() / self.bat.box.width()

    def _show_bat_owner(self, frame: Frame[View]) -> None:
        bat, home = frame.view.bat, self._homes.bat
        super()._show_bat_owner(frame)
        if bat and self._bat_is_by_the_die(frame.view):
            self._bat_owner.setVisible(bat.holder is not None)
            if bat.holder is not None:
                self._bat_owner.show_picture(frame.chairs[bat.holder].picture)
                self._bat_owner.setPos(home.center() + QPointF(0.3, 0.3) * home.width())
