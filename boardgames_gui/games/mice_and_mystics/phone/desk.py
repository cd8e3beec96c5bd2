"""What lies beside the room on a phone: its mouse, the twins, the hand and the turn's buttons."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.controls import Control
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics import board_controls, tray_controls
from boardgames_gui.games.mice_and_mystics.keys import Command
from boardgames_gui.games.mice_and_mystics.leaf import Leaf
from boardgames_gui.games.mice_and_mystics.look_ups import AMouse
from boardgames_gui.games.mice_and_mystics.phone import cards
from boardgames_gui.games.mice_and_mystics.phone.buttons import paint_button, paint_mouse
from boardgames_gui.games.mice_and_mystics.phone.layout import PhoneLayout
from boardgames_gui.games.mice_and_mystics.phone.slates import Slate, Slates, write
from boardgames_gui.games.mice_and_mystics.phone.twins import Twins
from boardgames_gui.games.mice_and_mystics.pictures import portrait
from boardgames_gui.games.mice_and_mystics.rules.board import Figure
from boardgames_gui.games.mice_and_mystics.rules.view import View
from boardgames_gui.games.mice_and_mystics.scene.chapter_scene import ChapterScene
from boardgames_gui.games.mice_and_mystics.scene.layout import cut_foot, cut_top
from boardgames_gui.games.mice_and_mystics.scene.party_panels import badges_of, hearts_of
from boardgames_gui.games.mice_and_mystics.scene.stones import Stones
from boardgames_gui.games.mice_and_mystics.scene.tray import ALWAYS_THERE, END_FILL
from boardgames_gui.games.mice_and_mystics.tray_controls import HeldCard
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Plate, around
from boardgames_gui.stage.layout import grid
from boardgames_gui.stage.spots import Spot

MORE_CARDS = Control("more cards", Message("More"), "common/more")
_SELDOM = (Command.RECOVER, Command.LEARN)  # they have a button only while they can be done
_LARGEST_TWIN, _LARGEST_CARD = 64, 104  # pixels


class Desk:
    def __init__(self, scene: ChapterScene, layout: PhoneLayout, stones: Stones) -> None:
        self._scene, self._layout, self._stones, self._tr = scene, layout, stones, scene.props.tr
        self._slates = Slates(scene, layout.pixel, z=30)
        self._twins = Twins(self._slates, self._tr)
        self._first_card = 0
        self.mat = scene.add(Plate(theme.NIGHT, radius=0, line=0), z=35)  # under the dice
        self.mat.cover(layout.desk)

    def show(self, frame: Frame[View], twinned: Sequence[Spot]) -> list[Spot]:
        controller, area = self._scene.controller, QRectF(self._layout.desk)
        mouse, has_dice = (
            controller.mouse,
            bool(frame.view.board.question and frame.view.board.question.clash),
        )
        self.mat.setVisible(has_dice)
        spots = [self._show_mouse(frame, mouse, self._layout.mouse), *self._show_buttons(frame.view)]
        hand = tray_controls.hand_of(frame.view.board, mouse)
        others = [] if frame.awaited else [other for other in controller.own_mice if other != mouse]
        on_the_desk = [
            *self._show_twins(frame, twinned, area, len(hand)),
            *self._show_others(frame, others, area),
            *self._show_hand(frame.view, mouse, hand, area),
        ]
        self._slates.sweep()
        return spots if has_dice else [*on_the_desk, *spots]

    def show_aim(self, frame: Frame[View], twinned: Sequence[Spot], leaf: Leaf) -> list[Spot]:
        """A card that waits for its target takes the place of all but the twins."""
        layout, area = self._layout, self._layout.mouse.united(self._layout.desk)
        self.mat.hide()
        words = cut_top(area, (22 if layout.is_upright else 50) * layout.pixel)
        self._slates.put("words", words, write, self._tr(leaf.text), 14, theme.GOLD)
        card = cut_foot(area, (96 if layout.is_upright else 140) * layout.pixel)
        spots = list(self._show_twins(frame, twinned, area, 0))
        self._slates.put("card", area.united(card), cards.paint_open, self._tr, leaf.cards[0])
        for control, place in zip(leaf.buttons, grid(layout.bar, len(leaf.buttons), 1), strict=True):
            slate = self._slates.put(
                control.id, place, paint_button, control.picture, self._tr(control.label)
            )
            spots.append(self._spot(control, place, piece=slate))
        self._slates.sweep()
        return spots

    def purse_of(self, mouse_id: str) -> QPointF:
        """The cheese of any other mouse flies off the top, toward the big screen."""
        is_shown = self._scene.controller.mouse.id == mouse_id
        return self._layout.mouse.center() if is_shown else QPointF(self._layout.seen.room.center().x(), -60)

    def _spot(self, control: Control, place: QRectF, piece: Slate) -> Spot:
        return self._scene.spot_for(self._scene.controller.seat, control, place, piece=piece)

    def _sheet_of(self, frame: Frame[View], mouse: Figure) -> Control:
        return next(c for c in board_controls.on_the_panels(frame.view.board) if c.id == AMouse(mouse.id))

    def _show_mouse(self, frame: Frame[View], mouse: Figure, place: QRectF) -> Spot:
        board = frame.view.board
        slate = self._slates.put(
            AMouse(mouse.id),
            place,
            paint_mouse,
            portrait(board, mouse.kind),
            self._tr(board.name_of(mouse)),
            hearts_of(board, mouse),
            mouse.cheese,
            badges_of(board, mouse),
            frame.chairs[mouse.seat or 0].colour,
        )
        return self._spot(self._sheet_of(frame, mouse), place, slate)

    def _show_others(self, frame: Frame[View], mice: Sequence[Figure], area: QRectF) -> Iterator[Spot]:
        """A seat's other mice, while it waits."""
        across = 2 if self._layout.is_upright and mice[1:] else 1
        if rows := -(-len(mice) // across):
            places = grid(cut_top(area, rows * 45 * self._layout.pixel), across, rows)
            yield from (self._show_mouse(frame, *each) for each in zip(mice, places, strict=False))

    def _show_buttons(self, view: View) -> Iterator[Spot]:
        shown = [c for c in tray_controls.buttons(view) if c.enabled or c.id not in _SELDOM]
        shown.sort(key=lambda control: control.id not in ALWAYS_THERE)
        for control, place in zip(shown, grid(self._layout.bar, len(shown), 1), strict=True):
            fill = END_FILL if control.id is Command.END else theme.RAISED
            edge = None if control.id in ALWAYS_THERE else theme.GOLD
            label = self._tr(control.label)
            slate = self._slates.put(control.id, place, paint_button, control.picture, label, fill, edge)
            slate.setOpacity(1 if control.enabled else 0.25)
            yield self._spot(control, place, slate)

    def _show_twins(
        self, frame: Frame[View], twinned: Sequence[Spot], area: QRectF, cards: int
    ) -> Iterator[Spot]:
        """At the top of `area`, and as large as leaves room for so many cards."""
        if not twinned:
            return
        least, count = self._layout.finger, len(twinned)
        most_across = int(area.width() / least + 0.01)
        kept = min(-(-cards // most_across) * least, area.height() - least)

        def height_with(across: int) -> float:
            return -(-count // across) * area.width() / across

        widest = -int(-area.width() // (_LARGEST_TWIN * self._layout.pixel))
        room = min(area.height() - kept, area.height() * (0.5 if cards else 1))
        across = next((n for n in range(widest, most_across) if height_with(n) <= room), most_across)
        rows = -(-count // across)
        height = min(max(least * rows, min(room, height_with(across))), area.height())
        places = grid(cut_top(area, height), across, rows)
        board, aimed = frame.view.board, self._scene.controller.targets
        for spot, place in zip(twinned, places, strict=False):
            slate = self._twins.put(spot, place, board, aimed, self._stones.lit)
            yield replace(spot, place=place, outline=None, piece=slate)

    def _show_hand(self, view: View, mouse: Figure, hand: list[HeldCard], area: QRectF) -> Iterator[Spot]:
        """If a crowd leaves too little room, the last place has a button that turns to the rest."""
        least, largest = self._layout.finger, _LARGEST_CARD * self._layout.pixel
        across, down = int(area.width() / least + 0.01), int(area.height() / least + 0.01)
        if not (hand and down):
            return
        if len(hand) <= across * down:
            places = _places_for(len(hand), area, largest)
        else:
            *places, last = grid(area, across, down)
            hand = sorted(hand, key=lambda held: not tray_controls.is_playable(view, held))
            first = self._first_card % len(hand)
            hand = [*hand[first:], *hand[:first]]
            slate = self._slates.put(
                MORE_CARDS.id, last, paint_button, MORE_CARDS.picture, self._tr(MORE_CARDS.label)
            )
            yield replace(self._spot(MORE_CARDS, last, slate), choose=partial(self._turn_on, len(places)))
        for held, place in zip(hand, places, strict=False):
            face, glows = (
                tray_controls.face_of(view.board, mouse, held),
                tray_controls.is_playable(view, held),
            )
            slate = self._slates.put(held, place, cards.paint_small, self._tr, face, glows)
            yield self._spot(tray_controls.card_control(view.board, held), place, slate)

    def _turn_on(self, count: int) -> None:
        self._first_card += count
        self._scene.redraw()


def _places_for(count: int, area: QRectF, largest: float) -> list[QRectF]:
    """The squarest that fill the area's width, from its top."""

    def cell_with(across: int) -> QRectF:
        return grid(area, across, -(-count // across))[0]

    across = max(range(1, count + 1), key=lambda n: min(cell_with(n).width(), cell_with(n).height()))
    rows, cell = -(-count // across), cell_with(across)
    width = min(cell.width(), largest, cell.height() * 1.6)
    height = min(cell.height(), width * 1.35)
    return grid(around(area.center(), width * across, height * rows), across, rows)
