"""A seat's phone: its mouse, its cards and its dice, and the room to move in."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtGui import QPainterPath

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.little import Tip
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.mice_and_mystics import board_controls, prompts
from boardgames_gui.games.mice_and_mystics.board_controls import OwnMouse
from boardgames_gui.games.mice_and_mystics.leaf import LeafButton
from boardgames_gui.games.mice_and_mystics.phone import layout, twins
from boardgames_gui.games.mice_and_mystics.phone.desk import MORE_CARDS, Desk
from boardgames_gui.games.mice_and_mystics.phone.layout import PhoneLayout
from boardgames_gui.games.mice_and_mystics.phone.pages import Pages
from boardgames_gui.games.mice_and_mystics.rules import events, moves
from boardgames_gui.games.mice_and_mystics.rules.events import Event
from boardgames_gui.games.mice_and_mystics.rules.view import View
from boardgames_gui.games.mice_and_mystics.scene.acting import Acting
from boardgames_gui.games.mice_and_mystics.scene.chapter_scene import ChapterScene
from boardgames_gui.games.mice_and_mystics.scene.dice_tray import DiceTray
from boardgames_gui.games.mice_and_mystics.scene.figures import Figures
from boardgames_gui.games.mice_and_mystics.scene.layout import RING_Z, SHEET_Z
from boardgames_gui.games.mice_and_mystics.scene.stones import Stones
from boardgames_gui.stage.motion import Script
from boardgames_gui.stage.spots import Spot


class PhoneScene(ChapterScene):
    layout: PhoneLayout
    _is_heard = True  # whether the event that is being played is this phone's own

    def arrange(self, room: QSizeF, frame: Frame[View]) -> PhoneLayout:
        return layout.arrange(room)

    def build(self, frame: Frame[View]) -> None:
        seen = self.layout.seen
        self.figures = Figures(self, seen)
        self.stones = Stones(self, self.figures)
        self.desk, self._pages = Desk(self, self.layout, self.stones), Pages(self, self.layout)
        self.dice = DiceTray(self, self.layout.desk, seen.lettering, is_stacked=not self.layout.is_upright)
        wheel = QPointF(seen.room.center().x(), -60)  # off the top, for it is on the big screen
        self.acting = Acting(self, self.figures, self.dice, wheel, self.desk.purse_of)
        self._set_out: Frame[View] | None = None
        self.props.narrator.wake()

    def reconcile(self, frame: Frame[View]) -> None:
        self.follow_the_page()
        board, leaf = frame.view.board, self.controller.leaf
        if frame is not self._set_out:
            self._set_out = frame
            self.acting.tidy()
            self.acting.set_the_room(frame)
            self.acting.fighting.show(board, board.question.clash if board.question else None)
        is_covered = board.phase == "party" or (leaf is not None and not self.controller.is_aiming)
        if is_covered:
            self.stones.clear()
            spots = self._pages.show(frame, leaf)
        else:
            self._pages.clear()
            spots = self._show_the_room(frame)
        self.set_glow_height(SHEET_Z + 3 if is_covered else RING_Z)
        self.offer(spots, quiet=True)
        self._is_heard = True
        self.roll_if_unasked(frame)

    def _show_the_room(self, frame: Frame[View]) -> list[Spot]:
        controller, board = self.controller, frame.view.board
        leaf, aimed = controller.leaf, controller.targets
        wanted = {target.action for target in aimed.values()}
        controls = [control for control in controller.on_the_tile() if not leaf or control.id in wanted]
        live, others = list[Spot](), list[Spot]()
        for spot in self.stones.light_up(frame.view, controller.seat, controls, aimed):
            # The rest only say what they are, or why not, so they leave a bright stone all its room.
            is_a_move = spot.id in wanted or not isinstance(spot.id, moves.Battle | OwnMouse)
            is_live = spot.live and is_a_move
            (live if is_live else others).append(replace(spot, live=is_live, drop=None))  # a tap wobbles
        for figure, tag in self.stones.odds.items():  # in a crowd they would hide it, and the twins have them
            tag.setVisible(len(board.on(board.figure(figure).at)) == 1)
        twinned = twins.in_need(live, board, self.layout.finger)
        on_the_desk = self.desk.show_aim(frame, twinned, leaf) if leaf else self.desk.show(frame, twinned)
        return [*on_the_desk, *live, *others, *self._spots_for_the_roll(frame)]

    def _spots_for_the_roll(self, frame: Frame[View]) -> list[Spot]:
        self.dice.offer(roll := board_controls.roll(frame))
        if not roll:
            return []
        anywhere = QPainterPath()
        anywhere.addRect(self.layout.seen.room)
        anywhere.addRect(self.layout.desk)
        return [replace(self.spot_for(frame.seat, roll, self.dice.button), outline=anywhere)]

    def animate(self, event: Event, frame: Frame[View]) -> Script:
        before, self._set_out = self.controller.board, None
        self._is_heard = self._is_our_own(event)
        if before.phase == "party" and frame.view.board.phase != "party":
            self.announced.emit(prompts.chapter_begins())
        if not self.controller.is_looking:  # what is being read here stays, while others play
            self._pages.clear()
        if isinstance(event, events.TurnBegan):
            self.acting.fighting.show(frame.view.board, None)
        self.desk.mat.setVisible(self.dice.is_out or isinstance(event, events.Attacked))
        self.stones.clear()
        yield from self.acting.play(event, before, frame)

    def _is_our_own(self, event: Event) -> bool:
        is_about_us = isinstance(event, events.FigureEvent) and event.who.id in [
            mouse.id for mouse in self.controller.own_mice
        ]
        is_our_blow = isinstance(event, events.Wounded | events.Defeated) and self.controller.frame.awaited
        return bool(is_about_us or is_our_blow)

    def sound(self, name: str) -> None:
        if self._is_heard:
            super().sound(name)

    def show_tip(self, seat: Seat, tip: Tip) -> None:
        """What is out of sight is reached by closing the page, or by turning to more cards."""
        if tip.control is not None:
            ways = (tip.control, LeafButton.CLOSE, MORE_CARDS.id)
            super().show_tip(seat, tip._replace(control=next(filter(self.spot, ways), None)))

    def preview(self, spot: Spot | None) -> None:
        """While a finger is down on a twin, this shows which figure or stone it stands for."""
        if self.frame:
            self.stones.preview(self.frame.view, spot.id if spot else None, self.controller.targets)
