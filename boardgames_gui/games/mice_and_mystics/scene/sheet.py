"""A page laid over the board: a passage, a choice, or a card looked at large."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.games.mice_and_mystics.scene.layout import BOARD, SHEET_Z
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import Caption, Item, Paragraph, Plate, Sprite, around
from boardgames_gui.stage.spots import Spot, SpotScene

_ACROSS = 6


@dataclass(frozen=True)
class Choice:
    id: Hashable
    picture: str
    label: str
    about: str
    choose: Callable[[], object] = field(compare=False)


@dataclass(frozen=True)
class Leaf:
    title: str
    picture: str
    text: str
    choices: tuple[Choice, ...]


class Sheet:
    def __init__(self, scene: SpotScene) -> None:
        self._scene = scene
        self.leaf: Leaf | None = None
        self._items: list[Item] = []
        self._places: list[QRectF] = []

    def show(self, leaf: Leaf | None) -> list[Spot]:
        if leaf != self.leaf:
            self._scene.discard(self._items)
            self._items, self._places = [], []
            if leaf:
                self._lay(leaf)
        self.leaf = leaf
        choices = zip(leaf.choices if leaf else (), self._places, strict=True)
        return [Spot(choice.id, place, choice.about, choice.choose) for choice, place in choices]

    def _add(self, item: Item, at: QPointF | None = None, z: int = 1) -> None:
        self._items.append(self._scene.add(item, at, SHEET_Z + z))

    def _plate(self, place: QRectF, fill: str, edge: str, z: int) -> None:
        plate = Plate(fill, edge)
        plate.spare_memory()
        plate.cover(place)
        self._add(plate, z=z)

    def _lay(self, leaf: Leaf) -> None:
        shape, rows = art.renderer(leaf.picture).viewBoxF(), -(-len(leaf.choices) // _ACROSS)
        is_wide, is_long = shape.width() > 1.5 * shape.height(), len(leaf.text) > 170
        picture_height = (250 if is_wide else 170) if rows < 2 else 90
        text_height = (235 if is_long else 110) if rows < 3 else 50
        row_height = min(124, 330 / max(1, rows))
        page = around(
            BOARD.center(), BOARD.width() - 24, 90 + picture_height + text_height + row_height * rows
        )
        x, y = page.center().x(), page.top() + 66
        self._plate(page, theme.PARCHMENT, theme.GOLD, 0)
        self._add(Caption(page.width() - 40, 38, theme.OUTLINE, text=leaf.title), QPointF(x, y - 28))
        self._add(
            Sprite(leaf.picture, picture_height * shape.width() / shape.height()),
            QPointF(x, y + picture_height / 2),
        )
        y += picture_height + 4
        self._add(
            Paragraph(
                QRectF(page.left() + 26, y, page.width() - 52, text_height), 30, theme.OUTLINE, leaf.text
            )
        )
        across = -(-len(leaf.choices) // max(1, rows))
        for number, choice in enumerate(leaf.choices):
            row, column = divmod(number, across)
            count = min(across, len(leaf.choices) - row * across)
            width = min(280, (page.width() - 24) / count)
            at = QPointF(
                x + width * (column - (count - 1) / 2), y + text_height + 4 + row_height * (row + 0.5)
            )
            self._places.append(place := around(at, width - 20, row_height - 14))
            self._plate(place, theme.PANEL, theme.OUTLINE, 1)
            self._add(Sprite(choice.picture, row_height - 58), at - QPointF(0, 16), 2)
            self._add(Caption(width - 26, 25, text=choice.label), QPointF(at.x(), place.bottom() - 21), 2)
