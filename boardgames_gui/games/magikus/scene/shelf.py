"""The shelf, its ingredients and its perches."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QEasingCurve, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from boardgames_gui.games.magikus.rules.pieces import DIE_FACES, Colour
from boardgames_gui.games.magikus.scene.plans import ShelfPlan
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import Item, Plate, Sprite
from boardgames_gui.stage.motion import Ease, Tween
from boardgames_gui.stage.spots import SpotScene


class Cabinet(Item):
    """All of the woodwork, as one cached picture."""

    def __init__(self, plan: ShelfPlan) -> None:
        super().__init__(1, 1)
        self._plan = plan
        self.cover(plan.top.united(plan.foot))

    def draw(self, painter: QPainter) -> None:
        plan = self._plan
        painter.translate(-self.pos())
        painter.setPen(QPen(QColor(theme.OUTLINE), 7))
        painter.setBrush(QColor("#A96B3A"))  # so that no seam shows between the cubbies
        painter.drawRect(plan.grid)
        art.paint_many(painter, "magikus/cubby", [plan.cell(cell) for cell in plan.cells])
        art.renderer("magikus/shelf-top").render(painter, plan.top)
        art.renderer("magikus/shelf-foot").render(painter, plan.foot)


class Pips(Item):
    """A perch's chance: one lit pip for each face of the die that would bring something needed."""

    def __init__(self, width: float) -> None:
        super().__init__(width, width * 0.24)
        self.lit = 0

    def light(self, lit: int) -> None:
        if lit != self.lit:
            self.lit = lit
            self.update()

    def draw(self, painter: QPainter) -> None:
        box, step = self.box, self.box.width() / (DIE_FACES + 0.5)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.NIGHT))
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
        for pip in range(DIE_FACES):
            lit = pip < self.lit
            painter.setBrush(QColor(theme.GOLD if lit else "#6C5E93"))
            radius = step * (0.44 if lit else 0.2)
            painter.drawEllipse(QPointF(box.left() + step * (pip + 0.75), 0), radius, radius)


class Shelf:
    def __init__(self, scene: SpotScene, plan: ShelfPlan) -> None:
        self.plan = plan
        self._cabinet = scene.add(Cabinet(plan), z=1)
        self.ingredients = [
            scene.add(Sprite("magikus/red", plan.ingredient(cell).width()), z=20) for cell in plan.cells
        ]
        self.lamps = [scene.add(Plate("#FFF6D8", theme.GOLD, 16, 8), z=7) for _ in plan.cells]
        for cell, lamp in enumerate(self.lamps):
            lamp.cover(plan.cell(cell).adjusted(4, 4, -4, -4))
            lamp.hide()

    def light(self, cells: Collection[int]) -> None:
        """What may be taken stands in a bright light, and the rest in the shade."""
        for cell, (lamp, sprite) in enumerate(zip(self.lamps, self.ingredients, strict=True)):
            lamp.setVisible(cell in cells)
            sprite.setOpacity(0.4 if cells and cell not in cells else 1)

    @property
    def items(self) -> list[QGraphicsItem]:
        return [self._cabinet, *self.ingredients]

    def stock(self, cells: Sequence[Colour | None], but: QGraphicsItem | None = None) -> None:
        for cell, (colour, sprite) in enumerate(zip(cells, self.ingredients, strict=True)):
            sprite.setVisible(colour is not None)
            sprite.setScale(1)
            if colour and sprite is not but:
                sprite.show_picture(f"magikus/{colour}")
                sprite.setPos(self.plan.ingredient(cell).center())

    def refill(self, cells: Sequence[Colour | None]) -> Tween:
        """One after another, things spring up in the empty places."""
        empty = [
            sprite
            for sprite, colour in zip(self.ingredients, cells, strict=True)
            if colour and not sprite.isVisible()
        ]
        self.stock(cells)
        spring = QEasingCurve(Ease.OutBack)

        def show(share: float) -> None:
            for index, sprite in enumerate(empty):
                own = min(1, max(0, (share - 0.6 * index / len(empty)) / 0.4))
                sprite.setScale(max(0.01, spring.valueForProgress(own)) if share < 1 else 1)

        show(0)
        return Tween(1000, show, Ease.Linear)


class Perches:
    def __init__(self, scene: SpotScene, plan: ShelfPlan) -> None:
        self._plan = plan
        places = [plan.perch(perch) for perch in plan.perches]
        self.sprites = [
            scene.add(Sprite("magikus/perch", place.width()), place.center(), 18) for place in places
        ]
        self.pips = [
            scene.add(Pips(place.width() * 0.94), place.center() + QPointF(0, place.height() * 0.39), 35)
            for place in places
        ]
        self._owl_line = scene.add(Plate(theme.tint("#FFE9B8", 78), radius=10, line=0), z=5)
        self._preview = scene.add(Plate(theme.tint("#FFFFFF", 50), "#FFFFFF", 12), z=6)
        self._preview.hide()

    def show_chances(self, chances: Sequence[int]) -> None:
        for perch, pips in enumerate(self.pips):
            pips.setVisible(bool(chances))
            pips.light(chances[perch] if chances else 0)

    def light_owl_line(self, perch: int | None) -> None:
        self._light(self._owl_line, perch)

    def preview_line(self, perch: int | None) -> None:
        self._light(self._preview, perch)

    def _light(self, beam: Plate, perch: int | None) -> None:
        beam.setVisible(perch is not None)
        if perch is not None:
            beam.cover(self._plan.line(perch))
