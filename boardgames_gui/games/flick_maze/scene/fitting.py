"""How large a track can lie on a table, each way round, with room behind each launch piece to pull."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPolygonF

from boardgames_gui.games.flick_maze.drawing import Fit, plain, qt
from boardgames_gui.games.flick_maze.hand import FULL_PULL, LEVER_REST
from boardgames_gui.games.flick_maze.physics.shot import Shot, Style
from boardgames_gui.games.flick_maze.track.model import Plan
from boardgames_gui.games.flick_maze.track.pose import Pose

_LARGEST_ZOOM = 4.0
_AMPLE_ZOOM = 1.7  # beyond which a slant gains nothing that a player needs
# There is room for a hard pull from where the disc starts, and for a fair one from the very back.
_PULLS = [Shot(0, 0.5, -26, 0.88), Shot(0, 0.5, 0, 1), Shot(0, 0.5, 26, 0.88), Shot(0, 0, 0, 0.6)]
_FINGERTIP = 14
_LEAST_LEFT = 0.5  # of the track's size, below which no more room is made for pulls
_DEGREES = sorted(range(-90, 90, 5), key=abs)


class Leeway(NamedTuple):
    """What is left round a track."""

    margin: float  # millimetres of mat. No disc stays out there, so the rest may be cut.
    pull: float  # how long a pull is, as a share of the usual


class Pull(NamedTuple):
    """It is as long on the screen whatever the zoom."""

    start: complex  # millimetres
    back: complex  # scene units

    def end(self, fit: Fit, share: float) -> complex:
        return plain(fit.at(self.start)) + self.back * share * fit.factor / fit.zoom


def pulls_from(launch: Pose, style: Style) -> list[Pull]:
    rest = LEVER_REST if style == "launcher" else 0
    return [
        Pull(
            launch.place(shot.spot - shot.way * rest),
            -shot.way * launch.way * (shot.power * FULL_PULL + _FINGERTIP),
        )
        for shot in (shot.allowed(style) for shot in _PULLS)
    ]


_Mark = tuple[float, float]  # a place along one side of the table: so many millimetres, and so many units


@dataclass(frozen=True)
class Lie:
    """A track, one way round."""

    degrees: int
    way: complex
    bounds: QRectF  # in millimetres
    pulls: list[Pull]

    def bare_zoom(self, table: QRectF) -> float:
        return min(_LARGEST_ZOOM, table.width() / self.bounds.width(), table.height() / self.bounds.height())

    def worth(self, zoom: float, least: float) -> float:
        """A track is turned only if that clearly helps. Below the `least` zoom, nearly any gain does."""
        if zoom < least:
            return zoom / 2 / (1.05 if self.degrees else 1)
        zoom = min(zoom, _AMPLE_ZOOM) / 1.15 if self.degrees % 90 else zoom
        return zoom / 1.1 if abs(self.degrees) > 45 else zoom

    def fit(self, table: QRectF, leeway: Leeway) -> Fit:
        edge, share = leeway.margin, leeway.pull
        box, pulls = self.bounds.adjusted(-edge, -edge, edge, edge), self.pulls
        across = [(box.left(), 0.0), (box.right(), 0.0), *((a.real, b.real * share) for a, b in pulls)]
        down = [(box.top(), 0.0), (box.bottom(), 0.0), *((a.imag, b.imag * share) for a, b in pulls)]
        bare = self.bare_zoom(table)
        zoom = _zoom_within(table.height(), down, _zoom_within(table.width(), across, bare))
        zoom = max(zoom, bare * _LEAST_LEFT * min(1, self.bounds.height() / box.height()))
        middle = complex(_middle(table.width(), across, zoom), _middle(table.height(), down, zoom))
        return Fit(plain(table.center()) - middle, zoom * self.way)

    def place(self, fit: Fit, margin: float = 0) -> QRectF:
        """The upright box round the pieces."""
        box = self.bounds.adjusted(-margin, -margin, margin, margin)
        return QRectF(qt(fit.origin) + box.topLeft() * fit.zoom, box.size() * fit.zoom)


@lru_cache(maxsize=4)
def lies_of(plan: Plan, style: Style) -> list[Lie]:
    """The least turned first."""
    corners = QPolygonF(
        [qt(piece.pose.place(at)) for piece in plan.pieces for part in piece.shape.footprint for at in part]
    )
    pulls = [pull for lane in plan.lanes for pull in pulls_from(plan.pieces[lane.launch].pose, style)]
    ways = {degrees: cmath.rect(1, math.radians(degrees)) for degrees in _DEGREES} | {-90: -1j}
    return [
        Lie(
            degrees,
            way,
            Fit(0, way).transform.map(corners).boundingRect(),
            [Pull(start * way, back * way) for start, back in pulls],
        )
        for degrees, way in ways.items()
    ]


def _zoom_within(length: float, marks: Sequence[_Mark], zoom: float) -> float:
    """The largest, up to `zoom`. Each step brings in the two marks that are then furthest apart."""
    for _ in marks:
        places = [(mm * zoom + units, mm, units) for mm, units in marks]
        span, mm, units = (last - first for first, last in zip(min(places), max(places), strict=True))
        if span <= length + 1e-6:
            break
        if mm <= 0 or units >= length:
            return 0
        zoom = (length - units) / mm
    return zoom


def _middle(length: float, marks: Sequence[_Mark], zoom: float) -> float:
    """Of the track and its pulls; but if the pulls do not fit, the track stays on the table."""
    places = [mm * zoom + units for mm, units in marks]
    return min(max((min(places) + max(places)) / 2, places[1] - length / 2), places[0] + length / 2)
