"""The secret spell's opening: the pile of bricks, and the desk at which a recipe is made."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.games.magikus.draft_recipe import DraftRecipe
from boardgames_gui.games.magikus.rules.pieces import BRICKS_A_PLAYER, COLOURS
from boardgames_gui.games.magikus.rules.view import View
from boardgames_gui.games.magikus.scene.layout import MIDDLE, in_rows
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Caption, Item, Plate, Sprite, around
from boardgames_gui.stage.motion import fly
from boardgames_gui.stage.spots import SpotScene


class Pile:
    def __init__(self, scene: SpotScene) -> None:
        self.places = {
            c: around(QPointF(MIDDLE + 170 * (i - 1.5), 820), 156, 128) for i, c in enumerate(COLOURS)
        }
        self.bricks = {c: scene.add(Sprite(f"magikus/brick-{c}", 148), z=20) for c in COLOURS}
        self._counts = {
            colour: scene.add(
                Caption(56, 30, theme.OUTLINE, theme.PARCHMENT), place.topRight() + QPointF(-14, 14), 21
            )
            for colour, place in self.places.items()
        }

    def show(self, view: View) -> None:
        for colour, brick in self.bricks.items():
            left = view.pile.count(colour)
            brick.setVisible(left > 0)
            brick.setPos(self.places[colour].center())
            self._counts[colour].say(str(left) if left else "")


class Desk:
    def __init__(self, scene: SpotScene) -> None:
        self._scene = scene
        plate = Plate(theme.PANEL, theme.GOLD, 30)
        plate.cover(QRectF(MIDDLE - 362, 60, 724, 780))
        self._scroll = scene.add(Sprite("magikus/scroll", 560), QPointF(MIDDLE, 280), 41)
        self._writing = around(self._scroll.pos(), 440, 270)
        self.seal = scene.add(Caption(400, 44, theme.OUTLINE, theme.GOLD), QPointF(MIDDLE, 740), 50)
        self.bricks = [scene.add(Sprite("magikus/brick-red", 112), z=50) for _ in range(BRICKS_A_PLAYER)]
        self._slots = [scene.add(Plate(theme.tint(theme.OUTLINE, 36), radius=16), z=42) for _ in self.bricks]
        self._items: list[Item] = [
            scene.add(plate, z=40),
            self._scroll,
            self.seal,
            *self.bricks,
            *self._slots,
        ]

    def show(self, draft: DraftRecipe | None) -> None:
        for item in self._items:
            item.setVisible(draft is not None)
        if not draft:
            return
        places = [place.center() for place in in_rows(draft.size, self._writing)]
        for index, slot in enumerate(self._slots):
            slot.setVisible(index < draft.size)
            if index < draft.size:
                slot.cover(around(places[index], 126, 104))
        for index, (colour, sprite) in enumerate(zip(draft.bricks, self.bricks, strict=False)):
            sprite.show_picture(f"magikus/brick-{colour}")
            self._scene.player(sprite).drop()
            on_the_desk = QPointF(MIDDLE + 116 * (index - 2.5), 570)
            sprite.setPos(places[draft.chosen.index(index)] if index in draft.chosen else on_the_desk)

    def label_seal(self, words: str, enabled: bool) -> None:
        self.seal.say(words)
        self.seal.setOpacity(1 if enabled else 0.55)

    def slide_bricks(self, redraw: Callable[[], None]) -> None:
        """From where they lie, to where `redraw` puts them."""
        before = [sprite.pos() for sprite in self.bricks]
        redraw()
        for sprite, start in zip(self.bricks, before, strict=True):
            end = sprite.pos()
            sprite.setPos(start)
            self._scene.player(sprite).play([fly(sprite, end, 200)])
