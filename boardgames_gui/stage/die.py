"""A die that tumbles."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF

from boardgames_gui.stage.items import Sprite
from boardgames_gui.stage.motion import Ease, Tween


class Die(Sprite):
    def tumble(self, faces: Sequence[str], lands_on: str, rests_at: QPointF, ms: int = 400) -> Tween:
        """Bounce twice through the pictures in `faces`. The result was decided before; this only shows it."""
        start, hop = self.pos(), self.box.height() * 0.8

        def show(share: float) -> None:
            height = abs(math.sin(share * 2 * math.pi)) * hop * (1 - share)
            self.setPos(start + (rests_at - start) * share - QPointF(0, height))
            self.setRotation(360 * share % 360)
            self.show_picture(lands_on if share > 0.85 else faces[int(share * 8) % len(faces)])

        return Tween(ms, show, Ease.OutSine)
