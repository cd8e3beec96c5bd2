"""Items that lie together, so that Qt passes over all of them at once when it paints somewhere else."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QGraphicsScene

_OVERHANG = 40  # scene units, for a trophy that swells


class Tray(QGraphicsRectItem):
    """It shows nothing, and lies at the origin, so its items' positions are still the scene's."""

    def __init__(self, scene: QGraphicsScene, place: QRectF, z: float) -> None:
        super().__init__(place.adjusted(-_OVERHANG, -_OVERHANG, _OVERHANG, _OVERHANG))
        self.setPen(Qt.PenStyle.NoPen)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemContainsChildrenInShape)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.setZValue(z)
        scene.addItem(self)  # and not `add`, for it must outlast its items when the scene throws them away

    def discard(self) -> None:
        self.scene().removeItem(self)
