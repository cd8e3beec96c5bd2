"""The secret spell's opening: the pile of bricks, and the desk at which a recipe is made."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_gui.games.magikus.draft_recipe import DraftRecipe
from boardgames_gui.games.magikus.ids import Brick
from boardgames_gui.games.magikus.rules.pieces import BRICKS_A_PLAYER, COLOURS, Colour
from boardgames_gui.games.magikus.rules.view import View
from boardgames_gui.games.magikus.scene.plans import TrayPlan, drawn_into, in_rows
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Caption, Item, Plate, Sprite, around
from boardgames_gui.stage.motion import fly
from boardgames_gui.stage.spots import SpotScene

_DESK = QSizeF(724, 700)  # as it is drawn here


class Pile:
    def __init__(self, scene: SpotScene, plan: TrayPlan) -> None:
        self.places = {colour: plan.brick(colour) for colour in COLOURS}
        self.bricks: dict[Colour, Sprite] = {}
        self._counts: dict[Colour, Caption] = {}
        for colour, place in self.places.items():
            self.bricks[colour] = scene.add(Sprite(f"magikus/brick-{colour}", place.width() * 0.95), z=20)
            count = Caption(52, 26, theme.OUTLINE, theme.PARCHMENT)
            self._counts[colour] = scene.add(count, place.topRight() + QPointF(-14, 16), 21)

    def lift(self, z: float) -> None:
        """Onto something that covers the shelf."""
        for item in (*self.bricks.values(), *self._counts.values()):
            item.setZValue(z)

    def show(self, view: View) -> None:
        for colour, brick in self.bricks.items():
            left = view.pile.count(colour)
            brick.setVisible(left > 0)
            brick.setPos(self.places[colour].center())
            self._counts[colour].say(str(left) if left else "")


class Desk:
    def __init__(self, scene: SpotScene, place: QRectF) -> None:
        self._scene, self._to_scene = scene, drawn_into(place, _DESK)
        at, scale = self._to_scene.map, self._to_scene.m11()
        plate = Plate(theme.PANEL, theme.GOLD, 30)
        plate.spare_memory()
        plate.cover(place)
        self._scroll = scene.add(Sprite("magikus/scroll", 560 * scale), at(QPointF(362, 210)), 41)
        self._writing = around(self._scroll.pos(), 440 * scale, 270 * scale)
        self._brick = QSizeF(110, 92) * scale
        seal = Caption(440 * scale, round(44 * scale), theme.OUTLINE, theme.GOLD)
        self.seal = scene.add(seal, at(QPointF(402, 616)), 50)
        self._tick = scene.add(Sprite("common/tick", 76 * scale), at(QPointF(140, 616)), 50)
        self.bricks = [
            scene.add(Sprite("magikus/brick-red", 112 * scale), z=50) for _ in range(BRICKS_A_PLAYER)
        ]
        self._slots = [scene.add(Plate(theme.tint(theme.OUTLINE, 36), radius=16), z=42) for _ in self.bricks]
        self._items: list[Item] = [
            scene.add(plate, z=40),
            self._scroll,
            self.seal,
            self._tick,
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
                slot.cover(around(places[index], self._brick.width() + 16, self._brick.height() + 12))
        for index, (colour, sprite) in enumerate(zip(draft.bricks, self.bricks, strict=False)):
            sprite.show_picture(f"magikus/brick-{colour}")
            self._scene.player(Brick(index)).drop()
            on_the_desk = self._to_scene.map(QPointF(362 + 114 * (index - 2.5), 476))
            sprite.setPos(places[draft.chosen.index(index)] if index in draft.chosen else on_the_desk)

    def place_of(self, brick: int) -> QRectF:
        return around(self.bricks[brick].pos(), self._brick.width(), self._brick.height())

    @property
    def seal_place(self) -> QRectF:
        return self.seal.place.united(self._tick.place).adjusted(-8, -6, 8, 6)

    def label_seal(self, words: str, enabled: bool) -> None:
        self.seal.say(words)
        self.seal.setOpacity(1 if enabled else 0.55)
        self._tick.setVisible(enabled)

    def slide_bricks(self, redraw: Callable[[], None]) -> None:
        """From where they lie, to where `redraw` puts them."""
        before = [sprite.pos() for sprite in self.bricks]
        redraw()
        for index, (sprite, start) in enumerate(zip(self.bricks, before, strict=True)):
            end = sprite.pos()
            sprite.setPos(start)
            self._scene.player(Brick(index)).play([fly(sprite, end, 200)])
