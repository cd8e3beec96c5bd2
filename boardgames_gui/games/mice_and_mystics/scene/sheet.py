"""A page laid over the board: a passage, a choice, or a card looked at large."""

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.rules import Seat
from boardgames_gui.games.mice_and_mystics.leaves import Leaf
from boardgames_gui.games.mice_and_mystics.rules.events import Event
from boardgames_gui.games.mice_and_mystics.rules.view import View
from boardgames_gui.games.mice_and_mystics.scene.layout import BOARD, SHEET_Z
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import Caption, Item, Paragraph, Plate, Sprite, around
from boardgames_gui.stage.spots import Spot

_ACROSS = 6


class Sheet:
    def __init__(self, scene: BoardScene[View, Event]) -> None:
        self._scene = scene
        self.leaf: Leaf | None = None
        self._items: list[Item] = []
        self._places: list[QRectF] = []

    def show(self, leaf: Leaf | None, seat: Seat | None) -> list[Spot]:
        if leaf != self.leaf:
            self._scene.discard(self._items)
            self._items, self._places = [], []
            if leaf:
                self._lay(leaf)
        self.leaf = leaf
        buttons = zip(leaf.buttons if leaf else (), self._places, strict=True)
        return [self._scene.spot_for(seat, button, place) for button, place in buttons]

    def _add(self, item: Item, at: QPointF | None = None, z: int = 1) -> None:
        if isinstance(item, Sprite):
            item.keep_pixels()
        self._items.append(self._scene.add(item, at, SHEET_Z + z))

    def _plate(self, place: QRectF, fill: str, edge: str, z: int) -> None:
        plate = Plate(fill, edge)
        plate.spare_memory()
        plate.cover(place)
        self._add(plate, z=z)

    def _lay(self, leaf: Leaf) -> None:
        tr = self._scene.props.tr
        text = tr(leaf.text)
        shape, rows = art.renderer(leaf.picture).viewBoxF(), -(-len(leaf.buttons) // _ACROSS)
        picture_height = 250 if shape.width() > 1.5 * shape.height() else 170
        text_height = 235 if len(text) > 170 else 110
        if rows > 1:
            picture_height = 90
        if rows > 2:
            text_height = 50
        row_height = min(124, 330 / max(1, rows))
        page = around(
            BOARD.center(), BOARD.width() - 24, 90 + picture_height + text_height + row_height * rows
        )
        x, y = page.center().x(), page.top() + 66
        self._plate(page, theme.PARCHMENT, theme.GOLD, 0)
        self._add(Caption(page.width() - 40, 38, theme.OUTLINE, text=tr(leaf.title)), QPointF(x, y - 28))
        self._add(
            Sprite(leaf.picture, picture_height * shape.width() / shape.height()),
            QPointF(x, y + picture_height / 2),
        )
        y += picture_height + 4
        self._add(
            Paragraph(QRectF(page.left() + 26, y, page.width() - 52, text_height), 30, theme.OUTLINE, text)
        )
        across = -(-len(leaf.buttons) // max(1, rows))
        for number, button in enumerate(leaf.buttons):
            row, column = divmod(number, across)
            count = min(across, len(leaf.buttons) - row * across)
            width = min(280, (page.width() - 24) / count)
            at = QPointF(
                x + width * (column - (count - 1) / 2), y + text_height + 4 + row_height * (row + 0.5)
            )
            self._places.append(place := around(at, width - 20, row_height - 14))
            self._plate(place, theme.PANEL, theme.OUTLINE, 1)
            self._add(Sprite(button.picture, row_height - 58), at - QPointF(0, 16), 2)
            self._add(Caption(width - 26, 25, text=tr(button.label)), QPointF(at.x(), place.bottom() - 21), 2)
