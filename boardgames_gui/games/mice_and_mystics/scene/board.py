"""The Mice and Mystics board: its parts, and which of their spots are on offer."""

from collections.abc import Hashable
from dataclasses import replace
from itertools import product

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QGraphicsSceneMouseEvent

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.little import Tip
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import authored
from boardgames_gui.games.mice_and_mystics import board_controls, card_faces, prompts
from boardgames_gui.games.mice_and_mystics.card_faces import CardFace
from boardgames_gui.games.mice_and_mystics.controller import is_a_television
from boardgames_gui.games.mice_and_mystics.look_ups import AMinion, AMouse
from boardgames_gui.games.mice_and_mystics.pictures import picture_in
from boardgames_gui.games.mice_and_mystics.rules import events, moves
from boardgames_gui.games.mice_and_mystics.rules.board import Board
from boardgames_gui.games.mice_and_mystics.rules.events import Event
from boardgames_gui.games.mice_and_mystics.rules.view import View
from boardgames_gui.games.mice_and_mystics.scene import floor, layout, teaching
from boardgames_gui.games.mice_and_mystics.scene.acting import Acting
from boardgames_gui.games.mice_and_mystics.scene.chapter_scene import ChapterScene
from boardgames_gui.games.mice_and_mystics.scene.dice_tray import DiceTray
from boardgames_gui.games.mice_and_mystics.scene.figures import Figures
from boardgames_gui.games.mice_and_mystics.scene.gauges import Gauges
from boardgames_gui.games.mice_and_mystics.scene.layout import RING_Z, ROOM, SHEET_Z, MiceLayout
from boardgames_gui.games.mice_and_mystics.scene.lesson import LessonLine
from boardgames_gui.games.mice_and_mystics.scene.muster import Muster
from boardgames_gui.games.mice_and_mystics.scene.party_panels import PartyPanels
from boardgames_gui.games.mice_and_mystics.scene.sheet import Sheet
from boardgames_gui.games.mice_and_mystics.scene.stones import Stones
from boardgames_gui.games.mice_and_mystics.scene.tray import Tray
from boardgames_gui.games.mice_and_mystics.tray_controls import HeldCard, OnFigure, is_playable
from boardgames_gui.stage.finale import Burst
from boardgames_gui.stage.items import Sprite
from boardgames_gui.stage.motion import Script
from boardgames_gui.stage.spots import Spot

_ASIDES = sorted(
    (QPointF(x, y) for x in range(-90, 91, 18) for y in range(-90, 91, 18)), key=QPointF.manhattanLength
)
_MARGINS = (QPointF(), QPointF(-18, -14), QPointF(18, -14), QPointF(-12, 34), QPointF(22, 34))


class MiceScene(ChapterScene):
    layout: MiceLayout

    def arrange(self, room: QSizeF, frame: Frame[View]) -> MiceLayout:
        return layout.arrange(room, is_a_television(frame))

    def build(self, frame: Frame[View]) -> None:
        self.figures = Figures(self)
        self.stones = Stones(self, self.figures)
        self.tray, self.dice = Tray(self, self.layout, self._figure_at), DiceTray(self, self.layout.desk)
        self.gauges, self.party = Gauges(self, self.layout), PartyPanels(self, self.layout.party)
        self.sheet, self._muster = Sheet(self, self.layout), Muster(self)
        self.acting = Acting(self, self.figures, self.dice, self.gauges.wheel, self.party.purse_of)
        self.lesson = self.add(LessonLine(), z=SHEET_Z - 6)
        self._set_out: Frame[View] | None = None
        self._has_shown = False
        self._sparkles: list[Sprite] = []
        self.props.narrator.wake()  # so that a voice is found by the first passage

    def reconcile(self, frame: Frame[View]) -> None:
        controller, view, board = self.controller, frame.view, frame.view.board
        self.follow_the_page()
        seat, leaf = controller.seat, controller.leaf
        is_first, self._has_shown = not self._has_shown, True
        if frame is not self._set_out:  # opening a leaf changes none of this
            self._set_out_the_table(frame)
        is_new, is_covered = leaf != self.sheet.leaf, leaf is not None and not leaf.is_beside
        hand = list(self.tray.show_hand(view, seat, controller.mouse))
        self.tray.is_covered = not controller.shows_the_hand
        spots = [
            *self.sheet.show(leaf, seat, board),
            *(
                ()
                if is_covered
                else self.stones.light_up(view, seat, controller.on_the_tile(), controller.targets)
            ),
            *self.tray.show_buttons(frame, seat),
            *(hand if controller.shows_the_hand else ()),
            *self._spots_on_the_panels(board, seat),
            *self._spots_for_the_roll(frame, seat),
        ]
        self.tray.show_large(self._card_in_play(board))
        in_the_muster = self._muster.show(frame, seat)
        if board.phase == "party":
            spots = spots[: len(leaf.controls)] if leaf else in_the_muster
        self._show_lesson(view, spots)
        self.set_glow_height(SHEET_Z + 3 if leaf or board.phase == "party" else RING_Z)
        self.offer(spots, prefer=None if is_covered else controller.likeliest, quiet=True)
        if is_new and is_covered and frame.live and not is_first:
            self.flourish("cards", self.sheet.deal())
        self.roll_if_unasked(frame)

    def _set_out_the_table(self, frame: Frame[View]) -> None:
        self._set_out, board = frame, frame.view.board
        self.acting.tidy()
        if not frame.outcome:  # a replay may have gone back
            self.discard(self._sparkles)
        self.acting.set_the_room(frame)
        self.acting.fighting.show(board, board.question.clash if board.question else None)
        self.gauges.show(board)
        self.party.show(frame)
        if (leaf := self.controller.leaf) and not leaf.is_beside:
            self.stones.clear()

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if self.carried:  # which must go back to its place, whatever comes of the drop
            self._set_out = None
        super().mouseReleaseEvent(event)

    def _spots_on_the_panels(self, board: Board, seat: Seat | None) -> list[Spot]:
        def place_of(control: Hashable) -> QRectF:
            if isinstance(control, AMinion):
                return self.gauges.place_of(board, control.kind)
            return self.party.mice[control.hero].place if isinstance(control, AMouse) else self.layout.time

        leaf = self.controller.leaf
        controls = board_controls.on_the_panels(board) if not leaf or leaf.is_beside else ()
        return [self.spot_for(seat, control, place_of(control.id)) for control in controls]

    def _spots_for_the_roll(self, frame: Frame[View], seat: Seat | None) -> list[Spot]:
        """A tap on the dice or anywhere in the room will do, so that the hand need not travel."""
        roll = None if self.controller.leaf else board_controls.roll(frame)
        self.dice.offer(roll)
        if not roll:
            return []
        anywhere = QPainterPath()
        anywhere.addRect(ROOM)
        anywhere.addRect(self.layout.desk)
        return [replace(self.spot_for(seat, roll, self.dice.button), outline=anywhere)]

    def _card_in_play(self, board: Board) -> CardFace | None:
        """While minions act, theirs takes the place of the hand."""
        is_theirs = board.active and not board.turn and not board.question and self.controller.shows_the_hand
        return card_faces.of_kind(board, board.active.kind) if is_theirs and board.active else None

    def _show_lesson(self, view: View, spots: list[Spot]) -> None:
        board, lesson, leaf = view.board, self.controller.lesson, self.controller.leaf
        if not lesson or (leaf and not leaf.is_beside):
            return self.lesson.hide()
        playable = (
            spot.place for spot in spots if isinstance(spot.id, HeldCard) and is_playable(view, spot.id)
        )
        seen = teaching.Landmarks(
            self.layout,
            {figure: item.place for figure, item in self.figures.items.items()},
            {mouse: panel.place for mouse, panel in self.party.mice.items()},
            {spot.id: spot.place for spot in spots},
            next(playable, None),
            self.dice.button if self.dice.is_out else None,
        )
        subject = teaching.subject_of(lesson, board, seen)
        pieces = (*self.figures.items.values(), *self.acting.furnishings.in_play, *self.stones.odds.values())
        weights = [(item.place, 4) for item in pieces] + [(self.layout.goal, 3), (self.layout.track, 1)]
        weights += [(floor.surface(board.face, space).boundingRect(), 1) for space in self.stones.lit]
        weights += [(spot.place, 3) for spot in spots if spot.live and spot.outline is None]
        weights += [(self.layout.desk, 3)] if self.dice.is_out else []
        bounds = ROOM if ROOM.contains(subject.center()) else self.sceneRect()
        text, shown = (
            self.props.tr(authored(lesson.text)),
            picture_in(board, teaching.picture_for(lesson, board)),
        )
        self.lesson.point_out(text, shown, subject, bounds, weights)

    def animate(self, event: Event, frame: Frame[View]) -> Script:
        board, self._set_out = frame.view.board, None
        if self._muster.is_shown and board.phase != "party":
            self.announced.emit(prompts.chapter_begins())
        if isinstance(event, events.TurnBegan):
            self.gauges.show_track(board)
            self.acting.fighting.show(board, None)
            self.tray.show_large(card_faces.of_kind(board, event.card.kind))
        elif isinstance(event, events.Attacked):
            self.tray.is_covered = True
            self.tray.show_large(None)
        self.stones.clear()
        self.sheet.show(None, None, board)
        self.lesson.hide()
        self._muster.clear()
        yield from self.acting.play(event, self.controller.board, frame)
        if isinstance(event, events.Won):
            burst = Burst(self, ROOM.center() + QPointF(0, 90), 560, SHEET_Z + 0.5)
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
            self.stones.preview(self.frame.view, spot.id if spot else None, self.controller.targets)

    def tell_of(self, about: str) -> None:
        """A minion or a thing shows its card once a hand moves to it, and not while one only rests there."""
        super().tell_of(about)
        if not (self.frame and self.caught_up and self.controller.shows_the_hand) or self.carried:
            return
        control, board = self.focus.id if self.focus else None, self.frame.view.board
        match control:
            case moves.Battle(figure) if minion := board.find(figure):
                self.tray.show_large(card_faces.of_minion(board, minion))
            case AMinion(kind):
                self.tray.show_large(card_faces.of_kind(board, kind))
            case moves.Move(space) if thing := board.thing_at(space):
                self.tray.show_large(card_faces.of_card(board, thing))
            case _:
                self.tray.show_large(self._card_in_play(board))

    def _figure_at(self, at: QPointF) -> Hashable:
        """On the tile, or by its panel."""
        places = [(figure_id, item.place) for figure_id, item in self.figures.items.items()]
        places += [(hero, panel.place) for hero, panel in self.party.mice.items()]
        under = [(figure_id, place) for figure_id, place in places if place.contains(at)]
        if not under:
            return None
        return OnFigure(min(under, key=lambda pair: (pair[1].center() - at).manhattanLength())[0])
