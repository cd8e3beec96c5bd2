"""The foot of the board: a turn's buttons, and the cards of the mouse whose turn it is."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.rules import Seat
from boardgames_gui.games.mice_and_mystics import tray_controls
from boardgames_gui.games.mice_and_mystics.keys import Command
from boardgames_gui.games.mice_and_mystics.pictures import picture
from boardgames_gui.games.mice_and_mystics.rules.board import Figure
from boardgames_gui.games.mice_and_mystics.rules.events import Event
from boardgames_gui.games.mice_and_mystics.rules.view import View
from boardgames_gui.games.mice_and_mystics.scene.layout import BUTTONS, CARDS
from boardgames_gui.games.mice_and_mystics.tray_controls import SHELF_TITLES, Shelf
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import Caption, Plate, Sprite, around
from boardgames_gui.stage.pad import Ground, Pad, PadLook, Tag
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.spots import Spot

SHELVES = {
    Shelf.ABILITIES: QRectF(CARDS.left(), CARDS.top(), 366, 100),
    Shelf.EQUIPPED: QRectF(CARDS.left() + 374, CARDS.top(), 366, 100),
    Shelf.SHARED: QRectF(CARDS.left(), CARDS.top() + 104, 366, 100),
    Shelf.PACK: QRectF(CARDS.left() + 374, CARDS.top() + 104, 366, 100),
}
_BESIDE_ITS_KEY = QPointF(-16, -16)
_END = QRectF(BUTTONS.right() - 160, BUTTONS.top(), 160, BUTTONS.height())


def _button_place(number: int) -> QRectF:
    row, column = divmod(number, 3)
    return QRectF(BUTTONS.left() + 160 * column, BUTTONS.top() + 104 * row, 154, 100)


def _look(picture_width: float, picture_at: QPointF, height: float, edge: str | None) -> PadLook:
    label = Tag(QPointF(0, height / 2 - 21), 146, 23)
    ground = Ground(theme.PANEL, 16, lit=(theme.RAISED, edge))
    key = Tag(QPointF(46, 22 - height / 2), 62, 21, theme.PARCHMENT)
    return PadLook(picture_width, picture_at, key=key, label=label, ground=ground, z=3, dim=0.35)


class Tray:
    def __init__(self, scene: BoardScene[View, Event], figure_at: Callable[[QPointF], Hashable]) -> None:
        """`figure_at` says what a card is dropped on, away from the shelves."""
        self._scene, self._figure_at = scene, figure_at
        self._actions = Pad(scene, _look(62, _BESIDE_ITS_KEY, 100, theme.GOLD))
        # The story is always there, so it does not call for the eye.
        self._story = Pad(scene, _look(62, _BESIDE_ITS_KEY, 100, None))
        self._end = Pad(scene, _look(110, QPointF(0, -6), _END.height(), theme.GOLD))
        for shelf, place in SHELVES.items():
            scene.add(Plate(theme.PANEL, radius=16), z=2).cover(place)
            title = Caption(150, 20, theme.MUTED, text=scene.props.tr(SHELF_TITLES[shelf]))
            scene.add(title, QPointF(place.center().x(), place.top() + 14), 3)
        self._cards = Pool(scene, lambda: Sprite(picture("pack"), 66), z=16)

    def show(self, view: View, seat: Seat | None, mouse: Figure, is_live: bool) -> list[Spot]:
        buttons = {control.command: control for control in tray_controls.buttons(view)}
        story, end = buttons.pop(Command.STORY), buttons.pop(Command.END)
        story = replace(story, enabled=is_live)
        actions = [(control, _button_place(number)) for number, control in enumerate(buttons.values())]
        return [
            *self._actions.show(seat, actions, glows=True),
            *self._story.show(seat, [(story, _button_place(len(actions)))], glows=True),
            *self._end.show(seat, [(end, _END)], glows=True),
            *self._show_cards(view, seat, mouse),
        ]

    def _show_cards(self, view: View, seat: Seat | None, mouse: Figure) -> Iterator[Spot]:
        shelves = tray_controls.shelves(view.board, mouse)
        sprites = iter(self._cards.take(sum(map(len, shelves.values()))))
        for shelf, cards in shelves.items():
            step = min(72, 350 / max(1, len(cards)))
            for held in cards:
                sprite, control = next(sprites), tray_controls.card_control(view.board, held)
                sprite.show_picture(control.picture)
                sprite.setOpacity(0.5 if tray_controls.is_dormant(view, held) else 1)
                if sprite is not self._scene.carried:
                    sprite.setPos(
                        SHELVES[shelf].center() + QPointF(step * (held.place - (len(cards) - 1) / 2), 12)
                    )
                place = around(sprite.pos(), step, 70)
                yield self._scene.spot_for(seat, control, place, piece=sprite, target=self._target_at)

    def _target_at(self, at: QPointF) -> Hashable:
        shelf = next((shelf for shelf in (Shelf.EQUIPPED, Shelf.PACK) if SHELVES[shelf].contains(at)), None)
        return shelf or self._figure_at(at)
