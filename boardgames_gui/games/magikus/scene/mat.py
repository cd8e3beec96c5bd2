"""One player's place: name, recipe, ingredients and cauldron."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsItem

from boardgames_gui.core.chairs import Chair
from boardgames_gui.games.magikus.rules.pieces import BRICKS_A_PLAYER, COLOURS, Colour
from boardgames_gui.games.magikus.rules.view import SeenPlayer
from boardgames_gui.games.magikus.scene.layout import in_rows
from boardgames_gui.stage import theme
from boardgames_gui.stage.card import Card, Mark
from boardgames_gui.stage.items import Caption, Plate, Sprite, around
from boardgames_gui.stage.spots import SpotScene

SLOT = 80
_WRITING = around(QPointF(), 212, 132)  # the blank part of a scroll


class Mat:
    def __init__(self, scene: SpotScene, place: QRectF) -> None:
        self.place, self._tr = place, scene.props.tr
        corner = place.topLeft()
        self._plate = scene.add(Plate(theme.PANEL), z=1)
        self._plate.cover(place)
        self.badge = scene.add(Sprite("common/seat-blue", 58), corner + QPointF(44, 42), 20)
        self.name = scene.add(Caption(192, 32), corner + QPointF(174, 42), 20)
        self.scroll = scene.add(
            Card("magikus/scroll", "magikus/scroll-secret", 264), corner + QPointF(140, 160), 20
        )
        self.cauldron = scene.add(Sprite("common/cauldron", 104), corner + QPointF(222, 376), 20)
        self.bat_place = corner + QPointF(222, 290)
        self.bat_wanted = scene.add(Sprite("magikus/bat", 100), self.bat_place, 3)
        self.bat_wanted.setOpacity(0.22)
        self.slots = {
            colour: around(corner + QPointF(52 + 82 * (index % 2), 293 + 86 * (index // 2)), SLOT)
            for index, colour in enumerate(COLOURS)
        }
        self.held: dict[Colour, Sprite] = {}
        self._counts: dict[Colour, Caption] = {}
        self._held: list[Colour] = []
        for colour, slot in self.slots.items():
            scene.add(Plate(theme.tint(theme.NIGHT, 170), radius=18), z=2).cover(slot)
            self.held[colour] = scene.add(Sprite(f"magikus/{colour}", SLOT - 2), z=20)
            count = Caption(48, 24, theme.OUTLINE, theme.PARCHMENT)
            self._counts[colour] = scene.add(count, slot.bottomRight() - QPointF(13, 13), 21)

    def show_chair(self, chair: Chair, acting: bool) -> None:
        colour = theme.SEAT_COLOURS[chair.colour]
        fill = theme.tint(theme.RAISED if acting else theme.PANEL, 245 if acting else 225)
        self._plate.colour(fill, colour if acting else "#5C4E82", 9 if acting else 4)
        self.badge.show_picture(chair.picture)
        self.name.say(self._tr(chair.label))

    def show_ingredients(self, ingredients: Sequence[Colour], but: QGraphicsItem | None = None) -> None:
        self._held = list(ingredients)
        for colour, sprite in self.held.items():
            count = ingredients.count(colour)
            sprite.setVisible(count > 0)
            if sprite is not but:
                sprite.setPos(self.slots[colour].center())
            self._counts[colour].say(str(count) if count > 1 else "")

    def lose(self, colour: Colour) -> None:
        if colour in self._held:
            self._held.remove(colour)
        self.show_ingredients(self._held)

    def brick_place(self, index: int) -> QPointF:
        return self.scroll.pos() + in_rows(BRICKS_A_PLAYER, _WRITING)[index].center()


def scroll_face(player: SeenPlayer) -> list[Mark] | None:
    """The bricks picked so far, or the recipe with a tick for what is in hand, or None if secret."""
    if not player.ready:
        places = in_rows(BRICKS_A_PLAYER, _WRITING)
        return [Mark(f"magikus/brick-{c}", place) for c, place in zip(player.bricks, places, strict=False)]
    if player.recipe is None:
        return None
    marks = []
    for index, place in enumerate(in_rows(len(player.recipe), _WRITING)):
        colour = player.recipe[index]
        marks.append(Mark(f"magikus/{colour}", place))
        if player.recipe[:index].count(colour) < player.ingredients.count(colour):
            marks.append(Mark("common/tick", around(place.bottomRight() - QPointF(10, 18), 40)))
    return marks
