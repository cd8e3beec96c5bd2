"""Everyone's place when they brew together: their faces, the one scroll and the one cauldron."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.magikus.rules.pieces import Colour
from boardgames_gui.games.magikus.scene.plans import TALL_HEARTH, HearthPlan
from boardgames_gui.stage import theme
from boardgames_gui.stage.card import Card, Mark
from boardgames_gui.stage.items import Plate, Sprite, around
from boardgames_gui.stage.layout import grid
from boardgames_gui.stage.spots import SpotScene


class Hearth:
    def __init__(self, scene: SpotScene, plan: HearthPlan, players: int, spell: Sequence[Colour]) -> None:
        self._spell = spell
        scene.add(Plate(theme.tint(theme.PANEL, 235), "#5C4E82"), z=1).cover(plan.place)
        # Each part's sizes are written for a tall hearth.
        scale = plan.faces.height() / TALL_HEARTH.faces.height()
        seats = [seat.center() for seat in grid(plan.faces, players, 1)]
        self._ring = scene.add(Plate(theme.PARCHMENT, theme.GOLD, 37 * scale), z=2)
        self._ring.cover(around(seats[0], 74 * scale))
        self.faces = [scene.add(Sprite("common/seat-blue", 62 * scale), seat, 20) for seat in seats]
        self.star_places = [around(seat + QPointF(-25, -25) * scale, 36 * scale) for seat in seats]

        scale = plan.scroll.width() / TALL_HEARTH.scroll.width()
        scroll = Card("magikus/scroll", "magikus/scroll-secret", plan.scroll.width())
        self.scroll = scene.add(scroll, plan.scroll.center(), 20)
        self._places = squares(len(spell), around(QPointF(0, -2 * scale), 218 * scale, 134 * scale))

        scale, pot = plan.cauldron.width() / TALL_HEARTH.cauldron.width(), plan.cauldron.center()
        self.cauldron = scene.add(Sprite("common/cauldron", plan.cauldron.width()), pot, 20)
        self.brew = around(pot + QPointF(0, -38) * scale, 44 * scale)
        self.spoon = scene.add(Sprite("magikus/spoon", 96 * scale), pot + QPointF(34, -74) * scale, 21)

    def show_turn(self, chairs: Sequence[Chair], turn: Seat | None) -> None:
        self._ring.setVisible(turn is not None)
        for seat, face in enumerate(self.faces):
            face.show_picture(chairs[seat].picture)
            face.setScale(1 if turn in (None, seat) else 0.74)
            if seat == turn:
                self._ring.setPos(face.pos())

    def show_spell(self, wanted: Sequence[Colour]) -> None:
        """What is in the cauldron fades behind its tick, so that what is left stands out."""
        marks = []
        for index, (colour, place) in enumerate(zip(self._spell, self._places, strict=True)):
            is_in = self._spell[index:].count(colour) > wanted.count(colour)
            marks.append(Mark(f"magikus/{colour}", place, 0.28 if is_in else 1))
            if is_in:
                marks.append(Mark("common/tick", around(place.center(), place.width() * 0.52)))
        self.scroll.show_face(marks)


def squares(count: int, area: QRectF) -> list[QRectF]:
    """In rows, as large as they will go."""

    def side(across: int) -> float:
        return min(area.width() / across, area.height() / math.ceil(count / across))

    across = max(range(1, count + 1), key=side)
    places = grid(area, across, math.ceil(count / across))
    return [around(place.center(), side(across)) for place in places[:count]]
