"""Draws a leaf: a passage, a choice, or cards looked at large."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_gui.core.controls import Control
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.mice_and_mystics.leaf import READ_ALOUD, Laid, Leaf
from boardgames_gui.games.mice_and_mystics.rules.board import Board
from boardgames_gui.games.mice_and_mystics.rules.events import Event
from boardgames_gui.games.mice_and_mystics.rules.moves import Answer
from boardgames_gui.games.mice_and_mystics.rules.view import View
from boardgames_gui.games.mice_and_mystics.scene import ink
from boardgames_gui.games.mice_and_mystics.scene.card_item import SHAPE, CardItem
from boardgames_gui.games.mice_and_mystics.scene.castle_map import paint_map
from boardgames_gui.games.mice_and_mystics.scene.layout import (
    ROOM,
    SHEET_Z,
    MiceLayout,
    best_grid,
    cut_foot,
    cut_top,
)
from boardgames_gui.games.mice_and_mystics.scene.room import illustration_of
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import Caption, Item, Paragraph, Plate, Sprite, around
from boardgames_gui.stage.motion import Script, Tween
from boardgames_gui.stage.spots import Spot

_BUTTON_HEIGHT, _WIDE = 116, 1.7
_DEALT_EVERY_MS, _DEALT_WITHIN_MS = 16, 500


class Sheet:
    def __init__(self, scene: BoardScene[View, Event], layout: MiceLayout) -> None:
        self._scene, self._layout, self._tr = scene, layout, scene.props.tr
        self.leaf: Leaf | None = None
        self._items: list[Item] = []
        self._places: list[QRectF] = []  # of the leaf's controls

    def show(self, leaf: Leaf | None, seat: Seat | None, board: Board) -> list[Spot]:
        if leaf != self.leaf:
            self._scene.discard(self._items)
            self._items, self._places = [], []
            if leaf and leaf.is_beside:
                self._lay_beside(leaf)
            elif leaf:
                self._lay_over(leaf, board)
        self.leaf = leaf
        controls = zip(leaf.controls if leaf else (), self._places, strict=True)
        return [self._scene.spot_for(seat, control, place) for control, place in controls]

    def deal(self) -> Script:
        """What is on it comes a piece at a time, so that no one frame has to draw it all."""
        pieces = self._items[1:]
        for piece in pieces:
            piece.hide()
        for piece in pieces:
            yield Tween(min(_DEALT_EVERY_MS, _DEALT_WITHIN_MS // len(pieces)))
            piece.show()

    def _add(self, item: Item, place: QRectF | None = None, z: int = 1) -> None:
        if place:
            item.cover(place)
        self._items.append(self._scene.add(item, z=SHEET_Z + z))

    def _ground(self, place: QRectF, fill: str) -> None:
        plate = Plate(fill, theme.GOLD)
        plate.spare_memory()
        self._add(plate, place, 0)

    def _picture(self, name: str, place: QRectF) -> None:
        place = art.fitted(name, place)
        sprite = Sprite(name, place.width())
        sprite.keep_pixels()
        self._add(sprite, place)

    def _lay_over(self, leaf: Leaf, board: Board) -> None:
        page = (
            around(self._scene.sceneRect().center(), ROOM.width(), ROOM.height())
            if board.phase == "party"
            else ROOM
        )
        ink_colour, text = theme.PARCHMENT if leaf.cards else theme.OUTLINE, self._tr(leaf.text)
        self._ground(page, theme.PANEL if leaf.cards else theme.PARCHMENT)
        rest = page.adjusted(20, 14, -20, -14) if leaf.cards else page.adjusted(60, 14, -60, -14)
        title = Caption(
            rest.width(), 48, theme.GOLD if leaf.cards else theme.OUTLINE, text=self._tr(leaf.title)
        )
        self._add(title, cut_top(rest, 66))
        foot = cut_foot(rest, _BUTTON_HEIGHT + 4) if leaf.buttons or leaf.elsewhere else None
        if leaf.has_map:
            castle = ink.Panel()
            castle.show_facts(board.pins, partial(paint_map, tr=self._tr, board=board))
            self._add(castle, cut_foot(rest, 140))
        if text:
            height = 56 if leaf.cards else 250 if len(text) > 200 else 150
            self._add(Paragraph(cut_foot(rest, height), 32 if leaf.cards else 34, ink_colour, text))
        if leaf.picture:
            self._illustrate(leaf.picture, rest, board)
        self._lay_cards(leaf.cards, rest)
        if foot:
            foot = QRectF(page.left() + 16, foot.top(), page.width() - 32, foot.height())
            self._lay_buttons(leaf.buttons, foot, leaf.elsewhere)

    def _illustrate(self, name: str, place: QRectF, board: Board) -> None:
        """A picture that is no whole scene is set in the room where it happens."""
        shape = art.renderer(name).viewBoxF()
        if shape.width() < 1.6 * shape.height() and not art.fills_its_frame(name):
            if room := illustration_of(board.face):
                self._picture(room, place)
                self._add(
                    Plate(theme.tint(theme.PARCHMENT, 225), theme.GOLD, 110), around(place.center(), 220)
                )
            place = around(place.center(), 170)
        self._picture(name, place)

    def _lay_beside(self, leaf: Leaf) -> None:
        rest = self._layout.desk.adjusted(8, 8, -8, -4)
        self._ground(self._layout.desk, theme.NIGHT)
        foot = cut_foot(rest, 96 if self._layout.desk.width() < 1000 else _BUTTON_HEIGHT)
        if text := self._tr(leaf.text):
            self._add(
                Paragraph(cut_top(rest, 46) if leaf.cards else cut_foot(rest, 130), 32, theme.PARCHMENT, text)
            )
        if leaf.picture:
            self._picture(leaf.picture, around(rest.center(), min(200, rest.height())))
        if len(leaf.cards) == 1:
            self._lay_card(
                leaf.cards[0], around(rest.center(), min(rest.width(), rest.height() * 2.3), rest.height())
            )
        else:
            self._lay_cards(leaf.cards, rest)
        self._lay_buttons(leaf.buttons, foot)

    def _lay_cards(self, cards: Sequence[Laid], area: QRectF) -> None:
        if not any(laid.note for laid in cards):
            shape = _WIDE if len(cards) > 4 else SHAPE  # so many upright ones would be too narrow for words
            for laid, place in zip(cards, best_grid(area, len(cards), shape, 440), strict=True):
                self._lay_card(laid, place)
            return
        width = min(300, area.width() / len(cards))
        for number, laid in enumerate(cards):
            column = around(
                area.center() + QPointF(width * (number - (len(cards) - 1) / 2), 0), width, area.height()
            )
            self._lay_card(laid, cut_top(column, min(380, area.height() * 0.56)))
            self._add(Caption(width, 27, theme.GOLD, text=self._tr(laid.note)), cut_top(column, 42))
            places = best_grid(column, len(laid.under), 0.85, 136, gap=0)
            for face, place in zip(laid.under, places, strict=True):
                self._lay_card(Laid(face), place.translated(0, column.top() - places[0].top()))

    def _lay_card(self, laid: Laid, place: QRectF) -> None:
        card = CardItem(self._tr)
        card.show_face(laid.face)
        self._add(card, place)
        if laid.control:
            self._places.append(place.adjusted(4, 4, -4, -4))

    def _lay_buttons(
        self, buttons: Sequence[Control], area: QRectF, elsewhere: Sequence[Control] = ()
    ) -> None:
        buttons = [*elsewhere, *buttons]
        is_a_choice = sum(isinstance(button.id, Answer) for button in buttons) > 1
        # A choice needs the room for its words, and the button that reads them out does not.
        shares = [0.32 if is_a_choice and button == READ_ALOUD else 1 for button in buttons]
        whole = min(520 if is_a_choice else 380, area.width() / max(1, sum(shares)))
        left = area.center().x() - whole * sum(shares) / 2
        for button, share in zip(buttons, shares, strict=True):
            width = whole * share
            at, left = QPointF(left + width / 2, area.center().y()), left + width
            place = around(at, width - 6, min(area.height(), _BUTTON_HEIGHT))
            if is_here := button not in elsewhere:
                self._places.append(place)
            panel = ink.Panel(theme.RAISED)
            panel.show_facts(
                button,
                partial(_paint_button, shown=button.picture, text=self._tr(button.label)),
                theme.GOLD if is_here else theme.RAISED,
            )
            self._add(panel, place)


def _paint_button(painter: QPainter, place: QRectF, shown: str, text: str) -> None:
    height = place.height()
    if place.width() > 2.2 * height:
        ink.icon(painter, shown, QPointF(place.left() + height * 0.52, place.center().y()), height * 0.68)
        ink.words(painter, place.adjusted(height * 0.92, 6, -12, -6), text, 32)
    else:
        ink.icon(painter, shown, QPointF(place.center().x(), place.top() + height * 0.36), height * 0.52)
        ink.words(painter, place.adjusted(6, height * 0.6, -6, -5), text, 23)
