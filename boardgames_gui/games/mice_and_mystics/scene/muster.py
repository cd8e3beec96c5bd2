"""Choosing the party, before the chapter begins."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.chairs import Chair
from boardgames_gui.games.mice_and_mystics.rules import moves
from boardgames_gui.games.mice_and_mystics.scene import leaves
from boardgames_gui.games.mice_and_mystics.scene.layout import HEIGHT, WIDTH, picture
from boardgames_gui.stage import theme
from boardgames_gui.stage.go_button import GoButton
from boardgames_gui.stage.items import Caption, Item, Paragraph, Plate, Sprite, around
from boardgames_gui.stage.spots import Spot

if TYPE_CHECKING:
    from boardgames_gui.games.mice_and_mystics.scene.board import MiceScene

_Z = 50


class Muster:
    def __init__(self, scene: "MiceScene") -> None:
        self._scene = scene
        self._items: list[Item] = []

    def clear(self) -> None:
        self._scene.discard(self._items)
        self._items = []

    def _add(self, item: Item, x: float | None = None, y: float = 0) -> QRectF:
        self._items.append(
            self._scene.add(item, None if x is None else QPointF(x, y), _Z + len(self._items) / 100)
        )
        return item.place

    def _plate(self, place: QRectF, edge: str) -> None:
        plate = Plate(theme.PANEL, edge)
        plate.spare_memory()
        plate.cover(place)
        self._add(plate)

    def show(self, chairs: Sequence[Chair]) -> Iterator[Spot]:
        scene, board = self._scene, self._scene.board
        self.clear()
        self._add(Caption(860, 52, theme.GOLD, text=board.title), 950, 56)
        for passage in board.recap[:1]:
            self._add(
                Sprite(picture(passage.picture), 490 if passage.picture.startswith("story-") else 220),
                262,
                130,
            )
            self._add(Paragraph(QRectF(530, 96, 850, 150), 31, text=passage.text))
        if scene.may_answer:
            ready = self._add(GoButton("Ready"), WIDTH / 2, HEIGHT - 56)
            yield Spot(moves.Ready(), ready, "Begin the chapter.", scene.be_ready)
        for number, mouse in enumerate(board.party):
            x, chair = WIDTH / 2 + 346 * (number - (len(board.party) - 1) / 2), chairs[mouse.seat or 0]
            self._plate(QRectF(x - 168, 262, 336, 690), theme.SEAT_COLOURS[chair.colour])
            figure = self._add(Sprite(picture(mouse.kind), 200), x, 378)
            self._add(Caption(300, 36, text=mouse.name), x, 506)
            self._add(
                Paragraph(QRectF(x - 156, 530, 312, 100), 23, theme.MUTED, leaves.figure_text(board, mouse))
            )
            yield Spot(
                ("hero", mouse.kind),
                figure,
                "Click to send another mouse.",
                partial(scene.look, partial(leaves.bench_leaf, scene, mouse.kind)),
            )
            for name in mouse.abilities[:1]:
                card, more = (
                    board.book.cards[name],
                    f" +{len(mouse.abilities) - 1}" * bool(mouse.abilities[1:]),
                )
                self._add(Sprite(picture(name), 80), x - 106, 688)
                self._add(Caption(210, 27, text=card.name + more), x + 44, 688)
                self._add(Paragraph(QRectF(x - 156, 738, 312, 120), 23, theme.MUTED, leaves.card_text(card)))
                look = partial(scene.look, partial(leaves.abilities_leaf, scene, mouse.kind))
                yield Spot(
                    ("ability", mouse.kind),
                    around(QPointF(x, 688), 300, 84),
                    "Click to pick another ability.",
                    look,
                )
            self._add(Sprite(chair.picture, 56), x - 106, 902)
            self._add(Caption(210, 28, theme.SEAT_TEXT[chair.colour], text=chair.title), x + 36, 902)
            if len(chairs) > 1:
                entrust = moves.Entrust(mouse.kind, ((mouse.seat or 0) + 1) % len(chairs))
                yield Spot(
                    entrust,
                    around(QPointF(x, 902), 300, 64),
                    "Click to give this mouse to the next player.",
                    partial(scene.do, entrust),
                )
