"""The secret spell's opening: the pile of bricks, and the desk at which a recipe is made."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.text import counted
from boardgames_gui.games.magikus.rules.moves import MakeRecipe, PickBrick
from boardgames_gui.games.magikus.rules.pieces import BRICKS_A_PLAYER, COLOURS, Colour, in_order, without
from boardgames_gui.games.magikus.rules.view import View
from boardgames_gui.games.magikus.scene.layout import MIDDLE, in_rows
from boardgames_gui.games.magikus.words import thing, things
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import Caption, Item, Plate, Sprite, around
from boardgames_gui.stage.motion import fly
from boardgames_gui.stage.spots import Spot

SEAL = "seal"


class Pile:
    def __init__(self, scene: BoardScene[View]) -> None:
        self._scene = scene
        self.places = {
            c: around(QPointF(MIDDLE + 170 * (i - 1.5), 820), 156, 128) for i, c in enumerate(COLOURS)
        }
        self._bricks = {c: scene.add(Sprite(f"magikus/brick-{c}", 148), z=20) for c in COLOURS}
        self._counts = {
            colour: scene.add(
                Caption(56, 30, theme.OUTLINE, theme.PARCHMENT), place.topRight() + QPointF(-14, 14), 21
            )
            for colour, place in self.places.items()
        }

    def show(self, view: View) -> list[Spot]:
        spots = []
        for colour, brick in self._bricks.items():
            left, pick = view.pile.count(colour), PickBrick(colour)
            brick.setVisible(left > 0)
            brick.setPos(self.places[colour].center())
            self._counts[colour].say(str(left) if left else "")
            if left:
                choose = partial(self._scene.act, pick)
                about = f"Pick a {thing(colour)} brick. {left} left."
                spots.append(Spot(pick, self.places[colour], about, choose, pick in view.legal, piece=brick))
        return spots


class Desk:
    """Which bricks lie on the scroll is the player's own affair until the recipe is sealed."""

    def __init__(self, scene: BoardScene[View]) -> None:
        self._scene = scene
        self._bricks: tuple[Colour, ...] = ()
        self._owner: int | None = None
        self._size = 0
        self._chosen: list[int] = []
        plate = Plate(theme.PANEL, theme.GOLD, 30)
        plate.cover(QRectF(MIDDLE - 362, 60, 724, 780))
        self._scroll = scene.add(Sprite("magikus/scroll", 560), QPointF(MIDDLE, 280), 41)
        self._writing = around(self._scroll.pos(), 440, 270)
        self._seal = scene.add(Caption(400, 44, theme.OUTLINE, theme.GOLD), QPointF(MIDDLE, 740), 50)
        self._sprites = [scene.add(Sprite("magikus/brick-red", 112), z=50) for _ in range(BRICKS_A_PLAYER)]
        self._slots = [
            scene.add(Plate(theme.tint(theme.OUTLINE, 36), radius=16), z=42) for _ in self._sprites
        ]
        self._items: list[Item] = [
            scene.add(plate, z=40),
            self._scroll,
            self._seal,
            *self._sprites,
            *self._slots,
        ]

    def show(self, view: View, seat: int | None) -> list[Spot]:
        open_now = view.phase == "recipes" and bool(view.legal) and seat is not None
        bricks = in_order(view.players[seat].bricks) if open_now and seat is not None else ()
        # While the desk is only put away, as in a pause, a half-made recipe stays on it for its owner.
        is_sealed = self._owner is not None and view.players[self._owner].ready
        if is_sealed or (open_now and (seat, bricks) != (self._owner, self._bricks)):
            self._owner, self._bricks = seat if open_now else None, bricks
            self._chosen, self._size = [], len(view.house.recipe)
        for item in self._items:
            item.setVisible(open_now)
        if not open_now:
            return []
        for index, slot in enumerate(self._slots):
            slot.setVisible(index < self._size)
            if index < self._size:
                slot.cover(around(in_rows(self._size, self._writing)[index].center(), 126, 104))
        spots = [self._brick_spot(index) for index in range(len(bricks))]
        lacking, recipe = self._size - len(self._chosen), in_order(bricks[index] for index in self._chosen)
        self._seal.say(f"Choose {counted(lacking, 'more brick')}" if lacking else "That is my recipe!")
        self._seal.setOpacity(0.55 if lacking else 1)
        seal = partial(self._scene.act, MakeRecipe(recipe))
        about = "" if lacking else f"Seal a recipe of {things(recipe)}."
        return [
            Spot(SEAL, self._seal.place.adjusted(-8, -10, 8, 10), about, seal, not lacking, piece=self._seal),
            *spots,
        ]

    def lay_out(self, recipe: Sequence[Colour]) -> None:
        """Put a suggested recipe on the scroll."""
        self._chosen = []
        for index, brick in enumerate(self._bricks):
            if brick in without(recipe, (self._bricks[chosen] for chosen in self._chosen)):
                self._chosen.append(index)

    def _place(self, index: int) -> QPointF:
        if index in self._chosen:
            return in_rows(self._size, self._writing)[self._chosen.index(index)].center()
        return QPointF(MIDDLE + 116 * (index - 2.5), 570)

    def _brick_spot(self, index: int) -> Spot:
        sprite, chosen = self._sprites[index], index in self._chosen
        sprite.show_picture(f"magikus/brick-{self._bricks[index]}")
        self._scene.player(sprite).drop()
        sprite.setPos(self._place(index))
        verb = "Take the {} off the scroll." if chosen else "Put a {} in your recipe."
        toggle = partial(self._toggle, index)
        live = chosen or len(self._chosen) < self._size
        about = verb.format(thing(self._bricks[index]))
        return Spot(index, around(sprite.pos(), 110, 92), about, toggle, live, piece=sprite, drop=toggle)

    def _toggle(self, index: int, dropped_at: QPointF | None = None) -> None:
        before = [sprite.pos() for sprite in self._sprites]
        if index in self._chosen:
            self._chosen.remove(index)
        elif len(self._chosen) < self._size:
            self._chosen.append(index)
        else:
            self._scene.objected.emit("The scroll is full. Take a brick off it first.")
        self._scene.sound("tap")
        self._scene.redraw()
        for sprite, start in zip(self._sprites, before, strict=True):
            end = sprite.pos()
            sprite.setPos(start)
            self._scene.player(sprite).play([fly(sprite, end, 200)])

    @property
    def next_spot(self) -> int | str:
        """Where the keyboard should be."""
        free = [index for index in range(len(self._bricks)) if index not in self._chosen]
        return free[0] if len(self._chosen) < self._size and free else SEAL
