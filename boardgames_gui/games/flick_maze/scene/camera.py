"""Which part of a large table is in sight. It only does sums: the Tabletop moves the items."""

import math

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_gui.games.flick_maze.drawing import within
from boardgames_gui.stage.items import around

# Shares of the sight. Where the disc is going stays in the first, and the disc never leaves the second.
_MIDDLE, _SAFE = 0.4, 0.86
_LAG_MS = 110


class Camera:
    """Places are in the table's own scene units, as a Fit gives them."""

    def __init__(self, size: QSizeF, table: QRectF) -> None:
        self._size = size
        spare = (table.size() - size).expandedTo(QSizeF(0.01, 0.01))
        self._allowed = around(table.center(), spare.width(), spare.height())
        self.middle = self._wanted = table.center()
        self._speed = QPointF()

    @property
    def sight(self) -> QRectF:
        return self.sight_from(self.middle)

    @property
    def is_still(self) -> bool:
        return self.middle == self._wanted

    def sight_from(self, middle: QPointF) -> QRectF:
        return around(middle, self._size.width(), self._size.height())

    def framing(self, place: QRectF, towards: QPointF) -> QPointF:
        """The middle that shows all of a place, and is as near to that point as it can be."""
        spare = (self._size - place.size()).expandedTo(QSizeF(0.01, 0.01))
        return within(self._allowed, within(around(place.center(), spare.width(), spare.height()), towards))

    def turn_to(self, middle: QPointF) -> None:
        self._wanted = within(self._allowed, middle)

    def lead(self, ahead: QPointF) -> None:
        """Turn no further than it takes to have that point near the middle."""
        self.turn_to(within(self._share(ahead, _MIDDLE), self._wanted))

    def keep_up_with(self, disc: QPointF) -> None:
        """However fast it goes."""
        self.middle = within(self._allowed, within(self._share(disc, _SAFE), self.middle))

    def cut_if_losing(self, disc: QPointF, stop: QPointF) -> None:
        """For reduced motion: stay while the disc is in sight, and then show most of the way to its stop."""
        if not self._share(self.middle, _SAFE).contains(disc):
            self.turn_to(within(self._share(disc, _SAFE * 0.8), stop))
            self.cut()

    def cut(self) -> None:
        self.middle, self._speed = self._wanted, QPointF()

    def glide(self, ms: float) -> None:
        """As on a critically damped spring, solved exactly, so that any frame rate shows the same."""
        off, fade = self.middle - self._wanted, math.exp(-ms / _LAG_MS)
        drift = (self._speed + off / _LAG_MS) * ms
        off, self._speed = (off + drift) * fade, (self._speed - drift / _LAG_MS) * fade
        self.middle = within(self._allowed, self._wanted + off)
        if off.manhattanLength() < 1.5 and self._speed.manhattanLength() < 0.02:
            self.cut()

    def _share(self, middle: QPointF, share: float) -> QRectF:
        return around(middle, self._size.width() * share, self._size.height() * share)
