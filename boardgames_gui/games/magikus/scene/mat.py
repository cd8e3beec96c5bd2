"""One player's place: name, recipe, ingredients and cauldron."""

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from boardgames_gui.core.chairs import Chair
from boardgames_gui.games.magikus.rules.pieces import BRICKS_A_PLAYER, COLOURS, Colour
from boardgames_gui.games.magikus.rules.view import SeenPlayer
from boardgames_gui.games.magikus.scene.plans import MatPlan, in_rows
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.card import Card, Mark
from boardgames_gui.stage.items import Caption, Item, Plate, Sprite, around, pen
from boardgames_gui.stage.spots import SpotScene

_RADIUS, _RIM = 22, 10


class Rim(Item):
    """One side of the band that shows whose turn it is. A whole band would repaint the mat inside it."""

    def __init__(self, mat: QRectF, strip: QRectF) -> None:
        super().__init__(1, 1)
        self.cover(strip)
        self._band = mat.adjusted(_RIM / 2, _RIM / 2, -_RIM / 2, -_RIM / 2).translated(-self.pos())
        self._colour = theme.GOLD

    def light(self, colour: str, lit: bool) -> None:
        self.setVisible(lit)
        if colour != self._colour:
            self._colour = colour
            self.update()

    def draw(self, painter: QPainter) -> None:
        painter.setPen(pen(self._colour, _RIM))
        painter.drawRoundedRect(self._band, _RADIUS - 3, _RADIUS - 3)


def _strips_round(mat: QRectF) -> list[QRectF]:
    across, down = mat.width() - _RADIUS, mat.height() - _RADIUS
    return [
        mat.adjusted(0, 0, 0, -down),
        mat.adjusted(0, down, 0, 0),
        mat.adjusted(0, 0, -across, 0),
        mat.adjusted(across, 0, 0, 0),
    ]


class Hand:
    """The ingredients that a player holds, in a slot for each colour."""

    def __init__(self, scene: SpotScene, slots: Sequence[QRectF], z: float = 0) -> None:
        self.slots = dict(zip(COLOURS, slots, strict=True))
        self.held: dict[Colour, Sprite] = {}
        self.items: list[Item] = []
        self._counts: dict[Colour, Caption] = {}
        self._held: list[Colour] = []
        for colour, slot in self.slots.items():
            side, picture = slot.width(), f"magikus/{colour}"
            plate = scene.add(Plate(theme.tint(theme.NIGHT, 170), radius=side * 0.22), z=z + 2)
            plate.cover(slot)
            sprite = Sprite(picture, art.fitted(picture, slot).width())
            self.held[colour] = scene.add(sprite, slot.center(), z + 20)
            count = Caption(side * 0.6, round(side * 0.3), theme.OUTLINE, theme.PARCHMENT)
            self._counts[colour] = scene.add(count, slot.bottomRight() - QPointF(side, side) * 0.18, z + 21)
            self.items += plate, sprite, count

    def show(self, ingredients: Sequence[Colour], but: QGraphicsItem | None = None) -> None:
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
        self.show(self._held)


class Mat:
    def __init__(self, scene: SpotScene, plan: MatPlan, has_bat: bool, has_star: bool) -> None:
        self.plan, self._tr = plan, scene.props.tr

        def put(picture: str, place: QRectF, z: float) -> Sprite:
            return scene.add(Sprite(picture, art.fitted(picture, place).width()), place.center(), z)

        scene.add(Plate(theme.tint(theme.PANEL, 235), "#5C4E82", _RADIUS, 4), z=1).cover(plan.place)
        self._rim = [scene.add(Rim(plan.place, strip), z=2) for strip in _strips_round(plan.place)]
        self._player: SeenPlayer | None = None
        self.badge = put("common/seat-blue", plan.badge, 20)
        for_the_name = QRectF(plan.name)
        if has_star and plan.star.intersects(plan.name):
            for_the_name.setRight(plan.star.left())
        name = Caption(for_the_name.width(), round(for_the_name.height() / 1.5))
        self.name = scene.add(name, for_the_name.center(), 20)
        scroll = Card("magikus/scroll", "magikus/scroll-secret", plan.scroll.width())
        self.scroll = scene.add(scroll, plan.scroll.center(), 20)
        corner, size = (
            plan.scroll.bottomRight() - QPointF(0.2, 0.17) * plan.scroll.width(),
            plan.scroll.width() * 0.27,
        )
        self._peek = scene.add(Sprite("magikus/peek", size), corner, 21)
        key = Caption(90, 20, theme.OUTLINE, theme.PARCHMENT)
        self._peek_key = scene.add(key, corner + QPointF(0.42, 0.3) * size, 22)
        self._writing = around(QPointF(), plan.scroll.width() * 0.8, plan.scroll.width() * 0.5)
        if plan.cauldron or not has_bat:
            put("common/cauldron", plan.cauldron or plan.bat, 20)
        self.bat_wanted = put("magikus/bat", plan.bat, 3)
        self.bat_wanted.setOpacity(0.22)
        self.hand = Hand(scene, plan.slots)

    def show_chair(self, chair: Chair, acting: bool) -> None:
        for side in self._rim:
            side.light(theme.SEAT_COLOURS[chair.colour], acting)
        self.badge.show_picture(chair.picture)
        self.name.say(self._tr(chair.label))

    def show_scroll(self, player: SeenPlayer) -> None:
        if player != self._player:
            self._player = player
            self.scroll.show_face(self.scroll_face(player))

    def offer_a_peek(self, is_offered: bool, key: str) -> None:
        self._peek.setVisible(is_offered)
        self._peek_key.say(key if is_offered else "")

    def brick_place(self, index: int) -> QRectF:
        return in_rows(BRICKS_A_PLAYER, self._writing)[index].translated(self.scroll.pos())

    def scroll_face(self, player: SeenPlayer) -> list[Mark] | None:
        """The bricks picked so far, or the recipe with a tick for what is in hand, or None if secret."""
        if not player.ready:
            places = zip_longest(player.bricks, in_rows(BRICKS_A_PLAYER, self._writing))
            return [Mark(f"magikus/brick-{colour or 'place'}", place) for colour, place in places]
        if player.recipe is None:
            return None
        marks, tick = [], self._writing.height() * 0.3
        for index, place in enumerate(in_rows(len(player.recipe), self._writing)):
            colour = player.recipe[index]
            marks.append(Mark(f"magikus/{colour}", place))
            if player.recipe[:index].count(colour) < player.ingredients.count(colour):
                corner = place.bottomRight() - QPointF(0.25, 0.45) * tick
                marks.append(Mark("common/tick", around(corner, tick)))
        return marks
