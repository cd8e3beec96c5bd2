"""The Mice and Mystics board: its parts, and which of their spots are on offer."""

from collections.abc import Hashable
from itertools import product

from PySide6.QtCore import QPointF, QSizeF

from boardgames_gui.core.controls import Changed
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.little import Tip
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.mice_and_mystics import prompts
from boardgames_gui.games.mice_and_mystics.controller import MiceController, Speech
from boardgames_gui.games.mice_and_mystics.pictures import picture
from boardgames_gui.games.mice_and_mystics.rules import events
from boardgames_gui.games.mice_and_mystics.rules.events import Event
from boardgames_gui.games.mice_and_mystics.rules.view import View
from boardgames_gui.games.mice_and_mystics.scene.acting import Acting
from boardgames_gui.games.mice_and_mystics.scene.figures import Figures
from boardgames_gui.games.mice_and_mystics.scene.layout import BOARD, LAYOUT, SHEET_Z
from boardgames_gui.games.mice_and_mystics.scene.muster import Muster
from boardgames_gui.games.mice_and_mystics.scene.panels import Panels
from boardgames_gui.games.mice_and_mystics.scene.reader import Reader
from boardgames_gui.games.mice_and_mystics.scene.room import RoomPicture
from boardgames_gui.games.mice_and_mystics.scene.sheet import Sheet
from boardgames_gui.games.mice_and_mystics.scene.stones import Stones
from boardgames_gui.games.mice_and_mystics.scene.tray import Tray
from boardgames_gui.games.mice_and_mystics.tray_controls import OnFigure
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.finale import Burst
from boardgames_gui.stage.items import Sprite
from boardgames_gui.stage.layout import Layout
from boardgames_gui.stage.motion import Script
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.spots import GLOW_Z, Spot

_ASIDES = sorted(
    (QPointF(x, y) for x in range(-90, 91, 18) for y in range(-90, 91, 18)), key=QPointF.manhattanLength
)
_MARGINS = (QPointF(), QPointF(-18, -14), QPointF(18, -14), QPointF(-12, 34), QPointF(22, 34))


class MiceScene(BoardScene[View, Event]):
    backdrop = picture("table")
    most_behind = 90  # each minion's turn is a frame, and none is to be missed
    controller: MiceController

    def __init__(self, props: Props, controller: MiceController) -> None:
        super().__init__(props, controller)
        self._reader = Reader(self, controller)

    def arrange(self, room: QSizeF, frame: Frame[View]) -> Layout:
        return LAYOUT

    def build(self, frame: Frame[View]) -> None:
        props = self.props
        self.room = self.add(RoomPicture(props.tr), z=1)
        self.figures = Figures(self)
        self.stones = Stones(self, self.figures)
        self.tray = Tray(self, self._figure_at)
        self.sheet, self._muster, self.panels = Sheet(self), Muster(self), Panels(self)
        self._acting = Acting(self, self.room, self.stones, self.figures, self.panels)
        self._sparkles: list[Sprite] = []
        props.narrator.wake()  # so that a voice is found by the first passage

    def reconcile(self, frame: Frame[View]) -> None:
        controller, board = self.controller, frame.view.board
        controller.has_voice = self.props.narrator.has_voice
        seat, leaf = controller.seat, controller.leaf
        self._reader.follow()
        self._acting.tidy()
        if not frame.outcome:  # a replay may have gone back
            self.discard(self._sparkles)
        self._acting.set_the_room(frame)
        on_the_tile = self.stones.light_up(frame, seat)
        beside = [
            *self.tray.show(frame.view, seat, controller.mouse, frame.live),
            *self.panels.show(frame, seat),
        ]
        in_the_muster, on_the_sheet = self._muster.show(frame, seat), self.sheet.show(leaf, seat)
        if leaf:
            self.set_glow_height(SHEET_Z + 3)
            self.offer(on_the_sheet if board.phase == "party" else [*on_the_sheet, *beside], quiet=True)
        elif board.phase == "party":
            self.set_glow_height(SHEET_Z - 9)
            self.offer(in_the_muster)
        else:
            self.set_glow_height(GLOW_Z)
            self.offer([*on_the_tile, *beside], prefer=self.controller.likeliest, quiet=True)

    def animate(self, event: Event, frame: Frame[View]) -> Script:
        board = frame.view.board
        if self._muster.is_shown and board.phase != "party":
            self.announced.emit(prompts.chapter_begins())
        if isinstance(event, events.TurnBegan):
            self.panels.show_track(board)
        self.stones.clear()
        self.sheet.show(None, None)
        self._muster.clear()
        yield from self._acting.play(event, self.controller.board, frame)
        if isinstance(event, events.Won):
            burst = Burst(self, BOARD.center() + QPointF(0, 90), 440, SHEET_Z + 0.5)
            self._sparkles += burst.sprites
            yield burst.fly_out()

    def show_tip(self, seat: Seat, tip: Tip) -> None:
        """A stone's middle may be at a bend in it, or under a minion, so the hand finds a clear part."""
        spot = self.spot(tip.control, seat)
        if spot and spot.outline:
            for share, aside in product((1, 0.25), _ASIDES):
                at = spot.place.center() + aside
                touched = [at + margin * share for margin in _MARGINS]
                if all(map(spot.holds, touched)) and all(self.spot_at(each) is spot for each in touched):
                    return self.point_hand(at)
        return super().show_tip(seat, tip)

    def preview(self, spot: Spot | None) -> None:
        if self.frame:
            self.stones.preview(self.frame.view, spot.control.id if spot and spot.control else None)

    def show_change(self, change: Changed) -> None:
        if not isinstance(change.what, Speech):
            self.hide_hand()
            self.redraw()
        elif change.what.text:
            self._reader.read(change.what.text)
        else:
            self._reader.stop()

    def _figure_at(self, at: QPointF) -> Hashable:
        """On the tile, or by its panel."""
        places = [(figure_id, item.place) for figure_id, item in self.figures.items.items()]
        places += [(hero, panel.place) for hero, panel in self.panels.mice.items()]
        under = [(figure_id, place) for figure_id, place in places if place.contains(at)]
        if not under:
            return None
        return OnFigure(min(under, key=lambda pair: (pair[1].center() - at).manhattanLength())[0])
