"""Choosing the party, before the chapter begins."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message, authored, sentences
from boardgames_gui.games.mice_and_mystics import board_controls, card_faces, descriptions
from boardgames_gui.games.mice_and_mystics.card_faces import CardFace
from boardgames_gui.games.mice_and_mystics.look_ups import AbilitiesFor, StandInsFor
from boardgames_gui.games.mice_and_mystics.pictures import picture_in
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure
from boardgames_gui.games.mice_and_mystics.rules.events import Event
from boardgames_gui.games.mice_and_mystics.rules.moves import Entrust
from boardgames_gui.games.mice_and_mystics.rules.view import View
from boardgames_gui.games.mice_and_mystics.scene import ink
from boardgames_gui.games.mice_and_mystics.scene.card_item import CardItem
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import Caption, Item, Paragraph, Plate, Sprite, around
from boardgames_gui.stage.layout import grid
from boardgames_gui.stage.ready_button import ReadyButton
from boardgames_gui.stage.spots import Spot

_VEIL_Z, _Z = 65, 66
_HEAD = 160


class Muster:
    def __init__(self, scene: BoardScene[View, Event]) -> None:
        self._scene, self._whole = scene, scene.sceneRect()
        self._is_upright = self._whole.height() > 1700
        self._button_height = 120 if self._is_upright else 84
        self._veil = scene.add(Plate(theme.NIGHT, radius=0, line=0), z=_VEIL_Z)
        self._veil.spare_memory()
        self._veil.cover(self._whole.adjusted(-4, -4, 4, 4))
        at = QPointF(self._whole.center().x(), self._whole.bottom() - self._button_height / 2 - 6)
        self._ready = ReadyButton(scene, at, _Z, self._button_height)
        self._items: list[Item] = []
        self._places: dict[tuple[type, str], QRectF] = {}  # by a control's type, and its hero
        self._drawn: tuple[Board, Sequence[Chair]] | None = None

    @property
    def is_shown(self) -> bool:
        return self._veil.isVisible()

    def clear(self) -> None:
        self._scene.discard(self._items)
        self._items, self._places, self._drawn = [], {}, None
        self._veil.hide()
        self._ready.hide()

    def show(self, frame: Frame[View], seat: Seat | None) -> list[Spot]:
        board = frame.view.board
        if board.phase != "party":
            self.clear()
            return []
        if (board, frame.chairs) != self._drawn:  # opening a leaf over it changes neither
            self._draw(board, frame.chairs)
        spots = self._ready.show_control(seat, board_controls.ready(frame))
        for control in board_controls.in_the_muster(frame):
            if place := self._place_of(control.id):
                spots.append(self._scene.spot_for(seat, control, place))
        return spots

    def _place_of(self, control: Hashable) -> QRectF | None:
        if isinstance(control, StandInsFor | AbilitiesFor | Entrust):
            return self._places.get((type(control), control.hero))
        return None

    def _add(self, item: Item, place: QRectF) -> QRectF:
        item.cover(place)
        self._items.append(self._scene.add(item, z=_Z))
        return place.adjusted(4, 4, -4, -4)

    def _draw(self, board: Board, chairs: Sequence[Chair]) -> None:
        self.clear()
        self._drawn, tr, whole = (board, chairs), self._scene.props.tr, self._whole
        self._veil.show()
        head = around(QPointF(whole.center().x(), 0), min(1500, whole.width() - 20), 0)
        head.setHeight(_HEAD if whole.width() > 1500 else 1.5 * _HEAD)
        words = head.adjusted(350, 0, 0, 0)
        self._add(
            Caption(1, 46, theme.GOLD, text=tr(authored(board.title))),
            QRectF(words.topLeft(), words.topRight() + QPointF(0, 62)),
        )
        for passage in board.recap[:1]:
            place = art.fitted(
                picture_in(board, passage.picture), QRectF(head.left(), 4, 336, head.height() - 8)
            )
            self._add(Sprite(picture_in(board, passage.picture), place.width()), place)
            text = tr(sentences(passage.words, descriptions.of_the_star(board)))
            self._add(Paragraph(words, 30, text=text), words.adjusted(0, 60, 0, 0))
        area = QRectF(
            0, head.bottom() + 6, whole.width(), whole.height() - head.height() - self._button_height - 22
        )
        across = min(len(board.party), 2 if self._is_upright else 4)
        area = around(area.center(), min(area.width(), 600 * across), area.height())
        for mouse, column in zip(
            board.party, grid(area, across, -(-len(board.party) // across), 12), strict=False
        ):
            self._draw_mouse(board, mouse, chairs[mouse.seat or 0], column)

    def _draw_mouse(self, board: Board, mouse: Figure, chair: Chair, column: QRectF) -> None:
        tr, chip = self._scene.props.tr, self._button_height + 2
        cards = column.adjusted(0, 0, 0, -chip)
        hero = cards.adjusted(0, 0, 0, -cards.height() * 0.4)
        self._places[StandInsFor, mouse.kind] = self._card(card_faces.of_mouse(board, mouse), hero)
        for ability in mouse.abilities[:1]:
            face = card_faces.of_card(board, ability)
            if more := len(mouse.abilities) - 1:
                face = replace(face, name=Message("{ability}, and {more} more", ability=face.name, more=more))
            self._places[AbilitiesFor, mouse.kind] = self._card(face, cards.adjusted(0, hero.height(), 0, 0))
        player = ink.Panel()
        player.show_facts(
            (chair.picture, chair.name),
            partial(_paint_player, chair=chair, name=tr(chair.label)),
            theme.SEAT_COLOURS[chair.colour],
        )
        self._places[Entrust, mouse.kind] = self._add(player, column.adjusted(4, cards.height(), -4, 0))

    def _card(self, face: CardFace, place: QRectF) -> QRectF:
        card = CardItem(self._scene.props.tr)
        card.show_face(face)
        return self._add(card, place)


def _paint_player(painter: QPainter, place: QRectF, chair: Chair, name: str) -> None:
    ink.icon(painter, chair.picture, QPointF(place.left() + 52, place.center().y()), 60)
    ink.words(painter, place.adjusted(90, 6, -14, -6), name, 32, theme.SEAT_TEXT[chair.colour])
