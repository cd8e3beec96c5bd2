"""Choosing the party, before the chapter begins."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message, authored
from boardgames_gui.games.mice_and_mystics import board_controls, descriptions
from boardgames_gui.games.mice_and_mystics.leaves import AbilitiesFor, StandInsFor
from boardgames_gui.games.mice_and_mystics.pictures import picture
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure
from boardgames_gui.games.mice_and_mystics.rules.events import Event
from boardgames_gui.games.mice_and_mystics.rules.moves import Entrust
from boardgames_gui.games.mice_and_mystics.rules.view import View
from boardgames_gui.games.mice_and_mystics.scene.layout import HEIGHT, WIDTH
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import Caption, Item, Paragraph, Plate, Sprite, around
from boardgames_gui.stage.ready_button import ReadyButton
from boardgames_gui.stage.spots import Spot

_VEIL_Z, _Z = 45, 50
_ABILITY_Y, _PLAYER_Y = 688, 902


class Muster:
    def __init__(self, scene: BoardScene[View, Event]) -> None:
        self._scene = scene
        self._veil = scene.add(Plate(theme.NIGHT), z=_VEIL_Z)
        self._veil.spare_memory()
        self._veil.cover(scene.sceneRect())
        self._ready = ReadyButton(scene, QPointF(WIDTH / 2, HEIGHT - 56), _Z)
        self._items: list[Item] = []
        self._portraits: dict[str, QRectF] = {}  # by hero
        self._drawn: tuple[Board, Sequence[Chair]] | None = None

    @property
    def is_shown(self) -> bool:
        return self._veil.isVisible()

    def clear(self) -> None:
        self._scene.discard(self._items)
        self._items, self._portraits, self._drawn = [], {}, None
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

    def _draw(self, board: Board, chairs: Sequence[Chair]) -> None:
        self.clear()
        self._drawn, tr = (board, chairs), self._scene.props.tr
        self._veil.show()
        self._add(Caption(860, 52, theme.GOLD, text=tr(authored(board.title))), QPointF(950, 56))
        for passage in board.recap[:1]:
            width = 490 if passage.picture.startswith("story-") else 220
            self._add(Sprite(picture(passage.picture), width), QPointF(262, 130))
            self._add(Paragraph(QRectF(530, 96, 850, 150), 31, text=tr(authored(passage.text))))
        for number, mouse in enumerate(board.party):
            x = WIDTH / 2 + 346 * (number - (len(board.party) - 1) / 2)
            self._draw_mouse(board, mouse, chairs[mouse.seat or 0], x)

    def _place_of(self, control: Hashable) -> QRectF | None:
        match control:
            case StandInsFor(hero):
                return self._portraits[hero]
            case AbilitiesFor(hero):
                return around(QPointF(self._portraits[hero].center().x(), _ABILITY_Y), 300, 84)
            case Entrust(hero):
                return around(QPointF(self._portraits[hero].center().x(), _PLAYER_Y), 300, 84)
        return None

    def _add(self, item: Item, at: QPointF | None = None) -> Item:
        self._items.append(self._scene.add(item, at, _Z + len(self._items) / 100))
        return item

    def _draw_mouse(self, board: Board, mouse: Figure, chair: Chair, x: float) -> None:
        tr = self._scene.props.tr
        plate = self._add(Plate(theme.PANEL, theme.SEAT_COLOURS[chair.colour]))
        plate.spare_memory()
        plate.cover(QRectF(x - 168, 262, 336, 690))
        self._portraits[mouse.kind] = self._add(Sprite(picture(mouse.kind), 200), QPointF(x, 378)).place
        if mouse.seat in board.lucky:
            self._add(Sprite(picture("horseshoe"), 84), QPointF(x + 112, 318))
        self._add(Caption(300, 36, text=tr(board.name_of(mouse))), QPointF(x, 506))
        self._add(
            Paragraph(
                QRectF(x - 156, 530, 312, 100), 23, theme.MUTED, tr(descriptions.of_figure(board, mouse))
            )
        )
        for ability in mouse.abilities[:1]:
            name, about = board.card_tag(ability).label, descriptions.of_card(board.book.cards[ability])
            if more := len(mouse.abilities) - 1:
                name = Message("{ability} +{more}", ability=name, more=more)
            self._add(Sprite(picture(ability), 80), QPointF(x - 106, _ABILITY_Y))
            self._add(Caption(210, 27, text=tr(name)), QPointF(x + 44, _ABILITY_Y))
            self._add(Paragraph(QRectF(x - 156, 738, 312, 120), 23, theme.MUTED, tr(about)))
        self._add(Sprite(chair.picture, 56), QPointF(x - 106, _PLAYER_Y))
        self._add(
            Caption(210, 28, theme.SEAT_TEXT[chair.colour], text=tr(chair.label)), QPointF(x + 36, _PLAYER_Y)
        )
