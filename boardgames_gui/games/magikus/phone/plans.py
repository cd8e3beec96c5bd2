"""The shapes that a player's own place takes on a phone. Each is a mat, or else a hearth and its candle."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from boardgames_gui.games.magikus.scene.plans import HearthPlan, MatPlan, drawn_into
from boardgames_gui.stage.layout import grid


@dataclass(frozen=True)
class OwnPlace:
    mat: MatPlan
    hearth: HearthPlan
    nook: QRectF  # the candle's

    def inside(self, area: QRectF) -> "OwnPlace":
        to_scene = drawn_into(area, self.mat.place.size())
        return OwnPlace(self.mat.inside(area), self.hearth.moved(to_scene), to_scene.mapRect(self.nook))


_LOW = OwnPlace(
    MatPlan(
        place=QRectF(0, 0, 710, 280),
        badge=QRectF(402, 16, 60, 60),
        name=QRectF(466, 23, 228, 46),
        scroll=QRectF(12, 15, 382, 250),
        slots=tuple(grid(QRectF(402, 80, 184, 184), 2, 2, 4)),
        bat=QRectF(592, 78, 104, 90),
        star=QRectF(636, 16, 58, 58),
        cauldron=QRectF(596, 168, 96, 96),
    ),
    HearthPlan(
        place=QRectF(0, 0, 710, 280),
        faces=QRectF(366, 22, 180, 48),
        scroll=QRectF(6, 22, 360, 236),
        cauldron=QRectF(368, 94, 174, 174),
    ),
    nook=QRectF(545, 17, 158, 246),
)
_BROAD = OwnPlace(
    MatPlan(
        place=QRectF(0, 0, 710, 490),
        badge=QRectF(570, 20, 96, 96),
        name=QRectF(538, 120, 160, 48),
        scroll=QRectF(14, 12, 520, 340),
        slots=tuple(grid(QRectF(26, 356, 496, 118), 4, 1, 8)),
        bat=QRectF(546, 190, 144, 126),
        star=QRectF(534, 14, 56, 56),
        cauldron=QRectF(546, 328, 144, 144),
    ),
    HearthPlan(
        place=QRectF(0, 0, 710, 490),
        faces=QRectF(16, 386, 300, 74),
        scroll=QRectF(8, 10, 470, 307),
        cauldron=QRectF(314, 312, 168, 168),
    ),
    nook=QRectF(484, 77, 216, 336),
)
_NARROW = OwnPlace(
    MatPlan(
        place=QRectF(0, 0, 390, 510),
        badge=QRectF(18, 16, 64, 64),
        name=QRectF(86, 24, 286, 48),
        scroll=QRectF(10, 78, 370, 242),
        slots=tuple(grid(QRectF(18, 320, 176, 176), 2, 2, 4)),
        bat=QRectF(196, 360, 96, 96),
        star=QRectF(312, 16, 62, 62),
        cauldron=QRectF(290, 364, 88, 88),
    ),
    HearthPlan(
        place=QRectF(0, 0, 390, 510),
        faces=QRectF(12, 262, 212, 54),
        scroll=QRectF(6, 6, 378, 247),
        cauldron=QRectF(32, 332, 170, 170),
    ),
    nook=QRectF(226, 258, 156, 243),
)


def own_place(area: QRectF) -> OwnPlace:
    """The shape that has the largest scroll there."""
    shapes = (shape.inside(area) for shape in (_LOW, _BROAD, _NARROW))
    return max(shapes, key=lambda shape: shape.mat.scroll.width())
